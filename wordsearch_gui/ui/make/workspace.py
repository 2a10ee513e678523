"""Make: the list at the left, the page in the middle, and the choices or Hand Out at the right."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QProgressBar, QSizePolicy, QStackedWidget, QWidget

from wordsearch_gui.core.errors import InputError
from wordsearch_gui.core.messages import as_sentence, sentences, tr, tr_count
from wordsearch_gui.core.recipe import fresh_seed
from wordsearch_gui.core.sheet import Sheet
from wordsearch_gui.importers.lists import Fault
from wordsearch_gui.render.content.paper import A4
from wordsearch_gui.ui.board.edit_tool import EditTool
from wordsearch_gui.ui.files.opening.chooser import FileChooser
from wordsearch_gui.ui.files.opening.failures import cannot_make
from wordsearch_gui.ui.files.output.output_commands import OutputCommands
from wordsearch_gui.ui.files.output.page_check import PageCheck
from wordsearch_gui.ui.kit import dialogs
from wordsearch_gui.ui.kit.banner import Banner
from wordsearch_gui.ui.kit.flat import FlatButton, Tool
from wordsearch_gui.ui.kit.text_keys import TextKeys
from wordsearch_gui.ui.kit.widgets import column, label, line_unit, row, scrolling
from wordsearch_gui.ui.make.choices import Choices
from wordsearch_gui.ui.make.hand_out import PRINT, TRY, HandOut
from wordsearch_gui.ui.make.list_pane import ListPane
from wordsearch_gui.ui.make.making import Making
from wordsearch_gui.ui.make.page_view import PageView
from wordsearch_gui.ui.make.proofs import Proofs, own_pages
from wordsearch_gui.ui.state.block_list import blocked_words
from wordsearch_gui.ui.state.settings import Settings
from wordsearch_gui.ui.state.view import Mode, View

_PATIENCE_MS = 400
# The width of each side: its share of the whole, and the most in lines of text.
_LIST_WIDTH, _CHOICES_WIDTH = (0.31, 24), (0.29, 16)
_TOOLS = {"shuffle": "shuffle", "turn-word": "turn", "pinned": "pin"}


class Services(NamedTuple):
    """What Make uses of the window. `actions` are by their ids."""

    settings: Settings
    chooser: FileChooser
    banner: Banner
    output: OutputCommands
    tool: EditTool
    actions: Mapping[str, QAction]


class MakeWorkspace(QWidget):
    """`step_changed` says that Hand Out has begun or ended."""

    step_changed, check_wanted = Signal(), Signal(int)

    def __init__(self, view: View, services: Services) -> None:
        super().__init__()
        self._view, self._document, self._output = view, view.document, services.output
        self.is_handing_out = False
        # A way out that was chosen before its pages were ready.
        self._awaited = ""
        self.making, self.proofs = (making := Making(view, services.settings)), Proofs(self)
        self.list = ListPane(making, services.chooser, services.banner)
        self.page, self.notice = PageView(view, services.tool), Banner(dismissible=False, stacked=True)
        self.check = PageCheck(blocked_words(services.settings))
        self.choices = Choices(making, services.settings, services.chooser, services.banner.complain)
        self.hand_out = HandOut(making, services.settings, lambda: self._document.page_count)
        self._lay_out(services.actions)
        TextKeys(self)
        self.setFocusProxy(self.list)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: self._busy.setVisible(not self.settled))
        for worker in (making.worker, self.proofs.worker, self.check.worker):
            worker.changed.connect(self._follow_work)
        for signal in (
            making.finished,
            self._document.changed,
            view.mode_changed,
            self.hand_out.scope_changed,
        ):
            signal.connect(self._show_pages)
        for signal in (self._document.opened, view.mode_changed):
            signal.connect(partial(self.show_step, False))
        self.proofs.ready.connect(self._show_proofs)
        self.hand_out.wanted.connect(self._go_out)
        self.check.check_wanted.connect(self.check_wanted)

    def _lay_out(self, actions: Mapping[str, QAction]) -> None:
        self.answers, self.summary = QCheckBox(tr("Answers")), label()
        self.answers.setChecked(True)
        self.answers.toggled.connect(self.page.show_answers)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._busy = QProgressBar(maximum=0, textVisible=False)
        self._busy.setAccessibleName(tr("Making the puzzle"))
        self._busy.setFixedSize(60, 8)
        self._busy.hide()
        self.page.addActions([actions[id] for id in _TOOLS])
        self.page.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._tools = QWidget()
        self._tools.setLayout(
            row(self.answers, *(Tool(actions[id], icon, named=True) for id, icon in _TOOLS.items()))
        )
        self.back_button = FlatButton(tr("Back to the List"), "previous")
        self.back_button.clicked.connect(lambda: self.show_step(False))
        self.back_button.hide()
        self.hand_out_button = FlatButton(tr("Hand Out"), "print", strong=True)
        self.hand_out_button.clicked.connect(lambda: self.begin_handing_out())
        (first := QWidget()).setLayout(column(scrolling(self.choices), self.hand_out_button, spacing=8))
        self._side = QStackedWidget()
        self._side.addWidget(first)
        self._side.addWidget(self.hand_out)
        (under := row(self._tools, self.back_button, self.summary, self._busy)).setStretch(2, 1)
        (middle := column(self.check, self.page, self.notice, under, spacing=4)).setStretch(1, 1)
        (whole := row(self.list, middle, self._side, margin=8)).setStretch(1, 1)
        whole.setSpacing(10)
        whole.setSizeConstraint(whole.SizeConstraint.SetNoConstraint)
        self.setLayout(whole)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for side, (share, lines) in ((self.list, _LIST_WIDTH), (self._side, _CHOICES_WIDTH)):
            side.setFixedWidth(min(round(share * self.width()), lines * line_unit(self)))

    @property
    def settled(self) -> bool:
        return self.making.settled and self.proofs.worker.idle and self.check.worker.idle

    def _follow_work(self) -> None:
        self._busy.hide()
        self._patience.start()

    def shuffle(self) -> None:
        """Every puzzle gets a new grid."""
        order = self.making.order
        self.making.ask(replace(order, recipe=replace(order.recipe, seed=fresh_seed())))

    def begin_handing_out(self) -> None:
        unfit = next((each for each in self.making.findings if each.fault is Fault.UNFIT), None)
        question = tr("Hand it out as it is?")
        if not unfit or dialogs.ask(self, question, as_sentence(unfit.message), tr("Hand Out")):
            self.show_step(True)

    def show_step(self, handing_out: bool) -> None:
        if handing_out == self.is_handing_out:
            return
        self.is_handing_out, self._awaited = handing_out, ""
        for widget in (self.list, self._tools):
            widget.setVisible(not handing_out)
        self.back_button.setVisible(handing_out)
        self.check.hide()
        self._side.setCurrentIndex(handing_out)
        self.page.verticalScrollBar().setValue(0)
        self.page.show_answers(self.answers.isChecked() and not handing_out)
        self.hand_out.follow()
        (
            next(each for each in self.hand_out.ways_out.values() if each.isVisibleTo(self))
            if handing_out
            else self.list
        ).setFocus()
        self._show_pages()
        self.step_changed.emit()

    @property
    def _sheets(self) -> dict[int, Sheet]:
        """Those that are handed out, by their places in the book."""
        sheets = dict(enumerate(self._document.book.sheets if self._document.book else ()))
        page = self._document.page
        return {page: sheets[page]} if self.hand_out.alone else sheets

    def _tell_of_making(self) -> None:
        making = self.making
        if making.error:
            self.notice.complain(cannot_make(making.error))
        elif making.notes:
            self.notice.tell(sentences(making.notes))
        elif guessed := making.guessed:
            use = partial(making.ask, replace(making.order, language=guessed))
            text = tr("These words seem to be in another language: {language}.", language=guessed.name)
            self.notice.tell(text, (tr("Use That Language"), use))
        else:
            self.notice.hide()

    def _show_pages(self) -> None:
        if self._view.mode is not Mode.MAKE or not (sheet := self._document.sheet):
            return
        self._tell_of_making()
        self.hand_out_button.setEnabled(bool(sheet.words) and not self.making.error)
        self._tools.setEnabled(bool(sheet.words))
        self.page.hint = tr("Your page appears here as you type.")
        try:
            if not sheet.words:
                self.summary.clear()
                self.page.show_pages([], A4)
            elif self.is_handing_out and self.making.error:
                self._show_proofs()
            elif self.is_handing_out and self.making.settled:
                self.check.look_at(self._sheets)
                self.proofs.lay_out(list(self._sheets.values()), self.making.options, self.making.kind)
            elif not self.is_handing_out and (answer := self._document.answer):
                self.summary.setText(f"{sheet.grid.height} \N{MULTIPLICATION SIGN} {sheet.grid.width}")
                self.page.show_pages(own_pages(answer, options := self.making.options), options.paper)
        except InputError as error:
            self._refuse(error)

    def _refuse(self, error: InputError) -> None:
        self.page.hint = tr("There are no pages: {cause}.", cause=error.cause)
        self.page.show_pages([], A4)
        self.summary.clear()

    def _show_proofs(self) -> None:
        error, awaited, self._awaited = self.making.error or self.proofs.error, self._awaited, ""
        for button in self.hand_out.ways_out.values():
            button.setEnabled(not error)
        if not self.is_handing_out:
            return
        if error:
            self._refuse(error)
            self.notice.hide()
        elif pages := self.proofs.pages:
            self.page.show_pages(pages.drawables, pages.options.paper)
            self.summary.setText(tr_count("{count:,} page", "{count:,} pages", len(pages.drawables)))
            if pages.cautions:
                self.notice.tell(sentences(pages.cautions))
            if awaited:
                self._go_out(awaited)

    def _go_out(self, way: str) -> None:
        """A click that comes before the pages are ready takes effect when they are."""
        if not (self.making.settled and (pages := self.proofs.pages)):
            self._awaited = way
        elif way == PRINT:
            self._output.print_pages(pages)
        elif way == TRY:
            self._output.try_game(pages)
        else:
            self._output.save_pages(pages, way, pages.title)

    def shut_down(self) -> None:
        self.making.shut_down()
        self.proofs.worker.shut_down()
        self.check.worker.shut_down()
