import time

from tests.support import write
from wordsearch_gui.formats.writing import write_files


def test_a_file_that_is_open_for_a_moment_is_replaced(tmp_path, monkeypatch):
    """Only Windows has to wait for the reader."""
    path = write(tmp_path / "p.pz", "old")
    with path.open("rb") as reader:
        monkeypatch.setattr(time, "sleep", lambda _: reader.close())
        write_files({str(path): b"new"})
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]
