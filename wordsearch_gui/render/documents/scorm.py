"""A game as a SCORM 1.2 package, for learning platforms such as Moodle and Canvas."""

import io
import zipfile
from html import escape

from wordsearch_gui.formats.writing import digest

_PAGE, _LONGEST_TITLE = "index.html", 200
_MANIFEST = """<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="wordsearch-{identifier}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="puzzles">
    <organization identifier="puzzles">
      <title>{title}</title>
      <item identifier="game" identifierref="page"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{page}">
      <file href="{page}"/>
    </resource>
  </resources>
</manifest>
"""


def package(page: bytes, title: str) -> bytes:
    """The same page always gives the same bytes."""
    shown = escape("".join(filter(str.isprintable, title))[:_LONGEST_TITLE])
    manifest = _MANIFEST.format(identifier=digest(page), title=shown, page=_PAGE).encode()
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, contents in (("imsmanifest.xml", manifest), (_PAGE, page)):
            archive.writestr(zipfile.ZipInfo(name), contents, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
