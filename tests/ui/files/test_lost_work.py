"""Each way in which work could be lost."""

import json
import os
import shutil
from threading import Event

import pytest

from tests.importers.pictures.test_pictures import packed, sheet, smudged
from tests.support import ROOT, run_json, run_json_lines, write, write_pair
from wordsearch_gui.core import limits
from wordsearch_gui.render.export import exports
from wordsearch_gui.ui.files.keeping import recovery
from wordsearch_gui.ui.files.output.page_dialog import PageDialog
from wordsearch_gui.ui.state import document

pytestmark = pytest.mark.slow

ROWS = ["CAXQ", "DOGZ", "WJKV"]
THREE = "\n\n".join(f"{' '.join(word)} Q\nZ X V W\nJ K Y B\n\n{word}" for word in ("CAT", "DOG", "EMU"))


@pytest.fixture
def pair(tmp_path):
    return write_pair(tmp_path, ROWS, ["CAT", "DOG"])


def edit(user, letter="t"):
    user.edit_at(0, 2)
    user.type(letter)


def first_rows(path):
    return [each["rows"][0] for each in run_json_lines(path)]


def test_saving_keeps_every_puzzle_and_the_original(user, tmp_path):
    user.open(original := write(tmp_path / "three.txt", THREE))
    user.choose("next-puzzle")
    edit(user)
    user.choose("save", tmp_path / "three")
    assert first_rows(tmp_path / "three.wordsearch") == ["CATQ", "DOTQ", "EMUQ"]
    user.answers.append("Save Anyway")
    user.choose("save-as", original)
    assert "each puzzle gets its own file" in user.questions[0]
    assert original.read_text() == THREE
    assert [first_rows(tmp_path / f"three-{at}.txt") for at in (1, 2, 3)] == [["CATQ"], ["DOTQ"], ["EMUQ"]]


def test_several_lines_of_json_are_saved_in_place(user, tmp_path):
    lines = "\n".join(json.dumps({"format": 1, "rows": [row], "mine": row}) for row in ROWS)
    user.open(path := write(tmp_path / "three.json", lines))
    edit(user)
    user.choose("save")
    saved = [json.loads(line) for line in path.read_text().splitlines()]
    assert [(*each["rows"], each["mine"]) for each in saved] == list(
        zip(["CATQ", *ROWS[1:]], ROWS, strict=True)
    )


def test_an_imported_file_stays_safe_after_a_save(user, tmp_path):
    user.open(original := write(tmp_path / "theirs.json", json.dumps({"grid": ROWS, "words": ["DOG"]})))
    user.choose("save", tmp_path / "mine.wordsearch")
    user.choose("save-as", original)
    assert "was imported" in user.message
    assert "grid" in json.loads(original.read_text())


@pytest.mark.parametrize("reload", ["not due", "failed", "cancelled"])
@pytest.mark.parametrize("ending", [".pz", ".wl"])
def test_another_programs_change_is_not_saved_over_unasked(user, pair, reload, ending):
    user.open(pair)
    user.window.reloader.watch.stop()
    changed, before = pair.with_suffix(ending), pair.with_suffix(ending).stat()
    # Of the same size and age, so that only the content tells.
    theirs = changed.read_bytes().replace(b"DOG", b"D\nG" if reload == "failed" else b"EMU")
    os.utime(write(changed, theirs), ns=(before.st_atime_ns, before.st_mtime_ns))
    if reload != "not due":
        user.window.reloader.watch.changed.emit()
    if reload == "failed":
        user.wait()
    edit(user)
    user.answers += [None, "Save Anyway"]
    user.choose("save")
    assert user.questions[0].startswith(f"Another program has changed p{ending}.")
    assert changed.read_bytes() == theirs
    user.choose("save")
    user.choose("save")
    assert (run_json(pair)["rows"][:2], len(user.questions)) == (["CATQ", "DOGZ"], 2)


@pytest.mark.parametrize("by_flag", [True, False])
def test_a_reload_keeps_the_rules(user, pair, qtbot, by_flag):
    user.window.start(str(pair), {"loose": True} | ({"wrap": False} if by_flag else {}))
    user.wait()
    if not by_flag:
        user.choose("wrap-around-the-edges")
    for word in ("QCA", "ZDO"):
        write(pair.with_suffix(".wl"), f"1\n{word}\n")
        qtbot.waitUntil(lambda word=word: user.document.sheet.words == (word,))
        assert (user.document.sheet.rules.wrap, user.document.sheet.rules.loose) == (False, True)


@pytest.mark.parametrize("name", ["s.txt", "p.pz"])
def test_a_files_own_words_give_way_only_on_request(user, pair, tmp_path, name):
    write(tmp_path / "s.txt", "\n".join([*ROWS, "", "CAT", "DOG"]))
    user.window.start(str(tmp_path / name), None, str(write(tmp_path / "other.txt", "GOD\n")))
    user.wait()
    edit(user)
    for answer, words in ((None, ["CAT", "DOG"]), ("Replace", ["GOD"])):
        user.answers.append(answer)
        user.choose("save")
        assert "own words would give way to those of other.txt" in user.questions[-1]
        assert [each["word"] for each in run_json(tmp_path / name)["words"]] == words


@pytest.mark.parametrize("ending", [".pz", ".wl"])
def test_a_report_never_replaces_the_puzzle(user, pair, ending):
    before = pair.with_suffix(ending).read_bytes()
    user.open(pair)
    user.choose("save-report", pair.with_suffix(ending))
    assert "the puzzle was read from it" in user.message
    assert pair.with_suffix(ending).read_bytes() == before


def test_an_exports_further_pages_replace_files_only_on_request(user, pair, tmp_path, monkeypatch):
    monkeypatch.setattr(
        PageDialog,
        "exec",
        lambda dialog: dialog.form.controls["all"].setCurrentIndex(1) or dialog.done(1) or True,
    )
    theirs = write(tmp_path / "k-2.png", "theirs")
    user.open(pair)
    user.choose("duplicate")
    user.answers.append(None)
    user.choose("export", tmp_path / "k.png")
    assert user.questions == ["Replace k-2.png? There is no k.png, so this is no earlier export."]
    assert theirs.read_text() == "theirs"


def test_every_good_recovery_copy_is_offered_and_goes_back_to_its_file(launch, tmp_path):
    pairs = [write_pair(tmp_path, ROWS, ["DOG"], name) for name in "ab"]
    for path in pairs:
        (victim := launch()).open(path)
        edit(victim)
        victim.crash()
    # They sort before any random name, and so are tried first.
    for name in ("0.json", "0.wordsearch"):
        write(recovery.recovery_folder() / name, '{"format": 1, "rows": ["AB')
    (user := launch()).window.start()
    user.wait()
    assert "1 other document can be recovered too" in user.message
    user.answers.append("Save")
    user.window.banner.offer_button.click()
    user.wait()
    user.choose("save")
    assert list(map(first_rows, pairs)) == [["CATQ"], ["CATQ"]]
    assert not user.action("recover").isEnabled()
    assert sorted(os.listdir(recovery.recovery_folder())) == ["0.json.damaged", "0.wordsearch.damaged"]


def test_a_damaged_copy_is_mentioned_once(launch):
    write(recovery.recovery_folder() / "0.wordsearch", b"\0\0")
    messages = []
    for user in (launch(), launch()):
        user.window.start()
        user.wait()
        messages.append(user.message[:35])
    assert messages == ["One copy of unsaved work is damaged", ""]


def test_a_released_recovery_copy_goes_back_to_its_file(user, tmp_path):
    released = ROOT / "tests" / "released" / "4a67db8"
    for name in ("pair.pz", "pair.wl"):
        shutil.copy(released / name, tmp_path)
    copy = json.loads((released / "recovery.json").read_bytes()) | {"file": str(tmp_path / "pair.pz")}
    write(recovery.recovery_folder() / "0.json", json.dumps(copy))
    user.window.start()
    user.wait()
    user.answers.append("Replace")
    user.choose("save")
    assert run_json(tmp_path / "pair.pz")["rows"] == copy["rows"]


def test_a_file_that_would_not_open_is_not_saved(user, pair, tmp_path, monkeypatch):
    user.open(pair)
    monkeypatch.setattr(limits, "MAX_TEXT_BYTES", 100)
    user.choose("save-as", tmp_path / "big.json")
    assert "over the limit of 100 bytes" in user.message
    assert not (tmp_path / "big.json").exists()


def test_an_empty_word_is_not_saved_in_a_pair(user, tmp_path):
    user.open(write(tmp_path / "p.json", json.dumps({"format": 1, "rows": ROWS, "words": ["DOG", " "]})))
    user.answers.append(None)
    user.choose("save-as", tmp_path / "p.pz")
    assert "the list has an empty word" in user.questions[0]
    assert not (tmp_path / "p.pz").exists()


def test_saving_during_a_solve_records_true_locations(user, tmp_path, monkeypatch):
    user.open(path := write(tmp_path / "p.json", json.dumps({"format": 1, "rows": ROWS, "words": ["DOG"]})))
    monkeypatch.setattr(document, "INSTANT_CELLS", 0)
    user.document.solve()
    user.document.answer = None
    user.action("save").trigger()
    assert json.loads(path.read_text())["words"][0]["locations"][0]["end"] == [1, 2]


@pytest.mark.parametrize("leaving", ["quit", "signal"])
def test_an_export_is_finished_before_the_app_ends(user, pair, tmp_path, monkeypatch, qtbot, leaving):
    go_on, real = Event(), exports.exported_files
    monkeypatch.setattr(exports, "exported_files", lambda *given: go_on.wait(30) and real(*given))
    monkeypatch.setattr(PageDialog, "exec", lambda dialog: dialog.done(1) or True)
    user.open(pair)
    monkeypatch.setattr(user, "wait", lambda: None)
    user.choose("export", tmp_path / "key.pdf")
    if leaving == "quit":
        user.choose("quit")
        assert user.message == "WordSearch will quit when the export is finished."
        go_on.set()
        qtbot.waitUntil(user.window.frame.isHidden)
    else:
        go_on.set()
        user.window.shut_down()
    assert run_json(tmp_path / "key.pdf")["rows"] == ROWS


def test_a_picture_and_its_doubts_are_saved_and_never_shown_misaligned(user, tmp_path):
    page = sheet()
    user.open(write(tmp_path / "p.png", packed(smudged(page, 8, 5))))
    read = user.document.sheet
    assert (8, 5) in read.doubtful
    user.choose("save", tmp_path / "p.wordsearch")
    user.open(tmp_path / "p.wordsearch")
    assert (user.document.sheet, user.view.shows_picture) == (read, True)
    user.view.move_cursor((0, 0))
    user.choose("mode-edit")
    user.choose("insert-up")
    assert (9, 5) in user.document.doubtful
    user.view.move_cursor((4, 0))
    user.choose("delete-row")
    assert (user.document.sheet.grid.shape, user.view.shows_picture) == (read.grid.shape, False)
    assert not user.action("show-the-picture").isEnabled()
    user.choose("undo")
    user.choose("undo")
    assert user.document.picture == read.picture
