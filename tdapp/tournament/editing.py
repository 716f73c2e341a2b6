"""Small helps for editing a structure by hand."""

from dataclasses import replace

from tdapp.tournament.structure import Level, Structure


def with_amount(level: Level, field: str, amount: int) -> Level:
    """The level with one amount changed. The others follow only where the level would otherwise be left wrong."""
    small, big = level.small_blind, level.big_blind
    if field == "ante":
        return replace(level, ante=amount)
    if field == "small_blind":
        small, big = amount, big if amount <= big else 2 * amount
    else:
        small, big = small if small <= amount else amount // 2, amount
    return replace(level, small_blind=small, big_blind=big, ante=big if level.ante == level.big_blind else level.ante)


def level_after(structure: Structure, index: int) -> Level:
    """A first guess at a level to insert: a copy in the middle of a structure, doubled at its end."""
    number = structure.numbers[index]
    before = structure.levels[max(0, number - 1)]
    times = 2 if number == len(structure.levels) else 1
    return Level(before.small_blind * times, before.big_blind * times, before.ante * times, before.seconds)
