<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wordsearch-puzzle">
    <comment>Word-search puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="wordsearch"/>
    <glob pattern="*.pz"/>
  </mime-type>
  <mime-type type="application/x-wordsearch-document">
    <comment>WordSearch document</comment>
    <sub-class-of type="application/json"/>
    <icon name="wordsearch"/>
    <glob pattern="*.wordsearch"/>
  </mime-type>
</mime-info>
