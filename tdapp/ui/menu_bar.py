"""Every action of an open tournament, as the menus list it."""

from functools import partial

from tdapp.common.i18n import _
from tdapp.tournament.topics import hand_for_hand
from tdapp.tournament.topics.registration import CloseRegistration
from tdapp.tournament.topics.seating import Draw
from tdapp.ui.clock_acts import clock_acts
from tdapp.ui.dialogs import clock, entries, player_list
from tdapp.ui.dialogs.form import Form, ask
from tdapp.ui.dialogs.no_shows import NoShows
from tdapp.ui.dialogs.room_plan import RoomPlan
from tdapp.ui.dialogs.settings import change_settings
from tdapp.ui.menus import SEPARATOR, Act
from tdapp.ui.money import acts as money
from tdapp.ui.player_acts import command_act
from tdapp.ui.workspace import PAGES, Workspace


def file_acts(space: Workspace) -> list[Act | None]:
    return [
        Act(_("Settings…"), partial(change_settings, space.session, space), "Ctrl+,"),
        Act(_("Print…"), space.print_sheet, "Ctrl+P"),
        *money.export_acts(space.session, space),
    ]


def edit_acts(space: Workspace) -> list[Act | None]:
    session = space.session
    undo, redo = session.director.history.undoable, session.director.history.redoable
    return [
        Act(_("Undo: {what}").format(what=undo.tell()) if undo else _("Undo"), session.undo, "Ctrl+Z", bool(undo)),
        Act(
            _("Redo: {what}").format(what=redo.tell()) if redo else _("Redo"), session.redo, "Ctrl+Shift+Z", bool(redo)
        ),
    ]


def player_acts(space: Workspace) -> list[Act | None]:
    session = space.session
    registering = session.registering()
    closing = Act(_("Close registration"), partial(session.run, CloseRegistration()))
    return [
        Act(_("Find or register"), space.find_player, "Ctrl+F"),
        Act(_("Paste a list…"), partial(player_list.paste_players, session, space), enabled=registering),
        Act(_("Import a file…"), partial(player_list.import_players, session, space), "Ctrl+I", registering),
        Act(_("Export…"), partial(player_list.export_players, session, space), enabled=bool(session.state.entries)),
        Act(_("No-shows…"), lambda: NoShows(session, space).open(), enabled=session.state.entries.remaining > 1),
        Act(_("Several out in one hand…"), partial(entries.same_hand, session, space), "Ctrl+Shift+B"),
        SEPARATOR,
        closing if registering else Act(_("Reopen registration…"), partial(entries.reopen, session, space)),
        Act(_("Erase contact details…"), partial(_erase_contacts, space), enabled=bool(session.director.contacts)),
    ]


def _erase_contacts(space: Workspace) -> None:
    def erase(_values: object) -> None:
        space.session.director.erase_contacts()
        space.session.changed.emit()
        space.session.say(_("The contact details are erased."))

    advice = _("E-mail addresses and phone numbers leave this file and its backups. This cannot be undone.")
    ask(space, _("Erase contact details"), _("Erase"), Form(), erase, advice)


def now_acts(space: Workspace) -> list[Act | None]:
    """Every button under Now, from any page."""
    floor, acts = space.floor, list[Act | None]()
    for item in floor.items:
        if offered := [act for act in (floor.offer(item), floor.other(item)) if act]:
            acts += [Act(item.title, lambda: None, enabled=False), *offered, SEPARATOR]
    if floor.waiting:
        acts.append(Act(_("Bring back what was put off"), floor.bring_back))
    return acts or [Act(_("Nothing needs you now"), lambda: None, enabled=False)]


def time_acts(space: Workspace) -> list[Act | None]:
    stop = Act(_("Hard stop…"), partial(space.go, "structure/refit"))
    return [*clock_acts(space.session, space), SEPARATOR, stop]


def payout_acts(space: Workspace) -> list[Act | None]:
    return money.tournament_acts(space.session, space)


def table_acts(space: Workspace) -> list[Act | None]:
    session, state = space.session, space.session.state
    drawing = _("Redraw all seats") if state.drawn.value else _("Draw seats")
    if state.hand_for_hand.value:
        hands = [
            command_act(session, _("All tables have finished the hand"), hand_for_hand.FinishHand()),
            command_act(session, _("End hand-for-hand"), hand_for_hand.EndHandForHand()),
        ]
    else:
        hands = [command_act(session, _("Start hand-for-hand"), hand_for_hand.StartHandForHand())]
    return [
        Act(drawing, partial(session.run, Draw()), enabled=state.entries.remaining > 0),
        Act(_("Tables and break order…"), lambda: RoomPlan(session, space).open()),
        SEPARATOR,
        *hands,
    ]


def room_acts(space: Workspace) -> list[Act | None]:
    serving = space.session.phones.server is not None
    return [
        *space.room.acts(),
        SEPARATOR,
        Act(_("Announce…"), partial(clock.announce, space.session, space)),
        Act(_("Phones and TVs"), partial(space.go, "phones/switch"), checked=serving),
    ]


def page_acts(space: Workspace) -> list[Act | None]:
    pages = enumerate(PAGES.items(), 1)
    return [Act(_(title), partial(space.go, key), f"Ctrl+{number}") for number, (key, (title, _icon, _make)) in pages]
