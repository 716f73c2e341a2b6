"""The New form and the Settings dialog, which share their fields."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QDateTime, Qt, QTime
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateTimeEdit, QListView, QTabWidget, QWidget

from tdapp.common import formats, limits
from tdapp.common.fields import parse
from tdapp.common.i18n import _, pgettext
from tdapp.common.refusal import Refusal
from tdapp.common.text import excerpt
from tdapp.director import library
from tdapp.director.templates import SET_UPS, SetUp, last_time
from tdapp.poker.editions import EDITIONS
from tdapp.sheets.reading import cells, grid, structures
from tdapp.tournament import admission, review, wording
from tdapp.tournament.designer import Design, Wish
from tdapp.tournament.games import FAMILIES, GAMES, Family
from tdapp.tournament.money.terms import Price
from tdapp.tournament.presets import PRESETS, preset
from tdapp.tournament.settings import BETTING, LABELS, Settings, checked_currency
from tdapp.tournament.structure import Structure
from tdapp.tournament.topics.setup import Configure
from tdapp.ui import kit, menus
from tdapp.ui.dialogs import files
from tdapp.ui.dialogs.form import Dialog, Form
from tdapp.ui.dialogs.house_options import house_form
from tdapp.ui.menus import SEPARATOR, Act
from tdapp.ui.money.repricing import Repricing
from tdapp.ui.preferences import Preferences
from tdapp.ui.session import Session
from tdapp.ui.structure import designer, importing, shelves
from tdapp.ui.structure.levels import NOTE, STARTS, Preview

SEAT_COUNTS = {count: str(count) for count in range(limits.FEWEST_SEATS, limits.MOST_SEATS + 1)}


class SettingsForm(Form):
    def __init__(self, settings: Settings, *keys: str, across: int = 2) -> None:
        super().__init__(across)
        self._settings = settings
        self.extend(*keys)

    def extend(self, *keys: str) -> None:
        options, blanks = _options(), _blanks()
        for key in keys:
            title, value = _(LABELS[key]), getattr(self._settings, key)
            if key in options:
                self.choice(key, title, options[key] if value in options[key] else {**options[key], value: ""}, value)
            elif key in blanks:
                self.number(key, title, value, blanks[key])
            elif key == "stack":
                self.text(key, title, formats.number(value), read=cells.chips)
            elif key in ("buy_in", "fee"):
                shown = formats.amount(value, self._settings.currency) if value else ""
                self.text(key, title, shown, _("Free") if key == "buy_in" else _("None"), self._money)
            elif key == "currency":
                self._currency = self.text(key, title, value, read=checked_currency)
            elif key == "starts":
                self._start(title, value)
            elif isinstance(value, bool):
                self.check(key, title, value, span=3)
            else:
                self.text(key, title, value, span=3)

    @property
    def family(self) -> Family:
        """Of the game that is chosen here."""
        return FAMILIES[list(GAMES)[self.widgets["game"].property("currentIndex")]]

    def on_family(self, then: Callable[[Family], object]) -> None:
        """Call that whenever a game of another family is chosen."""
        box, last = self.widgets["game"], self.family
        assert isinstance(box, QComboBox)

        def chosen() -> None:
            nonlocal last
            if last != self.family:
                then(last := self.family)

        box.currentIndexChanged.connect(chosen)

    def offer_seats(self, family: Family, reset: bool = True) -> None:
        """Only the table sizes that the game is played at."""
        for key, usual in (("seats", family.usual_seats), ("final_table", None)):
            if isinstance(box := self.widgets.get(key), QComboBox):
                view, model = box.view(), box.model()
                assert isinstance(view, QListView) and isinstance(model, QStandardItemModel)
                for row, count in enumerate(_options()[key]):
                    view.setRowHidden(row, hidden := count is not None and count not in family.seats)
                    model.item(row).setEnabled(not hidden)
                    if reset and count == usual:
                        box.setCurrentIndex(row)
                if key == "final_table":
                    box.setItemText(0, _("As the TDA advises") if family.by_tda else _("One full table"))

    def take(self, settings: Settings) -> None:
        """Show other settings in the text fields and lists."""
        # The game goes first, since it resets the seats.
        keys = sorted((key for key in self.widgets if key in Settings.model_fields), key=lambda key: key != "game")
        other = SettingsForm(settings, *keys)
        for key in keys:
            shown = "currentIndex" if isinstance(self.widgets[key], QComboBox) else "text"
            self.widgets[key].setProperty(shown, other.widgets[key].property(shown))

    def _money(self, text: str) -> int:
        try:
            currency = checked_currency(self._currency.text())
        except Refusal:
            return 0  # The currency's own field says what is wrong.
        return cells.money(text, currency) if text.strip() else 0

    def _start(self, title: str, value: float | None) -> None:
        planned, when = QCheckBox(), QDateTimeEdit()
        for widget in (planned, when):
            widget.setAccessibleName(title)
        evening = QDateTime(QDateTime.currentDateTime().date(), QTime(19, 0))
        when.setDateTime(evening if value is None else QDateTime.fromSecsSinceEpoch(int(value)))
        when.setDisplayFormat("yyyy-MM-dd HH:mm")
        when.setCalendarPopup(True)
        when.setEnabled(value is not None)
        planned.setChecked(value is not None)
        planned.toggled.connect(when.setEnabled)
        line = kit.row(planned, when, gap=0)
        line.setStretch(1, 1)
        self.add("starts", title, kit.frame(line), lambda: _instant(when) if planned.isChecked() else None)


def _instant(when: QDateTimeEdit) -> float:
    return float(when.dateTime().toSecsSinceEpoch())


def _options() -> dict[str, dict[Any, str]]:
    return {
        "game": {key: _(title) for key, title in GAMES.items()},
        "betting": {key: _(title) for key, title in BETTING.items()},
        "edition": {edition: str(edition) for edition in EDITIONS},
        "seats": SEAT_COUNTS,
        "final_table": {None: _("As the TDA advises"), **{n: _("{n} players").format(n=n) for n in SEAT_COUNTS}},
        "redraw_at": {(): _("None"), (2,): _("At two tables"), (3,): _("At three"), (2, 3): _("At three and two")},
        "move_gap": SEAT_COUNTS,
    }


def _blanks() -> dict[str, str]:
    return {
        "places_paid": _("Not decided"),
        "late_entry_level": _("Until I close it"),
        "reentries": _("Any number"),
        "table_limit": _("No limit"),
    }


def change_settings(session: Session, parent: QWidget, tab: int = 0) -> None:
    groups = {
        _("Game"): ("name", "game", "betting", "edition", "starts", "notes"),
        pgettext("settings", "Entries"): (
            *("stack", "currency", "buy_in", "fee", "places_paid", "reentries"),
            *("late_entry_level", "late_entry_break"),
        ),
        _("Tables"): ("seats", "table_limit", "final_table", "redraw_at", "move_gap"),
    }
    tabs, forms = QTabWidget(), [SettingsForm(session.settings, *keys) for keys in groups.values()]
    for title, form in zip(groups, forms, strict=True):
        form.setContentsMargins(0, 16, 0, 0)
        tabs.addTab(form, title)
    rules = house_form(session.settings.tian_da_keng, 2)
    rules.setContentsMargins(0, 16, 0, 0)
    rules_tab = tabs.addTab(rules, _(LABELS["tian_da_keng"]))

    def follow(family: Family, reset: bool = True) -> None:
        forms[0].widgets["betting"].setEnabled("betting" in family.own_settings)
        tabs.setTabVisible(rules_tab, "tian_da_keng" in family.own_settings)
        forms[-1].offer_seats(family, reset)

    follow(session.settings.family, reset=False)
    forms[0].on_family(follow)
    tabs.setCurrentIndex(tab)
    entries = next(form for form in forms if "buy_in" in form.widgets)

    def price() -> Price:
        typed = entries.values()
        return Price(typed["buy_in"], typed["fee"], session.settings.bounty.amount)

    repricing = Repricing(session.state, entries, price)

    def save() -> None:
        try:
            typed = {key: value for form in forms for key, value in form.values().items()}
            session.attempt(Configure(settings={**typed, "tian_da_keng": rules.values()}, reprice=repricing.wanted))
        except Refusal as refusal:
            tabs.setCurrentWidget(next((form for form in forms if refusal.field in form.widgets), tabs.currentWidget()))
            raise

    advice = _("Entries already made keep their price and chips. Open tables keep their size until the next draw.")
    note = kit.column(kit.label(advice, 13, tone="muted", wrap=True), repricing, gap=4)
    Dialog(parent, _("Settings"), _("Apply"), tabs, note, submit=save, width=600).open()


class NewTournament(Dialog):
    """One short form, whose defaults make a playable tournament. What it does not show comes from the template."""

    def __init__(self, parent: QWidget, then: Callable[[Path, bool], object]) -> None:
        """`then` is given the file, and whether more prices are to be set."""
        name = _("Poker night, {day}").format(day=formats.day(time.time()))
        self._base = SetUp(settings=Settings(name=name, currency=formats.local_currency()), rows=())
        form = self.form = SettingsForm(self._base.settings, across=3)
        form.text("name", _(LABELS["name"]), name, span=2)
        form.extend("game")
        self._then = then
        self._path: Path | None = None
        self._structures = kit.choice(_("Structure"), {})
        self._structures.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choices: list[tuple[Structure, Sequence[str]]] = []
        design = kit.Button(_("Design…"), self._design, icon="magic-wand")
        line = kit.row(self._structures, design, kit.Button(_("Open a sheet…"), self._pick_sheet, icon="upload-simple"))
        line.setStretch(0, 1)
        form.add("structure", _("Structure"), kit.frame(line), self._structures.currentIndex, span=3)
        form.extend("stack", "seats", "places_paid", "buy_in", "fee", "currency", "late_entry_level", "reentries")
        self._carried = kit.label(size=13, tone="muted", wrap=True)
        self.preview, self._remarks = Preview(STARTS, NOTE), kit.column(gap=4)
        self._remarks_area = kit.scrolling(kit.column(self._remarks, kit.STRETCH))
        self._remarks_area.setFixedHeight(96)
        side = kit.frame(kit.column(self.preview, self._remarks_area))
        side.setFixedWidth(488)
        more = self._more = QCheckBox(_("Next, set up rebuys, an add-on, bounties or a charity's share"))
        body = kit.row(kit.column(self._starters(), form, more, self._carried, kit.STRETCH, gap=12), side, gap=24)
        super().__init__(parent, _("New tournament"), _("Create"), body, submit=self._create, width=1160)
        self._place = kit.Button(_("Keep it somewhere else…"), self._pick_place, "quiet", "folder-open")
        self.footer.insertWidget(0, self._place)
        self._structures.currentIndexChanged.connect(self._show_structure)
        self._offer_presets(form.family)
        form.on_family(self._offer_presets)
        self._name = form.widgets["name"]
        self._name.setFocus(Qt.FocusReason.TabFocusReason)

    def _offer_presets(self, family: Family) -> None:
        self.form.offer_seats(family)
        self._structures.clear()
        self._choices.clear()
        for key, title in PRESETS.items():
            self._offer(_(title), preset(key, family.stakes))
        self._structures.setCurrentIndex(list(PRESETS).index("regular"))

    def _starters(self) -> QWidget:
        recent = next((path for name in Preferences.load().recent if (path := Path(name)).is_file()), None)
        buttons = [menus.menu_button(_("Templates"), self._templates)] if SET_UPS.all() else []
        if recent:
            buttons.insert(0, kit.Button(_("Same as last time"), partial(self._repeat, recent), icon="repeat"))
        made = kit.frame(kit.row(*buttons, kit.STRETCH))
        if not buttons:
            made.hide()
        return made

    def _templates(self) -> list[Act | None]:
        saved = [Act(each.name, partial(self._take, each, each.name)) for each in SET_UPS.all()]
        return [
            *saved,
            SEPARATOR,
            Act(_("Delete a template…"), partial(shelves.delete, self, SET_UPS), "", bool(saved)),
        ]

    def _repeat(self, path: Path) -> None:
        try:
            set_up = last_time(path)
        except Refusal as refusal:
            self.complain(refusal)
        else:
            self._take(set_up, set_up.settings.name)

    def _take(self, set_up: SetUp, source: str) -> None:
        base = self._base = set_up.for_today(time.time())
        self.form.take(base.settings.model_copy(update={"name": self._name.property("text")}))
        self._offer(excerpt(source, 16), base.structure)
        unseen = [key for key in LABELS if key not in self.form.widgets]
        carried = [_(LABELS[key]) for key in unseen if getattr(base.settings, key) != getattr(Settings(), key)]
        carried += [title for title, there in ((_("Chips"), base.chips), (_("Logo"), base.logo)) if there]
        words = _("Copied from “{name}”, along with: {more}.") if carried else _("Copied from “{name}”.")
        self._carried.setText(words.format(name=excerpt(source, 60), more=formats.clauses(carried)))

    def _offer(self, title: str, structure: Structure, notes: Sequence[str] = ()) -> None:
        words = _("{title}: {n} levels of {minutes} min").format(
            title=title, n=len(structure.levels), minutes=wording.minutes(structure.levels[0].seconds)
        )
        self._choices.append((structure, notes))
        self._structures.addItem(words)
        self._structures.setCurrentIndex(len(self._choices) - 1)
        self.complain(None)

    def _show_structure(self) -> None:
        if not self._structures.count():
            return
        structure, notes = self._choices[self._structures.currentIndex()]
        warnings = review.warnings(structure, self._base.chips)
        self.preview.present(structure, self._base.chips)
        importing.show_remarks(self._remarks, warnings, notes)
        self._remarks_area.setVisible(bool(warnings or notes))

    def _design(self) -> None:
        def chosen(wish: Wish, made: Design) -> None:
            planned = {"chips": wish.chip_set, "expected": wish.players + wish.rebuys, "wish": wish}
            self._base = self._base.model_copy(update=planned)
            self.form.widgets["stack"].setProperty("text", formats.number(wish.stack))
            each = [_("Each player starts with {chips}.").format(chips=made.starting)] if made.starting.each else []
            self._offer(_("Designed"), made.structure, [*each, *made.warnings])

        try:
            wish = designer.first_wish(self._base.wish, self._settings().stack, self._base.chips, 0)
        except Refusal as refusal:
            self.complain(refusal)
        else:
            designer.Designer(self, wish, self.form.family.stakes, chosen).open()

    def _pick_sheet(self) -> None:
        files.to_open(self, _("Open a structure sheet"), files.SHEETS, self._read_sheet)

    def _read_sheet(self, path: Path) -> None:
        try:
            sheet = structures.read_structure(grid.read_file(path))
            self.form.family.require_stakes(sheet.structure, "structure")
        except Refusal as refusal:
            self.complain(Refusal(refusal.code, refusal.message, "structure"))
        else:
            self._offer(excerpt(path.stem, 16), sheet.structure, sheet.notes)

    def _pick_place(self) -> None:
        def chosen(path: Path) -> None:
            self._path = path
            self._place.setText(kit.literal(_("Kept as {file}").format(file=path.name[:30])))

        name = library.file_stem(self._name.property("text")) + library.SUFFIX
        files.to_save(self, _("Keep the tournament in"), files.TOURNAMENTS, name, chosen, replacing=False)

    def _settings(self) -> Settings:
        values = self.form.values()
        del values["structure"]
        return parse(Settings, {**self._base.settings.model_dump(), **values})

    def _create(self) -> None:
        settings, structure = self._settings(), self._choices[self._structures.currentIndex()][0]
        admission.require_levels(settings, structure, self._base.settings)
        path = self._path or library.free_path(settings.name)
        self._base.with_structure(structure).model_copy(update={"settings": settings}).create(path)
        self.accepted.connect(lambda: self._then(path, self._more.isChecked()))
