"""The characters that the cell model knows, in the order of its outputs."""

from string import ascii_lowercase, ascii_uppercase, digits

LATIN, CYRILLIC, GREEK, DIGITS = "Latin", "Cyrillic", "Greek", "digits"
_ACCENTED = "ÁÀÂÃÄÅĄĂÆÇĆČĎĐÉÈÊËĘĚĞÍÌÎÏİŁÑŃŇÓÒÔÕÖŐØŘŚŠŞŤÚÙÛÜŮŰÝŹŻŽ"
_RUSSIAN, _OTHER_CYRILLIC = "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "ЁІЇЄЈЉЊЋЂЏЎ"
_GREEK = "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"

# By script and case: the common letters, and those that only some languages have.
ALPHABETS = {
    (LATIN, "upper"): (ascii_uppercase, _ACCENTED + "ß"),
    (LATIN, "lower"): (ascii_lowercase, _ACCENTED.replace("İ", "ı").lower() + "ß"),
    (CYRILLIC, "upper"): (_RUSSIAN, _OTHER_CYRILLIC),
    (CYRILLIC, "lower"): (_RUSSIAN.lower(), _OTHER_CYRILLIC.lower()),
    (GREEK, "upper"): (_GREEK, ""),
    (GREEK, "lower"): (_GREEK.lower().replace("ς", "σ"), "ςάέήίόύώ"),
    (DIGITS, "upper"): (digits, ""),
}
# No letter at all, and one of a script that we do not read.
BLANK, FOREIGN = "", "?"
CLASSES = [BLANK, FOREIGN, *dict.fromkeys("".join(part for parts in ALPHABETS.values() for part in parts))]
# A cut-out's side, and the height of a capital in it, in pixels.
CUT_SIDE, CUT_CAPITAL = 32, 16.5
