"""What the window remembers. A value that is missing or damaged reads as its default."""

import json
import os
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

MAX_RECENT_FILES = 10
WINDOW_LANGUAGE, USUAL_LEVEL, USUAL_PAPER = "language", "make-level", "page-paper"
T = TypeVar("T", str, bool, int, list[str])


def data_folder() -> Path:
    return Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation), "WordSearch"
    )


class Settings:
    def __init__(self) -> None:
        self._store = QSettings(
            QSettings.Format.IniFormat, QSettings.Scope.UserScope, "WordSearch", "WordSearch"
        )

    def get(self, key: str, default: T) -> T:
        # Another window may have changed it, and a list that is put back would drop its additions.
        self._store.sync()
        # JSON, because QSettings forgets types: a list of one comes back as a string.
        try:
            value = json.loads(str(self._store.value(key)))
        except ValueError:
            return default
        if isinstance(value, list) and not all(isinstance(each, str) for each in value):
            return default
        return value if isinstance(value, type(default)) else default

    def put(self, key: str, value: T) -> None:
        self._store.sync()
        self._store.setValue(key, json.dumps(value))

    def get_state(self, key: str) -> QByteArray:
        return QByteArray.fromBase64(self.get(key, "").encode())

    def put_state(self, key: str, state: QByteArray) -> None:
        self.put(key, bytes(state.toBase64().data()).decode())

    def texts(self, key: str) -> list[str]:
        none: list[str] = []
        return self.get(key, none)

    @property
    def recent_files(self) -> list[str]:
        return self.texts("recent")

    def remember_file(self, path: str) -> None:
        path = os.path.abspath(path)
        self.put("recent", [path, *(each for each in self.recent_files if each != path)][:MAX_RECENT_FILES])

    def forget_files(self) -> None:
        self._store.remove("recent")

    @property
    def folder(self) -> str:
        folder = self.get("folder", "")
        return folder if os.path.isdir(folder) else os.path.expanduser("~")

    def remember_folder_of(self, path: str) -> None:
        self.put("folder", os.path.dirname(os.path.abspath(path)))
