from random import Random

from tdapp.director.director import look
from tdapp.tournament import standings


def test_120_players_from_a_real_sheet_to_a_winner(desk, shared):
    desk.click("New tournament")
    desk.type("Spring Classic")
    desk.click("Open a sheet")
    desk.pick_file(shared / "data/structures/barge-main-2019.csv")
    desk.fill("Starting stack", "50k")
    desk.fill("Buy-in", "100")
    desk.fill("Fee", "10")
    desk.fill("Places paid", "15")
    desk.click("Create")
    assert len(desk.state.structure.value.levels) == 38

    desk.click("Import a file")
    desk.pick_file(shared / "data/players/sign-ups.csv")
    desk.click("Register 7 players")
    desk.menu("Players", "Paste a list")
    desk.top.text.setFocus()
    desk.top.text.insertPlainText("\n".join(f"Guest {n}" for n in range(100, 200)))
    desk.click("Register")
    desk.press("Ctrl+F")
    for number in range(10):
        desk.type(f"Walk-in {number}")
        desk.press("Return")
    desk.click("Draw seats")
    desk.click("Start")
    desk.wait(20 * 60)
    for name in ("Late Ana", "Late Tom", "Late Zoë"):
        desk.type(name)
        desk.press("Return")
    assert desk.says("120 / 120")
    assert desk.says("$12,000")
    assert desk.says("Level 2")
    desk.menu("Players", "Close registration")

    random, out, steps = Random(120), [], set()
    while desk.state.entries.remaining > 1:
        entry = random.choice([entry for entry in desk.state.entries.in_order() if entry.playing])
        desk.type(str(entry.seat))
        desk.press("Ctrl+B")
        out.append(entry.number)
        assert desk.notice.startswith(f"{desk.state.name(entry.number)} is out in {121 - len(out)}")
        while step := desk.window.space.floor.step:
            steps.add(type(step).__name__)
            desk.click(next(item.button for item in desk.window.space.floor.items if item.step))
        counts = [table.players for table in desk.state.room.open_tables()]
        assert max(counts) - min(counts) <= 1
        assert desk.says("On the bubble") == (desk.state.entries.remaining == 16)

    assert steps == {"FillTable", "MovePlayer", "BreakTable", "Redraw"}
    assert desk.says("wins!")
    path, now = desk.session.director.path, desk.session.now()
    desk.window.close()
    state = look(path)
    places = standings.places(state, state.reading(now))
    assert [places[entry] for entry in out] == list(range(120, 1, -1))
    assert len(places) == 120
