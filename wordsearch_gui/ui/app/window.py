"""The main window. It only wires its parts together."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget, QTabWidget, QWidget

from wordsearch_gui.ui.app import menus
from wordsearch_gui.ui.app.actions import Actions
from wordsearch_gui.ui.app.start_screen import StartScreen
from wordsearch_gui.ui.app.status_bar import StatusBar
from wordsearch_gui.ui.board.board import Board
from wordsearch_gui.ui.board.doubt_bar import DoubtBar
from wordsearch_gui.ui.board.edit_commands import EditCommands
from wordsearch_gui.ui.board.page_chooser import PageChooser
from wordsearch_gui.ui.files.clipping import can_drop
from wordsearch_gui.ui.files.file_commands import FileCommands
from wordsearch_gui.ui.files.output_commands import OutputCommands
from wordsearch_gui.ui.files.recovery import Recovery
from wordsearch_gui.ui.files.save_commands import SaveCommands, display_name
from wordsearch_gui.ui.kit import appearance
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.widgets import column
from wordsearch_gui.ui.panels.check import CheckPanel
from wordsearch_gui.ui.panels.discover import DiscoverPanel
from wordsearch_gui.ui.panels.leftover import LeftoverPanel
from wordsearch_gui.ui.panels.word_panel import WordPanel
from wordsearch_gui.ui.state.document import Document, Reveal
from wordsearch_gui.ui.state.settings import Settings


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.settings = Settings()
        self.document = Document(self)
        self._restore_choices()
        self.banner = Banner()
        self.board = Board(self.document)
        self.grid = self.board.grid
        self.doubts = DoubtBar(self.document, self.grid)
        self.words = WordPanel(self.document)
        self.status = StatusBar(self.document)
        self.saves = SaveCommands(self, self.document, self.settings, self.banner)
        self.files = FileCommands(self, self.document, self.settings, self.banner, self.saves)
        self.output = OutputCommands(self, self.document, self.settings, self.banner)
        self.editing = EditCommands(self, self.document, self.grid, self.banner)
        self.recovery = Recovery(self.document, self)
        self.page_chooser = PageChooser(self.document, self.files.turn_to)
        self.check = CheckPanel(self.document, self.settings)
        self.discover = DiscoverPanel(self.document, self.settings, self.files.ask_for_file)
        self.leftover = LeftoverPanel(self.document)
        self.panels = QTabWidget(documentMode=True)
        self.panels.setAccessibleName("Panels")
        for name, panel in (
            ("Words", self.words),
            ("Check", self.check),
            ("Discover", self.discover),
            ("Leftover", self.leftover),
        ):
            self.panels.addTab(panel, name)
        self.commands = Actions(self.document, self)
        menus.build(self)
        beginnings = [self.commands[name] for name in ("Open", "Paste Puzzle", "New Puzzle")]
        self.start_screen = StartScreen(self.settings, beginnings, self.files.open_path)
        self._lay_out()
        self.setAcceptDrops(True)
        self._connect()
        self._follow_document()

    def _connect(self) -> None:
        self.grid.zoomed.connect(self.status.show_zoom)
        self.grid.cursor_moved.connect(self.status.show_cell)
        self.words.table.removal_wanted.connect(self.editing.remove_words)
        self.words.table.doubleClicked.connect(self.editing.rename_word)
        self.saves.done.connect(self.status.notice)
        self.output.done.connect(self.status.notice)
        self.check.told.connect(self.status.notice)
        self.check.finding_changed.connect(self.commands.refresh)
        self.recovery.failed.connect(self.banner.complain)
        self.recovery.restored.connect(self.banner.tell)
        self.document.changed.connect(self._follow_document)
        self.document.saved.connect(self._follow_document)
        self.document.opened.connect(self._take_focus)

    def start(self, name: str | None, wrap: bool | None, loose: bool | None, word_list: str | None) -> None:
        """Opens what was asked for, or else the work that a crash left unsaved."""
        if name is None:
            self.recovery.restore()
            return
        self.files.open_path(name, wrap, loose, word_list)
        if self.recovery.has_orphans:
            self.document.opened.connect(self._offer_recovery, Qt.ConnectionType.SingleShotConnection)

    def _offer_recovery(self) -> None:
        def recover() -> None:
            if self.saves.may_leave():
                self.recovery.restore()

        self.banner.tell(
            "There is unsaved work from a window that did not close properly.", ("Recover", recover)
        )

    def show_panel(self, panel: QWidget) -> None:
        self.panels.setCurrentWidget(panel)
        panel.setFocus()

    def _take_focus(self) -> None:
        # Any other panel but Check would give the new puzzle's answers away.
        if self.panels.currentWidget() is not self.check or self.document.reveal is not Reveal.ALL:
            self.panels.setCurrentWidget(self.words)
        sheet = self.document.sheet
        listed = sheet and sheet.words and not self.document.doubtful
        (self.panels.currentWidget() if listed else self.board).setFocus()

    def _restore_choices(self) -> None:
        if (scheme := self.settings.get("appearance", "system")) != "system" and scheme in appearance.SCHEMES:
            appearance.apply(scheme)
        if (reveal := self.settings.get("reveal", "")) in tuple(Reveal):
            self.document.set_reveal(Reveal(reveal))

    def _lay_out(self) -> None:
        self._splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self._splitter.addWidget(self.board)
        self._splitter.addWidget(self.panels)
        self.panels.setMinimumWidth(self.fontMetrics().averageCharWidth() * 56)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.start_screen)
        self._pages.addWidget(self._splitter)
        centre = QWidget()
        centre.setLayout(column(self.banner, self.page_chooser, self._pages, self.doubts, spacing=0))
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        if not self.restoreGeometry(self.settings.get_state("geometry")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1140, 780)))
        if not self._splitter.restoreState(self.settings.get_state("splitter")):
            self._splitter.setSizes([self.width() - 420, 420])

    def _follow_document(self) -> None:
        reading = self.document.reading
        self._pages.setCurrentWidget(self._splitter if reading else self.start_screen)
        name = display_name(reading).replace("[*]", "[*][*]") if reading else ""
        self.setWindowTitle(f"{name}[*] – WordSearch" if reading else "WordSearch[*]")
        self.setWindowModified(self.document.modified)

    def back_out(self) -> None:
        """What Escape does: the first of these that applies."""
        if self.document.worker.shown_job:
            self.document.worker.cancel_shown()
        elif self.words.find_box.text():
            self.words.find_box.clear()
        elif self.document.selection or self.document.spotlight:
            self.document.select(())
        else:
            self.banner.hide()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(can_drop(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.files.open_mime(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.saves.may_leave():
            event.ignore()
            return
        self.document.close()
        self.shut_down()

    def shut_down(self) -> None:
        """Also after a signal, when nobody can be asked: edits then stay in their recovery copy."""
        self.settings.put_state("geometry", self.saveGeometry())
        self.settings.put_state("splitter", self._splitter.saveState())
        self.files.watch.stop()
        self.recovery.keep()
        self.document.worker.shut_down()
