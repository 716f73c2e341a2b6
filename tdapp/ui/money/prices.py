"""What things cost: the buy-in and its bounty, rebuys and the add-on."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from tdapp.common import formats
from tdapp.common.i18n import _
from tdapp.common.refusal import Refusal
from tdapp.tournament.money.terms import BOUNTY_KINDS, Offer
from tdapp.tournament.settings import LABELS, Settings
from tdapp.tournament.topics.setup import Configure
from tdapp.ui import kit
from tdapp.ui.dialogs.form import Dialog
from tdapp.ui.money.forms import MoneyForm
from tdapp.ui.session import Session


class EntryForm(MoneyForm):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.currency, across=3)
        share, bounty = settings.share, settings.bounty
        self.money("buy_in", _("Buy-in, to the pool"), settings.buy_in, _("Free"))
        self.money("fee", _("Fee"), settings.fee, _("None"))
        self.money("guarantee", _("Guarantee"), settings.guarantee, _("None"))
        self.money("bounty", _("Bounty"), bounty.amount, _("None"))
        self.choice("kind", _("Kind of bounty"), {kind: _(title) for kind, title in BOUNTY_KINDS.items()}, bounty.kind)
        self.money("unit", _("Split bounties in units of"), bounty.unit, _("Automatic"))
        self.percent("share", _("Share taken from the pool, %"), share.percent if share else None, _("None"))
        self.text("share_name", _("The share is for"), share.name if share else "", _("Staff, or a charity"), span=2)
        self.check("pay_later", _(LABELS["pay_later"]), settings.pay_later, span=3)

    def terms(self) -> dict[str, Any]:
        typed = self.values()
        return {
            **{key: typed[key] or 0 for key in ("buy_in", "fee", "guarantee")},
            "bounty": {"amount": typed["bounty"] or 0, "kind": typed["kind"], "unit": typed["unit"] or None},
            "share": typed["share"] and {"percent": typed["share"], "name": typed["share_name"]},
            "pay_later": typed["pay_later"],
        }


class OfferForm(MoneyForm):
    """Its keys carry the setting's name, so that a refusal finds the right tab."""

    def __init__(self, settings: Settings, key: str, title: str, usual: Offer) -> None:
        super().__init__(settings.currency, across=3)
        self._key, offer = key, getattr(settings, key) or usual
        self._sold: QCheckBox = self.check(f"{key}-sold", title, getattr(settings, key) is not None, span=3)
        self.money(f"{key}-pool", _("Price, to the pool"), offer.pool, _("Free"))
        self.money(f"{key}-fee", _("Fee"), offer.fee, _("None"))
        self.money(f"{key}-bounty", _("Bounty"), offer.bounty, _("None"))
        self.number(f"{key}-chips", _("Chips"), offer.chips, formats.number(settings.stack))
        self.number(f"{key}-limit", _("Limit for each player"), offer.limit, _("Any number"))
        self.number(key, _("Last level"), offer.level, _("As registration"))
        windows = {
            "level": _("Until that level ends"),
            "level-and-break": _("Until the break after that level ends"),
            "break-only": _("Only in the break after that level"),
        }
        self.choice(f"{key}-window", _("On sale"), windows, offer.window, span=2)
        self._sold.toggled.connect(self._enable)
        self._enable()

    def _enable(self) -> None:
        for widget in self.widgets.values():
            widget.setEnabled(widget is self._sold or self._sold.isChecked())

    def terms(self) -> dict[str, Any]:
        if not self._sold.isChecked():
            return {self._key: None}
        values = self.values()
        for key in (f"{self._key}-chips", f"{self._key}-limit", self._key):
            if values[key] == 0:
                raise Refusal("bad-field", _("Give 1 or more, or leave it empty."), key)
        typed = {key.removeprefix(f"{self._key}-"): value for key, value in values.items()}
        prices = {part: typed[part] or 0 for part in ("pool", "fee", "bounty")}
        limits = {
            "chips": typed["chips"],
            "limit": typed["limit"],
            "level": typed[self._key],
            "window": typed["window"],
        }
        return {self._key: prices | limits}


def change_prices(session: Session, parent: QWidget) -> None:
    settings = session.settings
    price, level = settings.entry_price, settings.late_entry_level or None
    rebuy = Offer(pool=price.pool, bounty=price.bounty, level=level)
    add_on = Offer(pool=price.pool, limit=1, level=level, window="break-only" if level else "level")
    forms: dict[str, EntryForm | OfferForm] = {
        _("Buy-in"): EntryForm(settings),
        _("Rebuys"): OfferForm(settings, "rebuy", _("Sell rebuys"), rebuy),
        _("Add-on"): OfferForm(settings, "add_on", _("Sell an add-on"), add_on),
    }
    tabs = QTabWidget()
    for title, form in forms.items():
        form.setContentsMargins(0, 16, 0, 0)
        tabs.addTab(form, title)

    def save() -> None:
        try:
            session.attempt(Configure(settings={k: v for form in forms.values() for k, v in form.terms().items()}))
        except Refusal as refusal:
            for form in forms.values():
                if refusal.field in form.widgets:
                    tabs.setCurrentWidget(form)
            raise

    advice = _("Amounts are in {currency}. What has been sold keeps its price.").format(currency=settings.currency)
    Dialog(parent, _("Prices"), _("Apply"), tabs, kit.label(advice, 13, tone="muted"), submit=save, width=660).open()
