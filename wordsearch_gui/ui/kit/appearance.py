"""Light, dark and high contrast, for desktops that don't tell Qt which they use."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from wordsearch_gui.render.board.contrast import is_high_contrast
from wordsearch_gui.ui.kit.contrast import system_wants_contrast
from wordsearch_gui.ui.kit.icons import accent

SCHEMES = {
    "system": Qt.ColorScheme.Unknown,
    "light": Qt.ColorScheme.Light,
    "dark": Qt.ColorScheme.Dark,
    "contrast": Qt.ColorScheme.Dark,
}
# Window, base, text, quiet text.
_COLOURS = {
    "light": ("#efefef", "#ffffff", "#16181d", "#6d717a"),
    "dark": ("#2b2d31", "#1c1e22", "#e8eaed", "#969ba3"),
    "contrast": ("#000000", "#000000", "#ffffff", "#d0d0d0"),
    "light contrast": ("#ffffff", "#ffffff", "#000000", "#303030"),
}
_EDGES = (
    "QLineEdit, QPlainTextEdit { border: 1px solid palette(text); padding: 2px; background: palette(base) }"
)


def _palette(name: str) -> QPalette:
    window, base, text, quiet = map(QColor, _COLOURS[name])
    palette, role = QPalette(window, window), QPalette.ColorRole
    palette.setColor(role.Base, base)
    palette.setColor(role.Highlight, QColor("#2f74c8"))
    palette.setColor(role.HighlightedText, QColor("white"))
    palette.setColor(role.AlternateBase, window)
    palette.setColor(role.PlaceholderText, quiet)
    palette.setColor(role.ToolTipBase, base)
    for each in (role.Link, role.LinkVisited):
        palette.setColor(each, accent(palette))
    for each in (role.Text, role.WindowText, role.ButtonText, role.ToolTipText):
        palette.setColor(each, text)
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#80848b"))
    return palette


def apply(name: str) -> None:
    QApplication.setPalette(QPalette())
    QApplication.styleHints().setColorScheme(SCHEMES[name])
    is_dark = QApplication.palette().color(QPalette.ColorRole.Base).lightness() < 128
    wants_contrast = (
        name == "system" and system_wants_contrast() and not is_high_contrast(QApplication.palette())
    )
    if name == "contrast" or wants_contrast:
        QApplication.setPalette(_palette("contrast" if is_dark or name == "contrast" else "light contrast"))
    elif name in _COLOURS and is_dark != (name == "dark"):
        QApplication.setPalette(_palette(name))
    # Qt's own style would lose an empty box against a dark window.
    boxes = QApplication.palette()
    if boxes.base().color().lightness() < 128:
        boxes.setColor(
            QPalette.ColorRole.Base,
            max(boxes.window().color().lighter(190), QColor("#505050"), key=QColor.lightness),
        )
    QApplication.setPalette(boxes, "QCheckBox")  # type: ignore[arg-type]
    # Nor does it give a text box an edge that shows in high contrast.
    if isinstance(application := QApplication.instance(), QApplication):
        wanted = _EDGES if is_high_contrast(QApplication.palette()) else ""
        if wanted != application.styleSheet():
            application.setStyleSheet(wanted)
    # Tooltips have a palette of their own.
    QToolTip.setPalette(QApplication.palette())
