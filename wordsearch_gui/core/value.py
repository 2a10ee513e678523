"""What a frozen dataclass would give, without the time that `dataclasses` takes to import."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self


class Value:
    """Compares, hashes and copies by its `__slots__`, which are named after the constructor's arguments."""

    __slots__: tuple[str, ...] = ()

    def _fields(self) -> dict[str, Any]:
        return {name.lstrip("_"): getattr(self, name) for name in self.__slots__}

    def replace(self, **changes: object) -> Self:
        return type(self)(**self._fields() | changes)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, type(self)) and self._fields() == other._fields())

    def __hash__(self) -> int:
        return hash(tuple(self._fields().values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"
