"""The build's licence check, on a package that declares BSD."""

import importlib

import pytest

from tests.support import ROOT, write


@pytest.fixture
def gather(tmp_path, monkeypatch):
    info = tmp_path / "codec-1.dist-info"
    info.mkdir()
    write(info / "LICENSE", "BSD")
    write(info / "RECORD", f"codec/__init__.py,,\n{info.name}/LICENSE,,\n")
    write(info / "top_level.txt", "codec\n")
    (tmp_path / "codec").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(ROOT / "resources" / "bundle")

    def gather(name, code=b"", declared="BSD-3-Clause"):
        write(info / "METADATA", f"Name: codec\nVersion: 1\nLicense: {declared}\n")
        entry = (f"codec/{name}", str(write(tmp_path / "codec" / name, code)), "BINARY")
        importlib.import_module("licences").write(tmp_path / "out", [entry])
        return {path.name for path in (tmp_path / "out").iterdir()}

    return gather


@pytest.mark.parametrize("name", ["libde265-91206b2b.so.0.2.3", "libgssapi.so.2"])
def test_other_libraries_pass(gather, name):
    assert "codec-1" in gather(name)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("libx265-4883ecb5.so.217", b""),
        ("libx265-217-2e0e7b68.dll", b""),
        ("libx264.165.dylib", b""),
        ("_codec.so", b"\0x265_api_get_217\0"),
        ("libavcodec.so.62", b"\0--enable-shared --enable-gpl\0"),
    ],
)
def test_a_gpl_library_in_the_wheel_stops_the_build(gather, name, code):
    with pytest.raises(SystemExit, match="holds code under the GPL"):
        gather(name, code)


def test_a_declared_gpl_stops_the_build(gather):
    with pytest.raises(SystemExit, match=r"codec is under the GPL-2\.0-only"):
        gather("_codec.so", declared="GPL-2.0-only")
