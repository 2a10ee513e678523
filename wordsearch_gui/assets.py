"""Finds `resources/` and `data/`: inside the package once installed, beside it in a checkout."""

from pathlib import Path


def _folder(name: str) -> Path:
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def resource(name: str) -> Path:
    return _folder("resources") / name


def samples() -> list[Path]:
    return sorted(path for path in _folder("data").iterdir() if path.suffix not in (".ans", ".wl"))
