"""Finds the app's own files: inside the package once installed, beside it in a checkout."""

from pathlib import Path

from wordsearch_gui.core.messages import Message

# Each file's title, and what it shows off.
SAMPLES = {
    "cities.pz": (Message("World Cities"), Message("Words wrap")),
    "garden.jpg": (Message("In the Garden"), Message("A photo")),
    "kitchen.txt": (Message("Kitchen"), Message("Plain text")),
    "planets.pz": (Message("Planets"), Message("A small grid")),
    "greek.pz": (Message("Greek Islands"), Message("Greek letters")),
}


def _folder(name: str) -> Path:
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def resource(name: str) -> Path:
    return _folder("resources") / name


def samples() -> list[Path]:
    return [_folder("data") / name for name in SAMPLES]


def sample_title(sample: Path) -> str:
    return str(SAMPLES[sample.name][0])


def thumbnail(sample: Path) -> Path:
    return resource("thumbnails") / f"{sample.stem}.png"


def guide() -> Path:
    return _folder("docs") / "guide"
