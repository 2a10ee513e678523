"""The Solve workspace: the word list, Check, Discover and Leftover."""
