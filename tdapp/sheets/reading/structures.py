"""From rows of text to levels and breaks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from tdapp.common import formats, limits
from tdapp.common.i18n import _, ngettext
from tdapp.common.refusal import Refusal
from tdapp.common.text import excerpt, one_line
from tdapp.sheets.reading import cells, headings, spaced, start_times, structure_columns, table
from tdapp.sheets.reading import structure_words as words
from tdapp.sheets.reading.structure_columns import Columns
from tdapp.sheets.reading.table import Grid, Line
from tdapp.tournament.structure import AnteKind, Break, Level, Row, Structure, checked, row_fault

_USUAL_SECONDS = 20 * 60
_MOST_LINES = 3 * limits.LEVELS
_AMOUNTS = ("small", "big", "blinds", "stakes", "small bet")
_OPEN_ENDED = re.compile(r"until .*|open|tb[ad]|overnight|\?+|待定")
_TOTAL = re.compile(r"(?:grand |sub)?totals?\b|sum\b|合计|总计|總計")


@dataclass(frozen=True)
class StructureSheet:
    structure: Structure
    title: str
    notes: tuple[str, ...]


def read_structure(grid: Grid, ante_kind: AnteKind | None = None) -> StructureSheet:
    """`ante_kind` overrules what the sheet says or suggests."""
    grid, notes = grid.best(lambda sheet: structure_columns.find_header(sheet.lines) is not None)
    above, columns, body = _layout(grid)
    reader = _Reader(columns, above, body)
    rows = reader.read()
    notes += columns.notes + table.skipped([*above[1:], *reader.skipped]) + reader.notes()
    if columns.header:
        notes += table.unused(columns.header, set(columns.at.values()))
    kind = ante_kind or columns.ante_kind or _inferred_ante(rows, notes)
    title = excerpt(above[0].text.lstrip("# "), limits.NAME_LENGTH - 1) if above else ""
    return StructureSheet(checked(Structure(tuple(rows), kind)), title, tuple(notes))


def _layout(grid: Grid) -> tuple[Sequence[Line], Columns, Sequence[Line]]:
    """The rows above the table, its columns, and its rows."""
    lines: Sequence[Line] = grid.lines[: _MOST_LINES + 1]
    found = structure_columns.find_header(lines)
    # In "1 500/1,000 20" the comma is no separator.
    unsplit = sum(len(line.cells) == 1 or bool(re.search(r"\d\W* +\W*\d", line.cells[0])) for line in lines)
    if 2 * unsplit > len(lines) and (not found or len(found[1].cells) == 1) and grid.separator in (",", ""):
        lines = spaced.split(lines)
        found = structure_columns.find_header(lines)
    if not found and not any(map(structure_columns.looks_like_level, lines)):
        raise structure_columns.no_header()
    if len(lines) > _MOST_LINES:
        raise _too_many()
    if found:
        start, header = found
        above = [line for line in lines[:start] if line.number < header.number]
        return above, structure_columns.from_header(header, lines[start:]), lines[start:]
    above = list(takewhile(lambda line: not structure_columns.looks_like_level(line), lines))
    return above, structure_columns.from_content(lines[len(above) :]), lines[len(above) :]


def _too_many() -> Refusal:
    message = _("A structure can have {limit} levels and as many breaks at most.")
    return Refusal("too-many-levels", message.format(limit=limits.LEVELS), "structure")


def _inferred_ante(rows: Sequence[Row], notes: list[str]) -> AnteKind:
    shares = [row.ante / row.big_blind for row in rows if isinstance(row, Level) and row.ante]
    if not shares:
        return "big-blind"
    # An ante from everyone is a tenth to a third of the big blind; one for the table is half of it or more.
    if 2 * sum(share >= 0.5 for share in shares) > len(shares):
        notes.append(_("The sheet does not say who antes. The antes are large, so the big blind pays them."))
        return "big-blind"
    notes.append(_("The sheet does not say who antes. The antes are small, so every player pays them."))
    return "everyone"


class _Reader:
    """Walks down the table, keeping a list of what it had to assume."""

    def __init__(self, columns: Columns, above: Sequence[Line], body: Sequence[Line]) -> None:
        self.columns = columns
        self.above = above
        self.body = body
        self.skipped: list[Line] = []
        self._said: dict[str, None] = {}
        self._repeated: list[int] = []
        self._previous: Level | None = None
        self._number: int | None = None

    def notes(self) -> list[str]:
        notes = list(self._said)
        if self._repeated:
            note = ngettext(
                "Row {rows} has no length and takes that of the level before.",
                "Rows {rows} have no length and take that of the level before.",
                len(self._repeated),
            )
            notes.append(note.format(rows=table.some(self._repeated)))
        return notes

    def _say(self, note: str) -> None:
        self._said[note] = None

    def read(self) -> list[Row]:
        rows: list[Row] = []
        last = max((line.number for line in self.body if self._has_blinds(line)), default=0)
        for index, line in enumerate(self.body):
            following = next((self.columns.cell(row, "start") for row in self.body[index + 1 : index + 2]), "")
            scheduled = start_times.between(self.columns.cell(line, "start"), following)
            try:
                rows += self._rows(line, scheduled, footer=line.number > last)
            except Refusal as refusal:
                raise table.at_row(line.number, refusal) from None
        return rows

    def _rows(self, line: Line, scheduled: int | None, footer: bool) -> list[Row]:
        label = self.columns.cell(line, "level")
        if structure_columns.header_strength(line) > 1:
            self._check_repeated_header(line)
            return []
        if self._has_blinds(line):
            return [self._level(line, scheduled), *self._break_after(line)]
        if _TOTAL.match(cells.plain(line.text[:40])) or line.text.startswith("#"):
            self.skipped.append(line)
            return []
        if any(map(words.is_break, line.cells)):
            # Below the last level, a sentence about breaks is a house rule.
            if not footer or any(words.is_break(cell) and len(cell.split()) <= 3 for cell in line.cells):
                return [self._break(line, scheduled)]
        elif words.level_number(label) is not None and not (footer and line.text == label):
            return [self._level(line, scheduled)]
        elif not footer and (self._timed(line) or words.length_in(line.text)[0]):
            if any(self._amounts(line)) and not label and words.is_number(self.columns.cell(line, "ante")):
                return [self._level(line, scheduled)]
            self._say(_("Row {row} has a length but no blinds, so it was read as a break.").format(row=line.number))
            return [self._break(line, scheduled)]
        self.skipped.append(line)
        return []

    def _check_repeated_header(self, line: Line) -> None:
        header = self.columns.header
        if not header or any(
            structure_columns.role_of(cell) not in (None, structure_columns.role_of(header.cell(column)))
            for column, cell in enumerate(line.cells)
        ):
            raise Refusal("second-table", _("A second table starts here. Keep one structure on the sheet."))

    def _amounts(self, line: Line) -> list[str]:
        return [cell for role in _AMOUNTS if not words.is_nothing(cell := self.columns.cell(line, role))]

    def _timed(self, line: Line) -> bool:
        return not words.is_nothing(self.columns.cell(line, "length"))

    def _has_blinds(self, line: Line) -> bool:
        """Whether the row means to give blinds, readable or not."""
        amounts = self._amounts(line)
        labels = [self.columns.cell(line, role) for role in ("level", "type")]
        if any(map(words.is_break, amounts)) or _TOTAL.match(cells.plain(line.text[:40])):
            return False
        if any(words.is_break(label) and not re.match(r"\d+\W+after|\d+ *\(", label) for label in labels):
            return False
        if labels[0].endswith(":") and words.level_number(labels[0]) is None and not self._timed(line):
            return False  # "Starting stack:", 10,000
        return len(amounts) > 1 or any(re.match(r"\W*\d[\d\W]*[kKmM万]?(?:$|\W*\d|\w)", cell) for cell in amounts)

    def _level(self, line: Line, scheduled: int | None) -> Level:
        self._check_width(line)
        small, big, ante = self._blinds(line)
        typed = self.columns.cell(line, "ante")
        if not words.is_nothing(typed):
            given = big if headings.key(typed) in ("bb", "bba") else cells.chips(typed)
            if ante not in (None, given):
                raise Refusal("ambiguous-row", _("The blinds and the ante column give different antes."))
            ante = given
        level = Level(small, big, ante or 0, self._level_length(line, scheduled), self._note(line))
        if fault := row_fault(level):
            raise Refusal("bad-level", fault)
        self._check_order(line, level)
        self._previous = level
        return level

    def _check_width(self, line: Line) -> None:
        """An unquoted 1,000 in a comma-separated file pushes every later cell to the right."""
        header = self.columns.header
        if not header or "," not in line.source or not re.search(r"(?<!\d)\d{1,3},\d{3}(?!\d)", line.source):
            return
        width = max(len(header.cells), header.source.count(",") + 1, max(self.columns.at.values()) + 1)
        if len(line.cells) > width or (len(header.cells) > 1 and "000" in line.cells):
            message = _("There are more cells than headings. Put quotation marks around numbers such as 1,000.")
            raise Refusal("ambiguous-row", message)

    def _blinds(self, line: Line) -> tuple[int, int, int | None]:
        small, big, pair, stakes, bet = (self.columns.cell(line, role) for role in _AMOUNTS)
        at = self.columns.at
        if "small" in at and "big" in at and (small or big or not pair):
            if not small or not big:
                if structure_columns.is_pair(small or big):
                    return words.blinds(small or big)
                if big:
                    raise Refusal("no-blinds", _("The small blind is missing."))
                raise Refusal("no-blinds", _("The big blind is missing."))
            return 0 if words.is_nothing(small) else cells.chips(small), cells.chips(big), None
        if not (pair or big or stakes or bet):
            raise Refusal("no-blinds", _("The blinds are missing."))
        if pair or structure_columns.is_pair(big):
            return words.blinds(pair or big)
        if big:
            self._say(_("The sheet gives no small blinds, so each is half of the big blind."))
            amount = cells.chips(big)
        else:
            self._say(
                _("The sheet gives limit stakes. The big blind is the small bet, and the small blind half of it.")
            )
            amount = cells.chips(bet) if bet else words.blinds(stakes)[0]
        return amount // 2, amount, None

    def _check_order(self, line: Line, level: Level) -> None:
        number, before = words.level_number(self.columns.cell(line, "level")), self._number
        self._number = number
        if number is None or before is None or number == before + 1:
            return
        if number < before and self._previous and level.big_blind < self._previous.big_blind:
            message = _("Level {n} follows level {before}. Sort the levels, and keep one structure on the sheet.")
            raise Refusal("ambiguous-row", message.format(n=number, before=before))
        # Some sheets give their breaks a number too.
        if not any(words.level_number(self.columns.cell(row, "level")) == number - 1 for row in self.body):
            note = _("Row {row}: level {n} follows level {before}. The levels were numbered again in order.")
            self._say(note.format(row=line.number, n=number, before=before))

    def _level_length(self, line: Line, scheduled: int | None) -> int:
        if typed := self.columns.cell(line, "length"):
            length = self._length(typed, line)
            if length >= 5 * 3600 and ":" in typed:
                message = _("“{text}” would be a level of {span}. Write the length in minutes.")
                raise Refusal("bad-length", message.format(text=excerpt(typed), span=formats.span(length)))
            return length
        if scheduled:
            self._say(_("Lengths were worked out from the start times."))
            return scheduled
        if self._previous:
            if {"length", "start"} & self.columns.at.keys():
                self._repeated.append(line.number)
            return self._previous.seconds
        if any(self._timed(row) and self._has_blinds(row) for row in self.body):
            raise Refusal("bad-length", _("The length is missing."))
        remarks = (row.text for row in (*self.above, *self.body) if not words.is_break(row.text))
        stated = (words.length_in(text)[0] for text in remarks if re.search(r"(?i)level|blind|round|级|盲", text))
        length = next(filter(None, stated), _USUAL_SECONDS)
        self._say(_("The sheet has no lengths, so every level lasts {span}.").format(span=formats.span(length)))
        return length

    def _length(self, typed: str, line: Line) -> int:
        heading = cells.plain(self.columns.heading("length"))
        unit = 3600 if re.search(r"hour|\bhrs?\b|\(h\)|小时", heading) else 60
        unit = 1 if re.search(r"sec|\(s\)|秒", heading) and "min" not in heading else unit
        clock_unit = 3600 if "h:mm" in heading else 60 if "m:ss" in heading else None
        length = cells.seconds(typed, unit, clock_unit)
        if not clock_unit and re.fullmatch(r"0?[1-4]:\d\d", typed):
            # Beside 0:20 it is hours, beyond doubt.
            if any(re.fullmatch(r"00?:\d\d", self.columns.cell(row, "length")) for row in self.body):
                return cells.seconds(typed, unit, 3600)
            self._say(_("“{text}” was read as {span}.").format(text=typed, span=formats.span(length)))
        if re.fullmatch(r"0[.,]\d{3,}", typed) and unit == 60:
            message = _("“{text}” may be minutes or a part of a day. Write the length in minutes.")
            raise Refusal("bad-length", message.format(text=excerpt(typed)))
        return length

    def _note(self, line: Line) -> str:
        """The note column, and any words to the right of the table."""
        header = self.columns.header
        width = max(max(self.columns.at.values()) + 1, len(header.cells) if header else 0)
        beyond = [cell for cell in line.cells[width:] if cell and not words.is_number(cell)]
        return one_line(", ".join(filter(None, [self.columns.cell(line, "note"), *beyond])), "note")

    def _break_after(self, line: Line) -> list[Row]:
        typed = self.columns.cell(line, "break")
        if words.is_nothing(typed) or headings.key(typed) in ("false", "n", "否"):
            return []
        if typed[0] == "-" or re.fullmatch(r"[\d:.,]+", typed):
            return [Break(cells.seconds(typed))]
        length, rest = words.length_in(typed)
        remark = "" if headings.key(rest) in ("yes", "y", "true", "是") else words.break_remark(rest)
        return [Break(length, one_line(remark, "note"))]

    def _break(self, line: Line, scheduled: int | None) -> Break:
        at = self.columns.at
        typed = self.columns.cell(line, "length")
        open_ended = typed == _("Until resumed") or bool(_OPEN_ENDED.fullmatch(cells.plain(typed[:80])))
        in_words = words.is_break(typed)
        length = None if open_ended or in_words or words.is_nothing(typed) else self._length(typed, line)
        remarks = []
        for column, cell in enumerate(line.cells[: len(self.columns.header.cells) if self.columns.header else None]):
            if words.is_nothing(cell) or column in (
                at.get("note"),
                at.get("start"),
                None if in_words else at.get("length"),
            ):
                continue
            if column == at.get("level") and words.level_number(cell) is not None:
                continue
            stated, rest = words.length_in(cell)
            if bare := re.fullmatch(r"(?i)(?:\D*[-(:] ?)?(\d{1,3}|\d\d?:\d\d)\)?", cell):
                # A number in another column, or in brackets, is the length only if nothing else is.
                if length is None and not self._amounts(line)[1:] and not re.search(r"(?i)resume|until|\bat\b", cell):
                    length = cells.seconds(bare[1])
                    note = _("Row {row}: “{text}” was taken for the length of the break.")
                    self._say(note.format(row=line.number, text=bare[1]))
                    rest = cell[: bare.start(1)].rstrip(" -(:")
            if stated and length and stated != length:
                raise Refusal("ambiguous-row", _("The break has two different lengths."))
            length = length or stated
            if not words.is_number(rest) and not structure_columns.is_pair(rest):
                remarks.append(words.break_remark(rest))
        note = self._note(line) if self.columns.header or "note" in at else ""
        if length is None and not open_ended:
            length = words.length_in(note)[0] or scheduled
            if length:
                said = _("Row {row}: the break was taken to last {span}.")
                self._say(said.format(row=line.number, span=formats.span(length)))
        if not any(words.is_break(cell) for column, cell in enumerate(line.cells) if column != at.get("note")):
            note = words.break_remark(note)
        return Break(length, one_line(", ".join(dict.fromkeys(filter(None, [*remarks, note]))), "note"))
