"""The parts of the main window, for the menus to act on."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from wordsearch_gui.core.messages import tr
from wordsearch_gui.ui.app.actions import Actions
from wordsearch_gui.ui.app.frame import Frame
from wordsearch_gui.ui.app.status_bar import StatusBar
from wordsearch_gui.ui.board.board import Board
from wordsearch_gui.ui.board.doubt_bar import DoubtBar
from wordsearch_gui.ui.board.edit_commands import EditCommands
from wordsearch_gui.ui.board.rearrange_commands import RearrangeCommands
from wordsearch_gui.ui.files.keeping.recovery import Recovery
from wordsearch_gui.ui.files.keeping.save_commands import SaveCommands
from wordsearch_gui.ui.files.opening.additions import Additions
from wordsearch_gui.ui.files.opening.announcer import Announcer
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.files.opening.corrections import Corrections
from wordsearch_gui.ui.files.opening.failures import Failures
from wordsearch_gui.ui.files.opening.file_commands import FileCommands
from wordsearch_gui.ui.files.opening.list_commands import ListCommands
from wordsearch_gui.ui.files.opening.reloading import Reloader
from wordsearch_gui.ui.files.output.output_commands import OutputCommands
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.make.commands import MakeCommands
from wordsearch_gui.ui.play.commands import GameCommands
from wordsearch_gui.ui.play.panel import PlayPanel
from wordsearch_gui.ui.play.stuck import StuckCommands
from wordsearch_gui.ui.solve.check import CheckPanel
from wordsearch_gui.ui.solve.discover import DiscoverPanel
from wordsearch_gui.ui.solve.leftover import LeftoverPanel
from wordsearch_gui.ui.solve.tabs import PanelTabs
from wordsearch_gui.ui.solve.word_panel import WordPanel
from wordsearch_gui.ui.state import drafts
from wordsearch_gui.ui.state.document import Document
from wordsearch_gui.ui.state.drafts import Kind
from wordsearch_gui.ui.state.view import Mode, View

if TYPE_CHECKING:
    from wordsearch_gui.ui.make.workspace import MakeWorkspace
    from wordsearch_gui.ui.solve.proposal import ProposalPanel


class Workspace(QObject):
    language_chosen = Signal()

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self.frame, self.settings = frame, frame.settings
        self.document = Document(self)
        self.view = View(self.document)
        self.banner = Banner()
        self.board = Board(self.view)
        self.grid = self.board.grid
        self.doubts = DoubtBar(self.view, self.board.tools.typist)
        self.words = WordPanel(self.view)
        self.status = StatusBar(self.view)
        self.saves = SaveCommands(frame, self.document, self.settings, self.banner)
        self._add_file_commands()
        self.output = OutputCommands(frame, self.view, self.settings, self.banner)
        self.rearranging = RearrangeCommands(self.view, self.settings, self.banner)
        self.editing = EditCommands(self.board, self.view, self.banner, self.rearranging)
        self.recovery = Recovery(self.document, self)
        self.proposal: ProposalPanel | None = None
        self.menu_entries: dict[QMenu, list[QAction]] = {}
        self.left_draft: Kind | None = None
        self.check = CheckPanel(self.view, self.settings)
        self.discover = DiscoverPanel(self.view, self.settings, self.chooser)
        self.leftover = LeftoverPanel(self.view)
        self.making = MakeCommands(self.view, self.settings, self.saves.may_leave)
        self.make: MakeWorkspace | None = None
        self.panels = PanelTabs(self.words, self.check, self.discover, self.leftover)
        self.play = PlayPanel(self.view, self.settings)
        self.beside = QStackedWidget()
        self.games = GameCommands(frame, self.view, self.settings, self.saves.may_leave, self.check.blocked)
        self.stuck = StuckCommands(frame, self.view, self.files, self.banner)
        self.commands = Actions(self.view, self)
        self.failures.making_wanted.connect(self.making.take_list)

    def _add_file_commands(self) -> None:
        frame, document, banner, may_leave = self.frame, self.document, self.banner, self.saves.may_leave
        self.chooser = FileChooser(frame, self.settings)
        announcer = Announcer(
            self.view,
            banner,
            lambda: self.corrections.review_offer(),
            lambda: self.lists.choose_word_list(),
            lambda path: self.files.open_in_encoding(path),
            self.solve_without_list,
        )
        self.lists: ListCommands = ListCommands(document, banner, announcer, self.chooser)
        self.files = FileCommands(frame, document, self.settings, banner, may_leave, self.lists)
        self.additions = Additions(frame, document, banner, self.chooser)
        self.corrections: Corrections = Corrections(frame, document, may_leave, self.additions, self.lists)
        self.reloader = Reloader(frame, document, banner)
        self.failures = Failures(
            document, banner, self.corrections, self.lists, self.files.open_in_encoding, may_leave
        )
        self.additions.failed.connect(partial(self.failures.report, adds=True))

    @property
    def shown_make(self) -> "MakeWorkspace | None":
        return self.make if self.view.mode is Mode.MAKE else None

    def hand_out(self, otherwise: Callable[[], None]) -> None:
        """Print and Export lead to Hand Out for a book that came from Make, unless it is being played."""
        if self.document.book and self.document.book.order and self.view.mode is not Mode.PLAY:
            self.view.set_mode(Mode.MAKE)
        if make := self.shown_make:
            make.begin_handing_out()
        else:
            otherwise()

    def solve_without_list(self) -> None:
        """Its tab is there for as long as the puzzle has no list."""
        from wordsearch_gui.ui.solve.proposal import ProposalPanel

        self.view.set_mode(Mode.SOLVE)
        self.banner.hide()
        if not self.proposal:
            self.proposal = ProposalPanel(self.view)
            self.document.changed.connect(self._drop_proposal)
        if self.panels.indexOf(self.proposal) < 0:
            self.panels.addTab(self.proposal, tr("Proposal"))
        self.show_panel(self.proposal)

    def _drop_proposal(self) -> None:
        sheet = self.document.sheet
        if self.proposal and (not sheet or sheet.words) and (at := self.panels.indexOf(self.proposal)) >= 0:
            self.panels.setCurrentWidget(self.words)
            self.panels.removeTab(at)

    def shuffle(self) -> None:
        (self.shown_make or self.rearranging).shuffle()

    def show_list(self, shown: bool) -> None:
        self.beside.setVisible(shown)

    def show_panel(self, panel: QWidget) -> None:
        self.show_list(True)
        self.panels.setCurrentWidget(panel)
        panel.setFocus()

    def back_out(self) -> None:
        """What Escape does: the first of these that applies."""
        if self.document.worker.shown_job:
            self.document.worker.cancel_shown()
        elif (make := self.shown_make) and make.is_handing_out:
            make.show_step(False)
        elif self.view.play.stroke:
            self.view.play.trace(None)
        elif self.view.play.chosen:
            self.view.play.choose(None)
        elif self.words.find_box.text():
            self.words.find_box.clear()
        elif self.view.selection or self.view.spotlight:
            self.view.select(())
        elif self.frame.isFullScreen() and self.banner.isHidden():
            self.frame.switch_full_screen()
        else:
            self.banner.hide()

    def recover(self) -> None:
        """Documents come first, since typed text may be meant for one."""
        if self.recovery.look_for_copies():
            if self.saves.may_leave():
                self.recovery.restore()
            return
        match drafts.waiting():
            case Kind.REVIEW:
                self.corrections.recover_review()
            case Kind.WORDS if self.document.sheet:
                self.editing.ask_for_words()
            case Kind() as kind:
                self.making.recover(kind)
        self.commands.refresh()

    def can_recover(self) -> bool:
        self.left_draft = self.left_draft and drafts.waiting()
        return bool(self.recovery.waiting or self.left_draft)
