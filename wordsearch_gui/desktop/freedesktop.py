"""Registration on Linux, by the freedesktop.org specifications."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from wordsearch_gui import assets
from wordsearch_gui.formats.writing import write_files

_MIME_TYPES = ("application/x-wordsearch-puzzle", "application/x-wordsearch-document")
_ENTRY = "wordsearch.desktop"
_DEFAULTS = "[Default Applications]"
_FOLDERS = {
    _ENTRY: "applications",
    "wordsearch.svg": "icons/hicolor/scalable/apps",
    "wordsearch.xml": "mime/packages",
}


def _home(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default)


def _data_home() -> Path:
    return _home("XDG_DATA_HOME", ".local/share")


def _quoted(argument: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", argument):
        return argument
    # Escaped once as an argument, and again as a value of the file.
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'


def _set_default(mime_type: str, wanted: bool) -> None:
    """An earlier default stays behind ours in the list, and so comes back when ours goes."""
    path = _home("XDG_CONFIG_HOME", ".config") / "mimeapps.list"
    before = path.read_bytes().decode(errors="surrogateescape").splitlines() if path.exists() else []
    lines, section, others = [], "", []
    for line in before:
        section = line.strip() if line.startswith("[") else section
        key, _, value = line.partition("=")
        if section == _DEFAULTS and key.strip() == mime_type:
            others = [entry for entry in value.strip().split(";") if entry not in ("", _ENTRY)]
        else:
            lines.append(line)
    if entries := ([_ENTRY] if wanted else []) + others:
        lines += [] if _DEFAULTS in lines else [_DEFAULTS]
        lines.insert(lines.index(_DEFAULTS) + 1, f"{mime_type}={';'.join(entries)};")
    if lines != before:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_files({str(path): "\n".join([*lines, ""]).encode(errors="surrogateescape")})


def _refresh_caches() -> None:
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool) and (_data_home() / folder).is_dir():
            subprocess.run([tool, _data_home() / folder], capture_output=True)


def register(command: list[str]) -> None:
    contents = {}
    for name, folder in _FOLDERS.items():
        (_data_home() / folder).mkdir(parents=True, exist_ok=True)
        text = (
            assets.resource(name)
            .read_bytes()
            .replace(b"{command}", os.fsencode(" ".join(map(_quoted, command))))
        )
        contents[str(_data_home() / folder / name)] = text
    write_files(contents)
    for mime_type in _MIME_TYPES:
        _set_default(mime_type, True)
    _refresh_caches()


def unregister() -> None:
    for name, folder in _FOLDERS.items():
        (_data_home() / folder / name).unlink(missing_ok=True)
    for mime_type in _MIME_TYPES:
        _set_default(mime_type, False)
    _refresh_caches()
