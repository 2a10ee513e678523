import json

import pytest
from PIL import Image, ImageDraw

from tests.support import DATA, run, run_json, run_json_lines, write

pytestmark = pytest.mark.slow

WORDS = ["tiger", "monkey", "otter", "ice cream", "T-Rex", "piñata", "thunderstorm", "walrus"]
LIST = "\n".join(WORDS).encode()


def make(*flags, stdin=LIST):
    return run_json("--make", "-", *flags, stdin=stdin)


def listed(puzzle):
    return [each["word"] for each in puzzle["words"]]


def test_the_report_has_the_grid_the_words_and_their_places():
    status, output, errors = run("--make", "-", "--size", "12x14", stdin=LIST)
    grid, words, found = (part.splitlines() for part in output.split("\n\n"))
    assert (status, errors) == (0, "")
    assert list(map(len, grid)) == [14] * 12
    assert "".join(grid).isupper()
    assert words == WORDS == [line.partition(" [")[0] for line in found]


def test_the_seed_makes_the_same_bytes_again():
    flags = "--make", "-", "--json", "--count", 3, "--pick", 5, "--wrap", "--lower"
    first = run(*flags, stdin=LIST, PYTHONHASHSEED="1")[1]
    puzzles = list(map(json.loads, first.splitlines()))
    assert run(*flags, "--seed", puzzles[2]["seed"], stdin=LIST, PYTHONHASHSEED="2")[1] == first
    assert len({tuple(each["rows"]) for each in puzzles}) == 3
    assert all(each["wrap"] and len(each["words"]) == 5 and each["rows"][0].islower() for each in puzzles)


@pytest.mark.parametrize(
    "text",
    [
        "CAT: purrs\nHORSE: neighs\nOWL: hoots\n",
        "word,clue\nCAT,purrs\nHORSE,neighs\nOWL,hoots\n",
        '{"CAT": "purrs", "HORSE": "neighs", "OWL": "hoots"}',
        "1. CAT - purrs\r\n2. HORSE - neighs\r\n3. OWL - hoots\r\n".encode("utf-16"),
    ],
)
def test_a_list_in_any_layout_keeps_its_clues(text, tmp_path):
    puzzle = run_json("--make", write(tmp_path / "list.txt", text))
    clues = {each["word"]: each["clue"] for each in puzzle["words"]}
    assert clues == {"CAT": "purrs", "HORSE": "neighs", "OWL": "hoots"}


@pytest.mark.parametrize(
    "text", ["3\nCAT\nDOG\nOWL\n", "CAT, DOG, OWL", '["CAT", "DOG", "OWL"]', "CAT\nDOG\nOWL"]
)
def test_words_of_one_length_are_a_list(text):
    assert listed(make(stdin=text.encode())) == ["CAT", "DOG", "OWL"]


def test_a_whole_puzzle_gives_its_list():
    report = run("--make", "-", stdin=LIST)[1]
    assert listed(make(stdin=report.rpartition("\n\n")[0].encode())) == WORDS
    assert listed(run_json("--make", DATA / "cities.wl")) == listed(run_json(DATA / "cities"))


def test_a_word_listed_twice_is_placed_once():
    puzzle = make(stdin=b"cat\nhorse\nCat\n")
    assert listed(puzzle) == ["cat", "horse"]
    assert "Listed twice, and placed once: Cat." in puzzle["warnings"]


def test_test_cases_are_clean_as_pairs(tmp_path):
    assert run("--make", "-", "--count", 4, "--save", "t.pz", stdin=LIST, cwd=tmp_path)[0] == 0
    names = [f"t-{number}" for number in range(1, 5)]
    assert run("--check", *names, cwd=tmp_path)[:2] == (0, "")
    assert run("t-2", cwd=tmp_path)[1] == (tmp_path / "t-2.ans").read_text(encoding="utf-8")
    solved = run_json_lines(*names, cwd=tmp_path)
    assert not any(word["locations"][0]["wraps"] for puzzle in solved for word in puzzle["words"])


@pytest.mark.parametrize("name", ["p.wordsearch", "p.json"])
def test_a_file_remembers_how_it_was_made(name, tmp_path):
    flags = "--shape", "heart", "--directions", "s,e", "--seed", 7, "--size", 16
    run("--make", "-", *flags, "--save", name, stdin=LIST, cwd=tmp_path)
    assert run(name, "--save", "again.json", cwd=tmp_path) == (0, "", "")
    recipe = json.loads((tmp_path / "again.json").read_bytes())["made"]
    assert [recipe[key] for key in ("shape", "directions", "seed", "size")] == [
        "heart",
        ["E", "S"],
        7,
        [16, 16],
    ]


@pytest.mark.parametrize("made", ["in 1999", {"size": 3}, None])
def test_another_programs_key_of_that_name_survives(made, tmp_path):
    write(
        tmp_path / "p.json", json.dumps({"format": 1, "rows": ["CAT"], "words": [], "made": made, "seed": 4})
    )
    run("p.json", "--save", "q.json", cwd=tmp_path)
    saved = json.loads((tmp_path / "q.json").read_bytes())
    assert (saved["made"], saved["seed"]) == (made, 4)


@pytest.mark.parametrize("drawn", [{"fill": "red"}, {"outline": "black", "width": 4}])
def test_a_pictures_silhouette_is_a_shape(drawn, tmp_path):
    image = Image.new("RGBA", (500, 400))
    ImageDraw.Draw(image).polygon([(100, 50), (100, 350), (400, 350)], **drawn)
    image.save(tmp_path / "wedge.png")
    rows = make("--shape", tmp_path / "wedge.png", "--size", 16)["rows"]
    assert all(
        abs(len(row.rstrip(".")) - at) <= 1 and "." not in row.rstrip(".") for at, row in enumerate(rows)
    )


@pytest.mark.parametrize(
    ("flags", "text", "cause"),
    [
        ([], b"", "the list has no words"),
        (["--size", 10], LIST, "thunderstorm needs 12 cells; try --size 12"),
        (["--size", 3], b"cat\ndog\nelk\nyak\nfox", "do not fit into 3 × 3; try --size"),
        (["--size", 5000], LIST, "1,000,000 cells"),
        (["--count", 10**6], LIST, "10,000 puzzles"),
        (["--pick", 9], LIST, "try --pick 8"),
        (["--absent", 8], LIST, "try --absent 7"),
        (["--message", "oh shit"], LIST, "block list"),
        (["--message", "every word leaves a letter", "--size", 20], LIST, "try without --size"),
        (["--shape", "blob"], LIST, "one of circle, heart"),
        (["--shape", DATA / "cities.pz"], LIST, "gives no shape"),
    ],
)
def test_bad_input_gets_a_cause_and_a_way_out(flags, text, cause):
    status, output, errors = run("--make", "-", *flags, stdin=text)
    assert (status, output) == (1, "")
    assert errors.startswith("WordSearch: cannot make a puzzle: ")
    assert cause in errors


@pytest.mark.parametrize(
    "flags",
    [
        ["cities", "--size", 9],
        ["--make", "-", "cities"],
        ["--make", "-", "--size", "0"],
        ["--make", "-", "--directions", "up"],
        ["--make", "-", "--count", 0],
    ],
)
def test_wrong_arguments(flags):
    assert run(*flags, cwd=DATA) == (2, "", "Usage: WordSearch filename\n")


def test_the_list_is_never_overwritten(tmp_path):
    path = write(tmp_path / "list.txt", LIST)
    assert run("--make", path, "--save", path)[0] == 1
    assert path.read_bytes() == LIST


def test_a_list_of_numbers_makes_a_number_search():
    puzzle = make(stdin=b"123\n4567\n890\n")
    assert listed(puzzle) == ["123", "4567", "890"]
    assert "".join(puzzle["rows"]).isdigit()


def directions(puzzles):
    return {word["locations"][0]["direction"] for puzzle in puzzles for word in puzzle["words"]}


@pytest.mark.parametrize("name", ["p.wordsearch", "p.txt", "p.pz"])
def test_a_saved_puzzle_is_made_again_in_its_own_directions(tmp_path, name):
    run("--make", "-", "--directions", "easy", "--seed", 1, "--save", name, stdin=LIST, cwd=tmp_path)
    assert directions(run_json_lines("--make", tmp_path / name, "--count", 3)) == {"E", "S"}
    assert directions([run_json("--make", tmp_path / name, "--directions", "N")]) == {"N"}


def test_a_shape_that_cannot_wrap_is_refused_with_that_advice():
    words = "\n".join(f"{first}{second}" for first in WORDS for second in ("", "s", "ish", "like", "ling"))
    status, _, errors = run("--make", "-", "--wrap", "--shape", "star", stdin=words.encode())
    assert status == 1
    assert "try without --wrap" in errors


def test_a_line_that_is_left_out_is_a_warning_even_to_a_pipe():
    status, output, errors = run("--make", "-", stdin=b"cat\nhorse\nCat\n")
    assert (status, errors) == (0, "WordSearch: warning: Listed twice, and placed once: Cat.\n")
    assert "horse [" in output
