"""Mends the SVG that Qt writes: it embeds the font, and keeps right-to-left lines whole."""

import base64
import html
import io
import re

from wordsearch_gui.render.board.style import FONT_FAMILY, FONT_FILES

# A noncharacter, which is taken out of users' text before it is drawn.
_STAND_IN = "\uffff"
_ANCHORS = ("start", "middle", "end")
_RIGHT_TO_LEFT = "\u202b{}\u202c"


def stand_in(text: str, align: float, right_to_left: bool) -> str:
    """What to draw, at the point of alignment, in place of a line that has right-to-left letters.

    Qt would write each word and each bracket apart, and lose their direction.
    """
    line = _RIGHT_TO_LEFT.format(text) if right_to_left else text
    return f"{_STAND_IN}{round(2 * align)}{line.encode().hex()}"


def _whole_line(match: re.Match[str]) -> str:
    return f' text-anchor="{_ANCHORS[int(match[1])]}">{html.escape(bytes.fromhex(match[2]).decode())}'


def _font_faces(text: str) -> str:
    from fontTools import subset, ttLib

    rules = []
    for weight, path in FONT_FILES.items():
        face, packed = ttLib.TTFont(io.BytesIO(path.read_bytes()), recalcTimestamp=False), io.BytesIO()
        cutter = subset.Subsetter(
            subset.Options(
                hinting=False, layout_features=["kern", "mark", "mkmk"], drop_tables=["FFTM", "GSUB"]
            )
        )
        cutter.populate(text=text)
        cutter.subset(face)
        face.save(packed)
        source = f"url(data:font/ttf;base64,{base64.b64encode(packed.getvalue()).decode()})"
        rules.append(f"@font-face{{font-family:{FONT_FAMILY};font-weight:{weight.value};src:{source}}}")
    return "".join(rules)


def finished(svg: str) -> bytes:
    svg = re.sub(f">{_STAND_IN}([012])([0-9a-f]*)", _whole_line, svg)
    # Qt opens a group at every change of state, and most stay empty.
    svg = re.sub(r"<g [^<>]*>\s*</g>\s*", "", svg)
    svg = svg.replace(f'font-family="{FONT_FAMILY}"', f'font-family="{FONT_FAMILY}, Arial, sans-serif"')
    shown = html.unescape("".join(re.findall(r">([^<]+)</text>", svg)))
    return svg.replace("<defs>", f"<defs><style>{_font_faces(shown)}</style>", 1).encode()
