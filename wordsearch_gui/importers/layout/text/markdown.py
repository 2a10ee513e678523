"""Markdown as it is shown: without links' targets, pictures and tags. Every line keeps its number."""

import re

# Stars and underscores alone say nothing, since they also stand for a shape's empty cells.
_INLINE = re.compile(r"\]\(|</?[a-z][^<>\n]*>|<!--|`\w|&\w+;|~~\w")
_UNDERLINE = re.compile(r"\n(?:===+|---+) *\n")
_COLUMNS = re.compile(r"[\t|,;]|  ")
_FRONT_MATTER = re.compile(r"---\n[a-z_]+:.*\n(?:(?:[\w-]+:| |- ).*\n){0,40}---\n")
# An item whose term is set off from its meaning by bold type alone.
_BOLD_TERM = re.compile(r"^( *[-*+] \*\*[^*\n]*[^*\n:]\*\*) (?=[`\w])", re.MULTILINE)
_MOST_CHARACTERS = 300_000


def without_markdown(text: str) -> str:
    if front := _FRONT_MATTER.match(text):
        kept = (line if line.startswith("title:") else "" for line in front[0].split("\n"))
        text = "\n".join(kept) + text[front.end() :]
    text = _BOLD_TERM.sub(r"\1 - ", text) if "**" in text else text
    if len(text) > _MOST_CHARACTERS or not (_INLINE.search(text) or _UNDERLINE.search(text)):
        return text
    from markdown_it import MarkdownIt

    parser, lines = MarkdownIt().enable("strikethrough"), text.split("\n")

    def shown(line: str) -> str:
        tokens = parser.parseInline(line)[0].children or []
        parts = (each.content if each.type in ("text", "code_inline") else "" for each in tokens)
        return "".join(parts) if _INLINE.search(line) else line

    for token in parser.parse(text):
        start, stop = token.map or (0, 0)
        if token.type == "html_block" and token.content.lstrip().startswith("<!--"):
            lines[start:stop] = [""] * (stop - start)
        elif token.type in ("inline", "html_block"):
            lines[start:stop] = map(shown, lines[start:stop])
        elif token.type == "heading_open" and stop - start == 2 and not _COLUMNS.search(lines[start]):
            is_row = lines[start].isupper() and token.markup == "-" and start
            lines[start] = lines[start] if is_row else f"{'#' * int(token.tag[1])} {lines[start]}"
    return "\n".join(lines)
