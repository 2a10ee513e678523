"""The main window. It only wires its parts together."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from wordsearch_gui.ui.app import menus
from wordsearch_gui.ui.app.messages import Messages
from wordsearch_gui.ui.app.start_screen import StartScreen
from wordsearch_gui.ui.app.tool_bar import ToolBar
from wordsearch_gui.ui.app.workspace import Workspace
from wordsearch_gui.ui.board.page_chooser import PageChooser
from wordsearch_gui.ui.files.clipping import can_drop
from wordsearch_gui.ui.kit.text_keys import TextKeys
from wordsearch_gui.ui.kit.widgets import column
from wordsearch_gui.ui.state.view import Mode

_LONGEST_TITLE = 80


class MainWindow(Workspace):
    def __init__(self) -> None:
        super().__init__()
        self._quitting = False
        menus.build(self)
        self.addToolBar(ToolBar(self.commands, self.view))
        turns = self.commands["previous-puzzle"], self.commands["next-puzzle"]
        book_edits = [
            self.commands[id] for id in ("move-earlier", "move-later", "add-puzzles", "remove-puzzle")
        ]
        self.page_chooser = PageChooser(self.document, *turns, book_edits)
        self.start_screen = StartScreen(self.settings)
        self.start_screen.command_wanted.connect(self._begin)
        self.start_screen.theme_wanted.connect(self.games.new_game)
        self.start_screen.file_wanted.connect(self.files.open_path)
        self._lay_out()
        self.setAcceptDrops(True)
        TextKeys(self)
        self._connect()
        self._follow_mode()
        self._follow_document()

    def _connect(self) -> None:
        self.grid.zoomed.connect(self.status.show_zoom)
        self.words.table.removal_wanted.connect(self.editing.remove_words)
        self.words.table.doubleClicked.connect(self.editing.edit_word)
        messages = Messages(self.document, self.banner, self.status)
        for success in (self.saves.done, self.output.done, self.making.done, self.check.told):
            success.connect(messages.report)
        self.output.check_wanted.connect(partial(self.show_panel, self.check))
        self.making.action_wanted.connect(lambda id: self.commands[id].trigger())
        self.check.finding_changed.connect(self.commands.refresh)
        self.board.tools.by_mode[Mode.SOLVE].search_wanted.connect(self._start_finding)
        self.play.next_wanted.connect(self.games.next_puzzle)
        self.view.play.shelf.failed.connect(self.banner.complain)
        self.view.mode_changed.connect(self._follow_mode)
        self.recovery.failed.connect(partial(self.banner.complain, lasts=lambda: self.document.modified))
        self.recovery.restored.connect(self._tell_of_recovery)
        self.document.changed.connect(self._follow_document)
        self.document.saved.connect(self._follow_document)
        self.document.turned.connect(self._show_words)
        self.document.opened.connect(self._take_focus)
        self.output.exported.connect(self._go_on_quitting)
        for signal in (self.document.worker.failed, self.document.worker.cancelled_by_user):
            signal.connect(self._stay)

    def start(self, name: str | None, wrap: bool | None, loose: bool | None, word_list: str | None) -> None:
        """Opens what was asked for, or else the work that a crash left unsaved."""
        if name is None:
            self.recovery.restore()
            return
        self.files.open_path(name, wrap, loose, word_list)
        if self.recovery.look_for_copies():
            offer = partial(
                self._tell_of_recovery, "There is unsaved work from a window that did not close properly."
            )
            self.document.opened.connect(offer, Qt.ConnectionType.SingleShotConnection)

    def _tell_of_recovery(self, text: str) -> None:
        if self.recovery.waiting:
            self.banner.tell(text, ("Recover", self.recover), lasts=lambda: self.recovery.waiting)
        else:
            self.banner.tell(text)
        self.commands.refresh()

    def _show_words(self) -> None:
        if self.panels.currentWidget() is not self.check:
            self.panels.setCurrentWidget(self.words)

    def _take_focus(self) -> None:
        sheet = self.document.sheet
        listed = sheet and sheet.words and not self.document.doubtful and self.view.mode is Mode.SOLVE
        (self.panels.currentWidget() if listed else self.board).setFocus()

    def _begin(self, id: str) -> None:
        """The start screen has these two under Solve."""
        self.view.expect(Mode.SOLVE if id in ("open", "paste-puzzle") else None)
        self.commands[id].trigger()

    def _start_finding(self, typed: str) -> None:
        self.show_panel(self.words)
        self.words.start_finding(typed)

    def _follow_mode(self) -> None:
        self._beside.setCurrentWidget(self.play if self.view.mode is Mode.PLAY else self.panels)
        if self.document.sheet:
            self.board.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange:
            self.view.play.attend(self.isActiveWindow())
        super().changeEvent(event)

    def _lay_out(self) -> None:
        self._splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self._splitter.addWidget(self.board)
        self._beside = QStackedWidget()
        self._beside.addWidget(self.panels)
        self._beside.addWidget(self.play)
        self._splitter.addWidget(self._beside)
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
        sheet, origin = self.document.sheet, self.document.origin
        title = sheet.title[:_LONGEST_TITLE] if sheet and sheet.title and not origin.file else origin.name
        is_open, name = sheet is not None, title.replace("[*]", "[*][*]")
        self._pages.setCurrentWidget(self._splitter if is_open else self.start_screen)
        self.setWindowTitle(f"{name}[*] – WordSearch" if is_open else "WordSearch[*]")
        self.setWindowModified(self.document.modified)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(can_drop(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.files.open_mime(event.mimeData())

    def _go_on_quitting(self) -> None:
        if self._quitting:
            self.close()

    def _stay(self) -> None:
        self._quitting = False

    def closeEvent(self, event: QCloseEvent) -> None:
        self._quitting = self.document.worker.is_writing
        if self._quitting:
            promise = "WordSearch will quit when the export is finished."
            worker = self.document.worker
            self.banner.tell(promise, ("Stay Open", self._stay), lasts=lambda: worker.is_writing)
            event.ignore()
            return
        if not self.saves.may_leave():
            event.ignore()
            return
        self.document.close()
        self.shut_down()

    def shut_down(self) -> None:
        """Also after a signal, when nobody can be asked: edits then stay in their recovery copy."""
        self.settings.put_state("geometry", self.saveGeometry())
        self.settings.put_state("splitter", self._splitter.saveState())
        # Or else its panel would put it out while the actions are being destroyed.
        self.view.show(None)
        self.view.play.follow(playing=False)
        self.files.watch.stop()
        self.recovery.shut_down()
        self.document.worker.shut_down()
