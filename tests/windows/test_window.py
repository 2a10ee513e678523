"""The installed app, in its real window."""

import json
import shutil

import pytest

from tests.bundle.conftest import wait_for
from tests.importers.pictures.test_pictures import packed, sheet
from tests.support import DATA, run_json, write
from tests.windows import account, desk


@pytest.fixture(scope="module", autouse=True)
def installed(nothing_installed):
    assert account.install() == 0
    if account.IS_WINE:
        account.share_file_types()


def open_by_double_click(path):
    desk.double_click(path)
    desk.expect(f"{path.name} – WordSearch")


def save_as(path):
    desk.choose_file(path)
    return wait_for(lambda: path.exists() and path.read_bytes(), path.name)


def save(keys, title, path):
    desk.press(keys)
    desk.expect(title)
    return save_as(path)


def test_from_the_start_menu_a_puzzle_is_made_saved_and_opened_again(tmp_path):
    desk.double_click(account.SHORTCUT)
    desk.expect("WordSearch")
    desk.screenshot("start")
    desk.press("ctrl+shift+n")
    desk.expect("Untitled – WordSearch")
    desk.press(*"otter", "Enter", *"heron", "Enter", *"willow")
    desk.screenshot("make")
    desk.expect("Untitled* – WordSearch")
    saved = tmp_path / "rivière.wordsearch"
    save("ctrl+s", "Save As", saved)
    desk.expect(f"{saved.name} – WordSearch")
    desk.quit_app()
    assert {each["word"].lower() for each in run_json(saved)["words"]} == {"otter", "heron", "willow"}
    open_by_double_click(saved)


def test_a_double_click_solves_a_puzzle_and_it_is_exported(tmp_path):
    folder = shutil.copytree(DATA, tmp_path / "Mes grilles Ω")
    open_by_double_click(folder / "cities.pz")
    desk.screenshot("solve")
    assert save("ctrl+shift+r", "Save Report", tmp_path / "r.ans") == (DATA / "cities.ans").read_bytes()
    desk.expect("cities.pz – WordSearch")
    desk.press("ctrl+shift+p")
    desk.expect("Export")
    desk.screenshot("export")
    # The system's dialog has the same title.
    desk.press("Enter")
    desk.expect_text("Cancel")
    assert b"Roboto" in save_as(tmp_path / "o.pdf")


def test_a_game_is_played_by_keys_and_mouse_and_the_manual_opens(tmp_path):
    def found():
        records = account.USER_DATA.glob("games/*.json")
        return [word for each in records for word in json.loads(each.read_bytes())["found"]]

    write(tmp_path / "p.wl", "3\ncat\ncow\ntoz\n")
    open_by_double_click(write(tmp_path / "p.pz", "3\n3\nCAT\nXOQ\nZJW\n"))
    desk.press("ctrl+2", "ctrl+Home", "Space", "Right", "Right", "Enter")
    wait_for(lambda: found() == ["cat"], "the word that keys found")
    # The grid lies about this point, in cells of 96 pixels.
    x, y = 368, 420
    desk.drag((x - 96, y - 96), (x + 96, y + 96))
    wait_for(lambda: found() == ["cat", "cow"], "the word that a drag found")
    desk.screenshot("play")
    desk.press("F1")
    # Wine may leave no window in front here.
    wait_for(lambda: desk.user32.FindWindowW(None, "WordSearch Guide"), "the manual")
    desk.screenshot("manual")


def test_a_picture_is_read(tmp_path):
    page = sheet()
    desk.double_click(account.SHORTCUT)
    desk.expect("WordSearch")
    desk.press("ctrl+o")
    desk.expect("Open Puzzle")
    desk.choose_file(write(tmp_path / "p.png", packed(page.image)))
    desk.expect("p.png – WordSearch")
    desk.screenshot("picture")
    report = save("ctrl+shift+r", "Save Report", tmp_path / "r.ans")
    assert report.decode().splitlines()[: len(page.rows)] == page.rows
