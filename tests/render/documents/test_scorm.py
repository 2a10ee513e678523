"""The SCORM package, played against a stand-in platform in each browser engine that is installed."""

import json
import os
import shutil
import signal
import subprocess
import zipfile
from functools import partial
from glob import glob
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Queue
from threading import Thread

import pytest
from lxml import etree

from tests.support import linux_only, run, write

PUZZLE = {
    "format": 1,
    "title": "<Fruit> & Co",
    "rows": ["KIWI", "FIGX", "PLUM", "LIME"],
    "words": ["KIWI", "FIG", "PLUM", "LIME"],
}
WEBKIT = next(iter(glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")), "MiniBrowser")
BROWSERS = {
    "chromium": [
        "chromium",
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        "--remote-debugging-port=0",
    ],
    "firefox": ["firefox-esr", "--headless", "--no-remote"],
    "webkit": ["xvfb-run", "-a", WEBKIT],
}


@pytest.fixture
def unpacked(tmp_path):
    assert run(write(tmp_path / "p.json", json.dumps(PUZZLE)), "--export", tmp_path / "game.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "game.zip") as package:
        package.extractall(tmp_path / "site")
    return tmp_path / "site"


def test_the_manifest_names_the_page_and_the_title(unpacked):
    manifest = etree.parse(unpacked / "imsmanifest.xml")
    (item,), (resource,) = manifest.iter("{*}item"), manifest.iter("{*}resource")
    assert (manifest.findtext(".//{*}schemaversion"), item.findtext("{*}title")) == ("1.2", PUZZLE["title"])
    assert item.get("identifierref") == resource.get("identifier")
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert {each.name for each in unpacked.iterdir()} == {"imsmanifest.xml", resource.get("href")}


def report_of(command, folder):
    reports = Queue()

    class Platform(SimpleHTTPRequestHandler):
        def do_POST(self):
            reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

        def log_message(self, *_):
            pass

    shutil.copy(Path(__file__).with_name("platform.html"), folder)
    own = {"HOME": str(folder.parent), "PATH": os.environ["PATH"]}
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Platform, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address, quiet = f"http://127.0.0.1:{server.server_port}/platform.html", subprocess.DEVNULL
        with subprocess.Popen(
            [*command, address], env=own, stdout=quiet, stderr=quiet, start_new_session=True
        ) as browser:
            try:
                return reports.get(timeout=120)
            finally:
                os.killpg(browser.pid, signal.SIGTERM)
                server.shutdown()


@linux_only
@pytest.mark.slow
@pytest.mark.parametrize("engine", BROWSERS)
def test_a_pupils_progress_and_score_are_kept_by_the_platform(unpacked, engine):
    if not all(shutil.which(each) for each in BROWSERS[engine] if not each.startswith("-")):
        pytest.skip(f"{engine} is not installed")
    report = report_of(BROWSERS[engine], unpacked)
    assert report["faults"] == []
    first, second = report["visits"]
    assert (first["before"], first["after"], second["before"], second["after"]) == (
        [],
        ["KIWI"],
        ["KIWI"],
        PUZZLE["words"],
    )
    marks = [
        (each["kept"]["cmi.core.lesson_status"], each["kept"]["cmi.core.score.raw"])
        for each in (first, second)
    ]
    assert marks == [("incomplete", "25"), ("completed", "50")]
    assert (second["stored"], second["isOpen"], second["side"] > 60) == (0, False, True)
