"""The picture that a puzzle keeps holds pixels, and nothing about who took it or where."""

import base64
import io
import json

import pypdfium2
import pytest
from PIL import Image, PngImagePlugin

from tests.importers.pictures.test_pictures import packed, sheet
from tests.support import run, write
from wordsearch_gui.core.picture import Picture
from wordsearch_gui.importers.pictures.decode.images import PictureFile
from wordsearch_gui.importers.pictures.page.scan import as_picture

pytestmark = pytest.mark.slow

PRIVATE = b"Pupil 17, Class 4B"
SMALL = Image.radial_gradient("L").convert("RGB")


def tagged(image, kind, comment=PRIVATE, **options):
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x010E] = exif.get_ifd(0x8825)[0x12] = PRIVATE.decode()
    text.add_text("comment", comment.decode())
    tags = {"comment": comment, "exif": exif, "xmp": PRIVATE, "icc_profile": PRIVATE, "pnginfo": text}
    data = packed(image, kind, **tags, **options)
    assert PRIVATE in data
    return data


def in_a_pdf(jpeg):
    with pypdfium2.PdfDocument.new() as document:
        page, image = (
            document.new_page(*(size := Image.open(io.BytesIO(jpeg)).size)),
            pypdfium2.PdfImage.new(document),
        )
        image.load_jpeg(io.BytesIO(jpeg))
        image.set_matrix(pypdfium2.PdfMatrix().scale(*size))
        page.insert_obj(image)
        page.gen_content()
        document.save(stream := io.BytesIO())
    return stream.getvalue()


def saved_jpeg(source):
    saved = source.with_name("saved.wordsearch")
    assert run(source, "--save", saved)[0] == 0
    return base64.b64decode(json.loads(saved.read_bytes())["puzzles"][0]["picture"]["jpeg"])


def segment(marker, payload):
    return bytes([0xFF, marker]) + (len(payload) + 2).to_bytes(2) + payload


@pytest.mark.parametrize("wrap", [bytes, in_a_pdf])
def test_a_photo_is_saved_without_its_tags(tmp_path, wrap):
    jpeg = saved_jpeg(write(tmp_path / "scan", wrap(tagged(sheet().image, "JPEG"))))
    assert PRIVATE not in jpeg
    assert [name for name, _ in Image.open(io.BytesIO(jpeg)).applist] == ["APP0"]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF", "GIF", "AVIF"])
def test_no_format_hands_its_tags_on(kind):
    assert PRIVATE not in as_picture(PictureFile(tagged(SMALL, kind)).page(0)).jpeg


def test_a_comment_too_long_for_a_jpeg_does_no_harm():
    assert PRIVATE not in as_picture(PictureFile(tagged(SMALL, "PNG", PRIVATE * 5000)).page(0)).jpeg


def test_a_document_with_a_comment_keeps_its_pixels_and_loses_the_comment(tmp_path):
    jpeg = base64.b64encode(packed(SMALL, "JPEG", comment=PRIVATE)).decode()
    puzzle = {"rows": ["CAT"], "words": [{"word": "CAT"}], "picture": {"jpeg": jpeg}}
    old = write(tmp_path / "old.wordsearch", json.dumps({"wordsearch": 1, "puzzles": [puzzle]}))
    assert saved_jpeg(old) == packed(SMALL, "JPEG")


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_tags_go_wherever_they_lie_and_all_else_stays(mode, options):
    plain = packed(SMALL.convert(mode), "JPEG", **options)
    data = tagged(SMALL.convert(mode), "JPEG", **options)
    thumbnail, last_scan = packed(SMALL.resize((8, 8)), "JPEG"), data.rindex(b"\xff\xda")
    extras = segment(0xE0, b"JFXX\0\x10" + thumbnail) + segment(0xED, PRIVATE) + segment(0xFE, PRIVATE)
    assert Picture(data[:last_scan] + extras + data[last_scan:] + thumbnail + PRIVATE).jpeg == plain


def test_a_cut_picture_is_kept_as_far_as_it_goes():
    plain = packed(SMALL, "JPEG")
    assert all(Picture(plain[:end]).jpeg == plain[:end] for end in range(20, len(plain), 7))
