from wordsearch_gui.cli import word_search

raise SystemExit(word_search())
