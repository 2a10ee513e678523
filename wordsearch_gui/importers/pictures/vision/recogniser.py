"""Reads strips of text with the PP-OCR recognition model, which the rapidocr package carries."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

import numpy as np

from wordsearch_gui.core.progress import Progress
from wordsearch_gui.importers.pictures.vision.arrays import Array
from wordsearch_gui.importers.pictures.vision.runtime import session

HEIGHT = 48
# The model gives one column of odds for so many pixels.
STEP = 8
BLANK = ""
# The model also knows Chinese and Japanese, which only compete with the right answer here.
_LAST_CODE = 0x17F
_ALSO = "ȘșȚț•’"
MODEL = "models/PP-OCRv6_rec_small.onnx"


def model_path() -> Path:
    """Without importing rapidocr, which would load OpenCV and could download other models."""
    spec = find_spec("rapidocr")
    for folder in (spec and spec.submodule_search_locations) or ():
        if (path := Path(folder, MODEL)).exists():
            return path
    raise ModuleNotFoundError(name="rapidocr")


class Recogniser:
    def __init__(self) -> None:
        self._session = session(model_path(), sharing=2)
        known = [BLANK, *self._session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
        self._classes = [at for at, each in enumerate(known) if each in _ALSO or ord(each[0]) <= _LAST_CODE]
        self.characters = [known[at] for at in self._classes]

    def odds(self, ink: Array) -> Array:
        """For a strip of `HEIGHT` pixels, with ink 255: each step's odds for each of `characters`."""
        strip = np.repeat((1 - ink.astype(np.float32) / 127.5)[None, None], 3, axis=1)
        return np.asarray(self._session.run(None, {"x": strip})[0][0][:, self._classes])


_LOADING = Lock()
_loaded = cache(Recogniser)


def recogniser() -> Recogniser:
    with _LOADING:
        return _loaded()


def odds_of_each(strips: Sequence[Array], progress: Progress) -> list[Array]:
    """Two at a time, which uses the cores better than the model's own threads do."""
    pool, results = ThreadPoolExecutor(2), []
    try:
        for odds in pool.map(recogniser().odds, strips):
            results.append(odds)
            progress(len(results) / len(strips))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
