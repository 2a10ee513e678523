"""The game in one HTML file, played in Chromium."""

import json
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.core.play.moves import FILLED, FRUIT, MOVES, SNAKES
from tests.support import run, write

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="the browser game is tested only where Chromium is installed"),
]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
RIDDLES = FRUIT | {
    "words": [{"word": "KIWI", "clue": "A bird too"}, {"word": "PLUM", "clue": "A prune's youth"}]
}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


class Player:
    def __init__(self, page):
        self.page = page

    def point(self, row, column):
        first, second = (self.page.locator(f"#cell{each}").bounding_box() for each in (0, 1))
        side = first["height"]
        return first["x"] + side / 2 + column * (second["x"] - first["x"]), first["y"] + (row + 0.5) * side

    def drag(self, first, *rest):
        self.page.mouse.move(*self.point(*first))
        self.page.mouse.down()
        for each in rest:
            self.page.mouse.move(*self.point(*each))
        self.page.mouse.up()

    def swipe(self, *points):
        session = self.page.context.new_cdp_session(self.page)
        for at, each in enumerate(points):
            touch = dict(zip("xy", self.point(*each), strict=True))
            session.send(
                "Input.dispatchTouchEvent",
                {"type": "touchMove" if at else "touchStart", "touchPoints": [touch]},
            )
            # Moves within one frame are joined.
            self.page.evaluate("new Promise(requestAnimationFrame)")
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def tap(self, *cells):
        for each in cells:
            self.page.touchscreen.tap(*self.point(*each))

    @property
    def found(self):
        return self.page.locator("#list .found").all_text_contents()

    @property
    def news(self):
        return self.page.locator("#news").text_content()


def exported(folder, *puzzles):
    source = write(folder / "p.json", "\n".join(map(json.dumps, puzzles)))
    status, _, errors = run(source, "--export", folder / "game.html")
    assert status == 0, errors
    return folder / "game.html"


@pytest.fixture
def play(browser, tmp_path):
    """No test may bring an error, or a request for anything but the file."""
    contexts, faults = [], []

    def start(*puzzles, script="", **device):
        address = exported(tmp_path, *puzzles).as_uri()
        contexts.append(browser.new_context(**device))
        page = contexts[-1].new_page()
        page.add_init_script(script)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.goto(address)
        return Player(page)

    yield start
    for each in contexts:
        each.close()
    assert faults == []


@pytest.mark.parametrize("move", MOVES)
def test_a_move_by_mouse_and_by_touch(play, move):
    player = play(move.puzzle, **PHONE)
    player.swipe(*move.points)
    assert player.found == move.found
    for _ in range(2):
        player.page.click("#startOver")
    assert player.found == []
    player.drag(*move.points)
    assert player.found == move.found


def test_taps_and_keys(play):
    player = play(FRUIT, SNAKES, **PHONE)
    player.tap((3, 6), (3, 1))
    player.page.focus("#grid")
    for key in ["ArrowUp", "Space", *["ArrowRight"] * 3, "Enter"]:
        player.page.keyboard.press(key)
    assert player.found == ["KIWI", "PLUM"]
    player.page.select_option("#chooser", index=1)
    player.tap((3, 0), (3, 1), (3, 0), (4, 0), (4, 1), (4, 2))
    assert player.found == ["WOLF"]


def test_a_word_on_other_cells_gets_a_kind_word(play):
    (player := play(FILLED)).drag((0, 0), (0, 1), (1, 1))
    assert player.news == "Good eye! But CAT belongs on other cells."


def test_progress_survives_a_reload(play):
    (player := play(FRUIT)).drag((2, 1), (2, 4))
    player.page.reload()
    assert player.found == ["KIWI"]


def test_it_plays_where_storage_is_forbidden(play):
    player = play(
        FRUIT, script="Object.defineProperty(window, 'localStorage', {get() { throw Error('No') }})"
    )
    player.drag((2, 1), (2, 4))
    assert player.found == ["KIWI"]


def test_hints_lead_to_the_end_and_its_message(play, tmp_path):
    words = write(tmp_path / "w.txt", "perro\ngato\ncaballo\noveja\nconejo\ngallina")
    run(
        "--make",
        words,
        "--language",
        "es",
        "--message",
        "muy bien",
        "--seed",
        1,
        "--save",
        tmp_path / "m.json",
    )
    player = play(json.loads((tmp_path / "m.json").read_text(encoding="utf-8")))
    for _ in range(6 * 4):
        player.page.get_by_role("button", name="Pista").click()
    assert (len(player.found), player.news.endswith("muy bien")) == (6, True)
    assert "".join(player.page.locator(".lit").all_text_contents()) == "MUYBIEN"


def test_a_grid_that_begins_at_the_right(play):
    player = play({"format": 1, "rows": ["שלומ", "אבגד"], "words": ["שלו"], "right_to_left": True})
    assert player.point(0, 0) > player.point(0, 1)
    player.drag((0, 0), (0, 2))
    assert player.found == ["שלו"]


def test_the_source_is_small_and_gives_no_answer_away(tmp_path):
    source = exported(tmp_path, RIDDLES).read_text(encoding="utf-8")
    assert len(source.encode()) < 60_000
    assert [each for each in ("KIWI", "PLUM", "A bird too", "default-src 'none'") if each in source] == [
        "A bird too",
        "default-src 'none'",
    ]


def test_a_clue_gains_its_word_when_that_is_found(play):
    (player := play(RIDDLES)).drag((2, 1), (2, 4))
    assert player.page.locator("#list li").all_text_contents() == ["KIWI: A bird too", "A prune's youth (4)"]


def test_a_users_text_stays_text(play):
    text = "</script><b>$title</b> & <!--"
    page = play(FRUIT | {"title": text, "instructions": text, "words": [{"word": "KIWI", "clue": text}]}).page
    shown = [page.title(), *(page.locator(each).first.text_content() for each in ("h1", "#notes p", "li"))]
    assert (shown, page.locator("b").count()) == ([text, text, text, f"{text} (4)"], 0)


@pytest.mark.parametrize("size", [(360, 640), (1920, 1080)])
def test_the_grid_is_in_view_and_labelled(play, size):
    page = play(FRUIT, viewport=dict(zip(("width", "height"), size, strict=True))).page
    box = page.get_by_role("grid", name="Letter grid").bounding_box()
    assert box["x"] + box["width"] <= size[0] == page.evaluate("document.documentElement.scrollWidth")
    assert size[1] >= box["y"] + box["height"] > min(size) * 0.7
    assert page.get_by_role("gridcell", name="K, row 3, column 2").count() == 1


def test_a_title_names_a_book_and_not_its_puzzles(browser, tmp_path):
    source = write(tmp_path / "p.json", f"{json.dumps(FRUIT | {'title': 'Fruit'})}\n{json.dumps(SNAKES)}")
    run(source, "--title", "Week 1", "--export", tmp_path / "o.html")
    with browser.new_page() as page:
        page.goto((tmp_path / "o.html").as_uri())
        assert (page.title(), page.locator("option").all_text_contents()) == (
            "Week 1",
            ["1. Fruit", "2. Week 1"],
        )
