"""What to change when a puzzle cannot be made. The command words these with its options."""

from wordsearch_gui.core.messages import Message

SIZE = Message("try size {size}")
LARGER_SIZE = Message("try a larger size")
AUTOMATIC_SIZE = Message("try the automatic size")
PICK = Message("try picking {most}")
ABSENT = Message("try setting the absent words to {most}")
PICK_TO_FIT = Message("try the automatic size, or fewer words")
NO_WRAP = Message("try without wrap")
