"""The packed bundle, as a user gets it. Build it first: pyinstaller --noconfirm build.spec"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest

from tests.bundle.conftest import running, wait_for
from tests.importers.pictures.test_pictures import packed, sheet
from tests.support import DATA, ROOT, headless, linux_only, run, run_json, workbook, write
from wordsearch_gui.languages import WINDOW_CODES

MAX_ARCHIVE_BYTES = 110_000_000


def frozen(executable, *arguments, cwd=None, **environment):
    done = subprocess.run([executable, *arguments], capture_output=True, cwd=cwd, env=headless(**environment))
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize("answer", sorted(DATA.glob("*.ans")), ids=lambda path: path.stem)
def test_every_sample(bundle, answer):
    text = answer.with_suffix(".txt")
    program, name = ("Search", text.name) if text.exists() else ("WordSearch", answer.stem)
    assert frozen(bundle / program, name, cwd=DATA) == (0, answer.read_bytes().decode(), "")


@pytest.mark.parametrize(
    "arguments", [["data/cities"], ["ábsent"], ["a", "b"], ["--json", "--all", "data/greek"]]
)
def test_same_as_from_source(bundle, arguments):
    assert frozen(bundle / "WordSearch", *arguments, cwd=ROOT, LC_ALL="C") == run(*arguments, cwd=ROOT)


@pytest.mark.parametrize("extension", ["xlsx", "ods", "html"])
def test_containers(bundle, tmp_path, extension):
    html = "<table><tr><td>C<td>A<td>T<tr><td>X<td>Q<td>Z</table><p>cat"
    data = html if extension == "html" else workbook(extension, [[list("CAT"), list("XQZ"), [], ["cat"]]])
    status, output, _ = frozen(bundle / "WordSearch", write(tmp_path / f"p.{extension}", data))
    assert (status, output) == (0, "CAT\nXQZ\n\ncat\n\ncat [(0,0) (0,2)]\n")


@pytest.mark.parametrize("flags", ["--check", "--leftover --discover de"])
def test_proofing_and_more_answers(bundle, flags):
    arguments = [DATA / "cities", *flags.split()]
    assert frozen(bundle / "WordSearch", *arguments) == run(*arguments)


@pytest.mark.parametrize(
    ("name", "sign"),
    [
        ("o.pdf", b"Roboto"),
        ("o.svg", b"@font-face"),
        ("o.png", b"IDAT"),
        ("o.docx", b"word/styles"),
        ("o.html", b"touchend"),
    ],
)
def test_exports(bundle, tmp_path, name, sign):
    assert frozen(bundle / "WordSearch", DATA / "greek", "--export", tmp_path / name) == (0, "", "")
    assert sign in (tmp_path / name).read_bytes()


def test_a_book_for_the_press_in_another_language(bundle, tmp_path):
    words = write(tmp_path / "w.md", "- [caballo](a)\n- oveja\n- conejo\n- gallina\n- ardilla\n- perro\n")
    flags = "--make", words, "--bends", "any", "--sheet", "book", "--press", "--export", tmp_path / "o.pdf"
    assert frozen(bundle / "WordSearch", *flags, "--language", "es")[0] == 0
    assert "Sopa de letras" in pypdf.PdfReader(tmp_path / "o.pdf").pages[0].extract_text().replace("\t", " ")


def test_it_has_qts_own_words_in_each_language_of_the_window(bundle):
    carried = {each.stem.split("_")[1] for each in bundle.rglob("qtbase_*.qm")}
    assert carried >= set(WINDOW_CODES) - {"en"}


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF", "PDF"])
def test_pictures(bundle, tmp_path, kind):
    page = sheet()
    arguments = [bundle / "WordSearch", write(tmp_path / "scan", packed(page.image, kind))]
    assert frozen(*arguments)[1].splitlines()[: len(page.rows)] == page.rows
    assert frozen(*arguments, "--export", tmp_path / "o.png", "--sheet", "picture") == (0, "", "")
    assert (tmp_path / "o.png").stat().st_size > 20_000


@linux_only
def test_through_a_symlink_and_without_qt(bundle, tmp_path):
    (tmp_path / "solve").symlink_to(bundle / "WordSearch")
    status, output, loaded = frozen(tmp_path / "solve", DATA / "cities", LD_DEBUG="files")
    assert (status, output) == (0, (DATA / "cities.ans").read_text())
    assert "libpython" in loaded
    assert "libQt" not in loaded


@linux_only
def test_size_and_contents(archive, bundle):
    assert archive.stat().st_size <= MAX_ARCHIVE_BYTES
    names = " ".join(path.name for path in bundle.rglob("*.so*"))
    assert all(name in names for name in ("libxcb-cursor", "libxcb-icccm", "libxcb-keysyms", "libqwayland"))
    assert not re.search("Qt6(Qml|Quick|Network)|readline|libssl", names)
    licensed = " ".join(path.name for path in (bundle / "licences").iterdir())
    assert all(name in licensed for name in ("Qt", "Python", "ahocorasick", "roboto", "libxcb-cursor"))


@linux_only
def test_the_build_fails_without_an_xcb_library(bundle, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "resources" / "bundle")
    from contents import trimmed

    internal = bundle / "_internal"
    files = [path for path in internal.rglob("*.so*") if not path.is_symlink() and "icccm" not in path.name]
    with pytest.raises(SystemExit, match=r"must carry libxcb-icccm\.so\.4:"):
        trimmed([(str(path.relative_to(internal)), str(path), "BINARY") for path in files], [])


def _documented_libraries():
    """The libraries that docs/reference/install.md says a user needs, and what those link to."""
    named = set(re.findall(r"`(lib[\w.+-]+\.so\.\d)`", (ROOT / "docs/reference/install.md").read_text()))
    cache = subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, text=True).stdout
    paths = {re.search(rf"\s{re.escape(name)} \(libc6,.* => (\S+)", cache)[1] for name in named}
    linked = subprocess.run(["ldd", *paths], capture_output=True, text=True).stdout
    glibc = {
        re.search(rf"\slib{name}\.so\.\d \(libc6,.* => (\S+)", cache)[1]
        for name in ("dl", "rt", "pthread", "util")
    }
    return paths | glibc | set(re.findall(r"(/\S+) \(0x", linked))


def _minimal_root(bundle, home):
    """No Python, no shell, no fonts: only those libraries, and the keyboard data of any X client."""
    shared = [
        *_documented_libraries(),
        "/tmp/.X11-unix",
        "/usr/share/X11/xkb",
        "/etc/fonts/fonts.conf",
        str(DATA),
    ]
    binds = [part for path in shared for part in ("--ro-bind", path, path)]
    return [
        "bwrap",
        *binds,
        "--ro-bind",
        bundle,
        "/app",
        "--bind",
        home,
        home,
        "--ro-bind",
        "/proc",
        "/proc",
        "--dev",
        "/dev",
    ]


def test_the_window_on_a_minimal_root(bundle, screen):
    screen.solve_cities(*_minimal_root(bundle, screen.home), "/app/WordSearch")


@linux_only
def test_a_missing_library_is_named(bundle, tmp_path):
    broken = shutil.copytree(bundle, tmp_path / "broken", symlinks=True)
    (broken / "_internal" / "libxcb-icccm.so.4").unlink()
    Path("/tmp/.X11-unix").mkdir(exist_ok=True)
    line = "WordSearch: cannot open the window: the system library libxcb-icccm.so.4 is missing\n"
    assert frozen(*_minimal_root(broken, tmp_path), "/app/WordSearch", DISPLAY="none") == (1, "", line)


def test_a_picture_is_edited_saved_and_printed_in_the_window(bundle, screen):
    page, saved = sheet(), screen.home / "saved.wordsearch"
    with screen.start(bundle / "WordSearch", "--gui", write(screen.home / "p.png", packed(page.image))):
        screen.expect("p.png – WordSearch")
        screen.answer_dialog(["ctrl+d"], "Add Words", "MOOSE", "ctrl+Return")
        screen.expect("p.png* – WordSearch")
        screen.answer_dialog(["ctrl+s"], "Save As", saved)
        screen.expect("saved.wordsearch – WordSearch")
        screen.xdotool("key", "ctrl+p")
        screen.expect("Print")
        # The printer's own dialog has the same title.
        preview = screen.xdotool("getactivewindow")
        screen.xdotool("key", "Return")
        wait_for(lambda: screen.xdotool("getactivewindow") != preview, "the printer's dialog")
        screen.expect("Print")
    result = run_json(saved)
    assert (result["rows"], result["words"][-1]["word"]) == (page.rows, "MOOSE")


def test_a_game_is_played_by_mouse_and_keys_and_the_manual_opens(bundle, screen):
    puzzle = write(screen.home / "p.txt", "CAT\nXOQ\nZJW\n\ncat\ncow\n")

    def found():
        records = (screen.home / "data").glob("WordSearch/games/*.json")
        return [word for each in records for word in json.loads(each.read_bytes())["found"]]

    with screen.start(bundle / "WordSearch", "--gui", puzzle):
        screen.expect("p.txt – WordSearch")
        screen.xdotool("key", "--delay", "150", "ctrl+2", "ctrl+Home", "space", "Right", "Right", "Return")
        wait_for(lambda: found() == ["cat"], "the word that keys found")
        # The grid lies about this point, in cells of 96 pixels.
        x, y, window = 368, 420, screen.xdotool("getactivewindow").strip()
        for step, button in ((-96, "mousedown"), (96, "mouseup")):
            screen.xdotool(
                "mousemove", "--window", window, str(x + step), str(y + step), "sleep", "0.2", button, "1"
            )
        wait_for(lambda: found() == ["cat", "cow"], "the word that a drag found")
        screen.xdotool("key", "F1")
        screen.expect("WordSearch Guide")


def test_a_double_click_on_a_puzzle_opens_it(bundle, screen):
    subprocess.run([bundle / "WordSearch", "--add-to-desktop"], env=screen.environment, check=True)
    with screen.start("gio", "open", DATA / "greek.pz"):
        screen.expect("greek.pz – WordSearch")
        assert screen.report() == (DATA / "greek.ans").read_bytes()
        screen.expect("greek.pz – WordSearch")
        screen.xdotool("key", "ctrl+q")


@linux_only
def test_the_window_on_wayland(bundle, tmp_path):
    environment = headless(XDG_RUNTIME_DIR=str(tmp_path), HOME=str(tmp_path), XDG_CONFIG_HOME="")
    log = tmp_path / "protocol.log"
    with (
        running(["weston", "--backend=headless-backend.so", "--socket=w"], env=environment),
        log.open("w") as stream,
    ):
        wait_for((tmp_path / "w").exists, "the compositor")
        environment |= {"WAYLAND_DISPLAY": "w", "WAYLAND_DEBUG": "client"}
        with running(
            [bundle / "WordSearch", "--gui", DATA / "cities"], env=environment, stderr=stream
        ) as app:
            wait_for(lambda: 'set_title("cities.pz' in log.read_text() or app.poll() is not None, "the title")
            assert app.poll() is None
    assert ".attach(wl_buffer" in log.read_text()


@pytest.mark.skipif(sys.platform == "linux", reason="Linux has one executable for both")
def test_the_windowed_executable_starts(bundle):
    with subprocess.Popen([bundle / "WordSearch-gui", DATA / "cities.pz"], env=headless()) as app:
        with pytest.raises(subprocess.TimeoutExpired):
            app.wait(10)
        app.kill()
