import pytest

from wordsearch_gui.core.progress import unwatched
from wordsearch_gui.importers.captions.choosing import sort_captions
from wordsearch_gui.importers.captions.placed import Caption

ROWS = ["OTTERX", "HERONQ", "BADGER", "WILLOW"]


@pytest.mark.parametrize(("middle", "is_listed"), [(500, True), (900, False)])
def test_a_word_by_itself_is_listed_only_if_it_is_level_with_the_list(middle, is_listed):
    column = [
        Caption(word, 0, 100, 500 + 30 * at, 20) for at, word in enumerate(["OTTER", "HERON", "BADGER"])
    ]
    read = sort_captions([*column, Caption("WILLOW", 700, 800, middle, 20)], ROWS, 0, unwatched)
    assert ("WILLOW" in [each.word for each in read.entries]) == is_listed
