"""Builds the main window into its frame. It only wires the parts together."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QSplitter

from wordsearch_gui.core.language import Language
from wordsearch_gui.core.messages import sentences, tr
from wordsearch_gui.core.rules import RuleChanges
from wordsearch_gui.ui.app import menus
from wordsearch_gui.ui.app.frame import Frame
from wordsearch_gui.ui.app.messages import Messages
from wordsearch_gui.ui.app.tool_bar import ToolBar
from wordsearch_gui.ui.app.workspace import Workspace
from wordsearch_gui.ui.board.page_chooser import PageChooser
from wordsearch_gui.ui.kit.text_keys import TextKeys
from wordsearch_gui.ui.state import drafts
from wordsearch_gui.ui.state.view import Mode

_LONGEST_TITLE = 80
_LIST_WIDTH, _NARROWEST_LIST = 420, 240
# The most of the window that the list takes. A player needs large letters more than a wide list.
_LIST_SHARE, _SHARE_IN_PLAY = 0.42, 0.36


class MainWindow(Workspace):
    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._quitting = False
        menus.build(self)
        frame.addToolBar(ToolBar(self.commands, self.view))
        turns = self.commands["previous-puzzle"], self.commands["next-puzzle"]
        book_edits = [
            self.commands[id] for id in ("move-earlier", "move-later", "add-puzzles", "remove-puzzle")
        ]
        self.page_chooser = PageChooser(self.document, *turns, book_edits)
        self._lay_out()
        TextKeys(frame)
        self._connect_frame()
        self._connect()
        self._follow_mode()

    def _connect_frame(self) -> None:
        frame = self.frame
        frame.may_close = self._may_close
        frame.dropped.connect(self.files.open_mime)
        frame.activation_changed.connect(self.view.play.attend)
        self.view.play.attend(frame.isActiveWindow())
        frame.command_wanted.connect(lambda id: self.commands[id].trigger())
        frame.file_wanted.connect(self.files.open_path)

    def _connect(self) -> None:
        self.grid.zoomed.connect(self.status.show_zoom)
        self.words.table.removal_wanted.connect(self.editing.remove_words)
        self.words.table.doubleClicked.connect(self.editing.edit_word)
        messages = Messages(self.view, self.banner, self.status)
        for success in (self.saves.done, self.output.done, self.check.told):
            success.connect(messages.report)
        self.output.check_wanted.connect(partial(self.show_panel, self.check))
        self.check.finding_changed.connect(self.commands.refresh)
        self.board.tools.by_mode[Mode.SOLVE].search_wanted.connect(self._start_finding)
        self.board.tools.edit.move_wanted.connect(self.rearranging.move)
        self.play.next_wanted.connect(self.games.next_puzzle)
        self.view.play.failed.connect(self.banner.complain)
        self.view.mode_changed.connect(self._follow_mode)
        self.recovery.failed.connect(partial(self.banner.complain, lasts=lambda: self.document.modified))
        self.recovery.restored.connect(self._tell_of_recovery)
        self.document.changed.connect(self._follow_document)
        self.document.saved.connect(self._follow_document)
        self.document.ordered.connect(self._follow_document)
        self.document.turned.connect(self._show_words)
        self.document.opened.connect(self._take_focus)
        self.output.exported.connect(self._go_on_quitting)
        for signal in (self.document.worker.failed, self.document.worker.cancelled_by_user):
            signal.connect(self._stay)

    def start(
        self,
        name: str | None = None,
        rules: RuleChanges | None = None,
        word_list: str | None = None,
        language: Language | None = None,
    ) -> None:
        """Opens what was asked for, or else the work that a crash left unsaved."""
        self.left_draft, copies = drafts.waiting(), self.recovery.look_for_copies()
        if name is None and copies:
            self.recovery.restore()
        elif name is None:
            self._tell_of_recovery("")
        else:
            self.files.open_path(name, rules, word_list, language)
            text = tr("There is unsaved work from a window that did not close properly.") if copies else ""
            offer = partial(self._tell_of_recovery, text)
            self.document.opened.connect(offer, Qt.ConnectionType.SingleShotConnection)

    def _tell_of_recovery(self, text: str) -> None:
        if self.left_draft:
            text = sentences(
                [text, tr("What you were typing in {dialog} has been kept.", dialog=self.left_draft.value)]
            )
        if self.can_recover():
            self.banner.tell(text, (tr("Recover"), self.recover), lasts=self.can_recover)
        elif text:
            self.banner.tell(text)
        self.commands.refresh()

    def _show_words(self) -> None:
        if self.panels.currentWidget() is not self.check:
            self.panels.setCurrentWidget(self.words)

    def _take_focus(self) -> None:
        sheet = self.document.sheet
        listed = sheet and sheet.words and not self.document.doubtful and self.view.mode is Mode.SOLVE
        (self.shown_make or (self.panels.currentWidget() if listed else self.board)).setFocus()

    def _start_finding(self, typed: str) -> None:
        self.show_panel(self.words)
        self.words.start_finding(typed)

    def _follow_mode(self) -> None:
        self.beside.setCurrentWidget(self.play if self.view.mode is Mode.PLAY else self.panels)
        self._share_width()
        self._follow_document()
        if self.document.sheet:
            (self.shown_make or self.board).setFocus()

    def _build_make(self) -> None:
        """On first use, since it loads the list reader and the pages."""
        from wordsearch_gui.ui.make.workspace import MakeWorkspace, Services

        actions = {id: self.commands[id] for id in ("shuffle", "turn-word", "pinned")}
        services = Services(
            self.settings, self.chooser, self.banner, self.output, self.board.tools.edit, actions
        )
        self.make = MakeWorkspace(self.view, services)
        self.frame.pages.addWidget(self.make)
        self.make.step_changed.connect(self._follow_document)
        self.make.check_wanted.connect(self._check_puzzle)

    def _check_puzzle(self, page: int) -> None:
        self.view.set_mode(Mode.EDIT)
        self.document.turn_to(page)
        self.show_panel(self.check)

    def _lay_out(self) -> None:
        self._splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self._splitter.addWidget(self.board)
        self.beside.addWidget(self.panels)
        self.beside.addWidget(self.play)
        self._splitter.addWidget(self.beside)
        self._splitter.splitterMoved.connect(self._note_list_width)
        self._splitter.installEventFilter(self)
        # Its panels scroll or elide before the grid gives way.
        self.beside.setMinimumWidth(_NARROWEST_LIST)
        self._list_width = self.settings.get("list-width", _LIST_WIDTH)
        self.frame.pages.addWidget(self._splitter)
        self.frame.contents.insertWidget(0, self.banner)
        self.frame.contents.insertWidget(1, self.page_chooser)
        self.frame.contents.addWidget(self.doubts)
        self.status.setFixedHeight(self.frame.statusBar().height())
        self.frame.setStatusBar(self.status)

    def _note_list_width(self) -> None:
        self._list_width = self.beside.width()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._share_width()
        return False

    def _share_width(self) -> None:
        """The grid comes first: the list has the width that it was given, but only up to its share."""
        whole, share = self._splitter.width(), _SHARE_IN_PLAY if self.view.mode is Mode.PLAY else _LIST_SHARE
        width = min(self._list_width, round(whole * share))
        self._splitter.setSizes([whole - width, width])

    def _follow_document(self) -> None:
        sheet, origin = self.document.sheet, self.document.origin
        title = sheet.title[:_LONGEST_TITLE] if sheet and sheet.title and not origin.file else origin.name
        is_open, name = sheet is not None, title.replace("[*]", "[*][*]")
        if is_open and self.view.mode is Mode.MAKE and not self.make:
            self._build_make()
        make = self.shown_make
        self.frame.pages.setCurrentWidget((make or self._splitter) if is_open else self.frame.start_screen)
        self.page_chooser.editing.setVisible(self.view.mode is Mode.EDIT)
        self.page_chooser.put_away(bool(make and make.is_handing_out))
        self.frame.setWindowTitle(f"{name}[*] – WordSearch" if is_open else "WordSearch[*]")
        self.frame.setWindowModified(self.document.modified)

    def _go_on_quitting(self) -> None:
        if self._quitting:
            self.frame.close()

    def _stay(self) -> None:
        """Also leaves the blank page, if the file that was to open has not."""
        self._quitting = False
        self._follow_document()

    def _may_close(self) -> bool:
        self._quitting = self.document.worker.is_writing
        if self._quitting:
            promise = tr("WordSearch will quit when the export is finished.")
            worker = self.document.worker
            self.banner.tell(promise, (tr("Stay Open"), self._stay), lasts=lambda: worker.is_writing)
            return False
        if not self.saves.may_leave():
            return False
        self.document.close()
        self.shut_down()
        return True

    def shut_down(self) -> None:
        """Also after a signal, when nobody can be asked: edits then stay in their recovery copy."""
        self.settings.put_state("geometry", self.frame.saveGeometry())
        self.settings.put("list-width", self._list_width)
        # Or else its panel would put it out while the actions are being destroyed.
        self.view.show(None)
        self.view.play.follow(playing=False)
        self.reloader.watch.stop()
        if self.make:
            self.make.shut_down()
        self.recovery.shut_down()
        self.document.worker.shut_down()
