"""Selling the add-on to many players at once."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from tdapp.common import formats
from tdapp.common.i18n import _, ngettext
from tdapp.director.finder import Finder
from tdapp.tournament import standings
from tdapp.tournament.money import pool, words
from tdapp.tournament.room import Seat
from tdapp.tournament.topics import purchases
from tdapp.ui import kit, theme
from tdapp.ui.dialogs.form import Dialog
from tdapp.ui.session import Session


class AddOns(Dialog):
    """Lists those who may still take it, in seat order, as the floor walks the tables."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        state = session.state
        self._offer = purchases.on_offer(state, session.now(), "add-on")
        self._session, self._finder = session, Finder(state)
        self._gone: set[int] = set()
        self._entries = sorted(self._may(), key=lambda entry: state.entries[entry].seat or Seat(0, 0))
        self._ticked: set[int] = set()
        self._shown: list[int] = []
        self.search = kit.field(_("Find a player"), hint=_("Name, table or table-seat; Enter ticks"))
        self.list = QListWidget()
        self.list.setUniformItemSizes(True)
        self.list.setAccessibleName(_("Players"))
        self.list.setIconSize(QSize(22, 22))
        self.list.setMinimumHeight(300)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tools = kit.row(
            self.search,
            kit.Button(_("Tick all"), lambda: self._tick(self._shown, True)),
            kit.Button(_("Clear"), lambda: self._tick(self._shown, False)),
        )
        terms = kit.label(_("{terms}.").format(terms=words.offer_in(state, self._offer)), tone="muted", wrap=True)
        self._sum = kit.label()
        super().__init__(parent, _("Add-ons"), _("Sell"), terms, tools, self.list, submit=self._sell, width=560)
        self.footer.insertWidget(0, self._sum)
        self.ok.setDefault(False)
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(self._tick_current)
        self.list.itemPressed.connect(self._pressed)
        kit.steer(self.search, self.list)
        session.changed.connect(self._drop_those_served)
        self._list()
        self.search.setFocus()

    def _may(self) -> list[int]:
        state, limit = self._session.state, self._offer.limit
        return [
            each for each in standings.playing(state) if not limit or purchases.taken(state, each, "add-on") < limit
        ]

    def _drop_those_served(self) -> None:
        """A phone has busted them, or sold it to them. Their rows stay, so that no other slips under the pointer."""
        self._gone = set(self._entries) - set(self._may())
        self._tick([], True)

    def _list(self) -> None:
        state, text = self._session.state, self.search.text().strip()
        self._entries = [each for each in self._entries if each in state.entries]
        may = set(self._entries)
        self._shown = [each for each in self._finder.find(text).entries if each in may] if text else self._entries
        self.list.clear()
        self.list.addItems([f"{state.entries[each].seat or ''}   {state.name(each)}".strip() for each in self._shown])
        self.list.setCurrentRow(0)
        self._tick([], True)

    def _pressed(self, item: QListWidgetItem) -> None:
        entry = self._shown[self.list.row(item)]
        self._tick([entry], entry not in self._ticked)

    def _tick_current(self) -> None:
        if item := self.list.currentItem():
            self._pressed(item)
            self.search.clear()

    def _tick(self, entries: list[int], on: bool) -> None:
        (self._ticked.update if on else self._ticked.difference_update)(entries)
        self._ticked -= self._gone
        boxes = {True: theme.icon("check-square-fill", "accent"), False: theme.icon("square", "muted")}
        for row, entry in enumerate(self._shown):
            item, ticked = self.list.item(row), entry in self._ticked
            item.setIcon(theme.icon("x", "muted") if entry in self._gone else boxes[ticked])
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, _("Ticked") if ticked else "")
        count, price = len(self._ticked), self._offer.price.total
        players = ngettext("{n} player", "{n} players", count).format(n=formats.number(count))
        self._sum.setText(f"{players} · {pool.show(self._session.state, price * count)}" if price else players)
        self.ok.setEnabled(bool(count))

    def _sell(self) -> None:
        self._session.attempt(purchases.AddOn(entries=tuple(each for each in self._entries if each in self._ticked)))
