"""What to change when a puzzle cannot be made. The command words these with its options."""

from wordsearch_gui.core.messages import Message

SIZE = Message("try size {size}")
LARGER_SIZE = Message("try a larger size")
AUTOMATIC_SIZE = Message("try the automatic size")
PICK = Message("try picking {most}")
ABSENT = Message("try setting the absent words to {most}")
NO_WRAP = Message("try without wrap")
SQUARE_BENDS = Message("try words that bend only at right angles")
NO_SHAPE = Message("try without the shape")
ALL_DIRECTIONS = Message("try all eight directions")
NO_MESSAGE = Message("try without the message")
NO_FILL = Message("try without filling the grid")
NO_BENDS = Message("try words that do not bend")
PLAIN = Message("try a plain puzzle of the automatic size")
WITHOUT_WORD = Message("try without {word}")
FEWER_OR_LARGER = Message("try a larger paper, or at most {most} words in each puzzle")
