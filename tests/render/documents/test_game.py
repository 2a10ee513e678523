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
AS_OLD_AS_IOS_12 = """
delete window.PointerEvent; delete window.ResizeObserver; delete Element.prototype.replaceChildren;
delete Element.prototype.setPointerCapture; delete String.prototype.replaceAll;
"""
CELLS_IN_VIEW = """[...document.querySelectorAll("[role=gridcell]")].filter((cell) => {
    const box = cell.getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === cell;
}).map((cell) => cell.id)"""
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

    def touch(self, *moments):
        """Each is the points of the fingers that are down."""
        session = self.page.context.new_cdp_session(self.page)
        for at, fingers in enumerate(moments):
            points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(fingers)]
            is_new = not at or len(fingers) > len(moments[at - 1])
            session.send(
                "Input.dispatchTouchEvent",
                {"type": "touchStart" if is_new else "touchMove", "touchPoints": points},
            )
            # Moves within one frame are joined.
            self.page.evaluate("new Promise(requestAnimationFrame)")
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def swipe(self, *points):
        self.touch(*([self.point(*each)] for each in points))

    def answer(self, button, name):
        self.page.click(button)
        self.page.clock.fast_forward(1000)
        self.page.locator("#answers").get_by_role("button", name=name).click()

    def sees(self, selector, within="body"):
        box, screen = self.page.locator(selector).bounding_box(), self.page.viewport_size
        room = self.page.locator(within).bounding_box() if within != "body" else {"x": 0, "y": 0} | screen
        return all(
            room[start] - 1 <= box[start] and box[start] + box[size] <= room[start] + room[size] + 1
            for start, size in (("x", "width"), ("y", "height"))
        )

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
        page.clock.install(time=0)
        page.add_init_script(AS_OLD_AS_IOS_12 + script)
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
    player.answer("#startOver", "Start Over")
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
    assert (player.found, player.page.get_attribute("#grid", "lang")) == (["שלו"], "he")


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
    shown = [page.title(), *(page.locator(each).first.text_content() for each in ("h1", "#notes", "li"))]
    shown[2] = shown[2][: len(text)]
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


def test_without_a_script_it_is_a_whole_worksheet(browser, tmp_path):
    with browser.new_context(java_script_enabled=False, **PHONE) as context:
        (page := context.new_page()).goto(exported(tmp_path, RIDDLES, SNAKES).as_uri())
        rows = [row.replace("\t", "") for row in page.locator("tr").all_inner_texts()]
        assert rows == [*RIDDLES["rows"], *SNAKES["rows"]]
        assert (page.get_by_text("A bird too (4)").is_visible(), page.locator("#game").is_visible()) == (
            True,
            False,
        )
        assert Player(page).sees("table >> nth=0")


def test_two_fingers_reach_every_cell_and_submit_nothing(play):
    player = play({"format": 1, "rows": ["ABCDEFGHIJKLMNOPQRSTUVWXY"] * 25, "words": ["AB"]}, **PHONE)
    assert (player.sees("#cell0", "#stage"), player.sees("#cell624", "#stage")) == (True, True)
    player.touch(
        [player.point(12, 0)],
        [player.point(12, 0), player.point(12, 1)],
        [player.point(12, 0), player.point(12, 3)],
    )
    assert (player.sees("#cell624", "#stage"), player.found) == (False, [])
    inner = player.page.locator("#stage").bounding_box()
    seen, middle = set(), (inner["x"] + inner["width"] / 2, inner["y"] + inner["height"] / 2)

    def pan(right, down):
        fingers = [
            [(middle[0] + side * right + dx, middle[1] + side * down) for dx in (-20, 20)]
            for side in (0.5, -0.5)
        ]
        player.touch(*fingers)
        seen.update(player.page.evaluate(CELLS_IN_VIEW))

    for _ in range(4):
        pan(-250, -200)
    for sweep in range(6):
        for _ in range(4):
            pan(250 * (-1) ** sweep, 0)
        pan(0, 200)
    assert (len(seen), player.found) == (625, [])


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_grid_the_hint_and_its_word_are_in_view_together(play, size):
    words = [f"{first}{second}Q" for first in "ABCDEFGHIJ" for second in "KLMNO"]
    puzzle = {"format": 1, "rows": ["".join(words[at : at + 5]) for at in range(0, 50, 5)], "words": words}
    player = play(puzzle, **PHONE | {"viewport": dict(zip(("width", "height"), size, strict=True))})
    player.page.click("#word49")
    for _ in range(2):
        player.page.click("#hint")
    assert [player.sees(each) for each in ("#grid", "#news", "#hint")] == [True] * 3
    assert (player.news.split("\n")[0], player.page.text_content("#heard")) == ("JOQ", "row 10, column 13. ")


def test_a_wrapping_word_in_two_strokes_and_a_shapes_edge(play):
    rows = ["ONXLEM", "XXXXXX", "CAT..X", "WIXXKI"]
    player = play({"format": 1, "rows": rows, "words": ["LEMON", "CAT", "KIWI"], "wrap": True}, **PHONE)
    for stroke in ([(0, 3), (0, 5)], [(0, 0), (0, 1)], [(2, 0), (2, 4)], [(3, 4), (3, 6)], [(3, 0), (3, 1)]):
        player.swipe(*stroke)
    assert player.found == ["LEMON", "CAT", "KIWI"]
    assert "found" in player.page.get_attribute("#cell0", "aria-label")
    player.tap((1, 1))
    assert player.news == "You found them all!"


def test_a_word_drawn_twice_is_not_its_reverse(play):
    player = play({"format": 1, "rows": ["STAR", "XXXX"], "words": ["STAR", "RATS"]})
    for _ in range(2):
        player.drag((0, 0), (0, 3))
    assert player.found == ["STAR"]


def test_no_button_moves_and_a_double_tap_erases_nothing(play):
    player = play(RIDDLES, **PHONE)
    before = [each.bounding_box() for each in player.page.locator("#buttons button").all()]
    for _ in range(8):
        player.page.click("#hint")
    assert [each.bounding_box() for each in player.page.locator("#buttons button").all()] == before
    player.page.dblclick("#startOver")
    assert (len(player.found), player.page.is_visible("#question")) == (2, True)


def test_an_older_tab_does_not_undo_starting_a_book_over(play):
    (old := play(FRUIT, SNAKES)).drag((2, 1), (2, 4))
    (new := Player(old.page.context.new_page())).page.goto(old.page.url)
    assert new.found == ["KIWI"]
    new.page.click("#next")
    assert new.page.evaluate("document.activeElement.id") == "grid"
    new.answer("#startOver", "The Whole Book")
    old.page.close(run_before_unload=True)
    new.page.reload()
    assert new.found == []


def test_progress_follows_its_words_and_not_a_version_with_clues(play, tmp_path):
    plain = FRUIT | {"words": ["KIWI", "PLUM"]}
    (player := play(plain)).drag((2, 1), (2, 4))
    for puzzle, found in ((plain | {"words": ["PLUM", "KIWI"]}, ["KIWI"]), (RIDDLES, [])):
        exported(tmp_path, puzzle)
        player.page.reload()
        assert player.found == found


def test_a_books_clock_outlasts_a_turn_of_the_page(play):
    page = play(FRUIT, SNAKES).page
    page.clock.run_for(65_000)
    page.select_option("#chooser", index=1)
    page.reload()
    page.select_option("#chooser", index=0)
    assert page.text_content("#clock").startswith("1:")


def test_a_print_is_the_blank_worksheet_or_the_whole_book(play):
    player = play(FRUIT, SNAKES, script="window.print = () => {}")
    for answer, count in (("This Puzzle", 1), ("The Whole Book", 2)):
        player.page.emulate_media(media="screen")
        player.answer("#print", answer)
        player.page.emulate_media(media="print")
        assert (player.page.locator("table:visible").count(), player.page.is_visible("#grid")) == (
            count,
            False,
        )
