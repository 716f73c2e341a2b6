"""One table model and view for every long list. The model owns its rows, and words only those on screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tdapp.ui import kit, theme

R = TypeVar("R")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
TOP = QModelIndex()
_LONG = 40


@dataclass(frozen=True)
class Heading:
    title: str
    width: int = 0  # 0 shares what is left.
    right: bool = False

    @property
    def alignment(self) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.right else Qt.AlignmentFlag.AlignLeft
        return side | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Cell:
    text: str
    tone: str = "text"
    bold: bool = False
    struck: bool = False


class RowsModel(QAbstractTableModel, Generic[R]):
    def __init__(self, headings: Sequence[Heading], cell: Callable[[R, int], Cell]) -> None:
        super().__init__()
        self.headings = list(headings)
        self.rows: Sequence[R] = []
        self._cell = cell

    def show(self, rows: Sequence[R]) -> None:
        """Replace the rows without a reset, which would lose the scroll position and any open editor."""
        old, new = len(self.rows), len(rows)
        if new > old:
            self.beginInsertRows(TOP, old, new - 1)
            self.rows = rows
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(TOP, new, old - 1)
            self.rows = rows
            self.endRemoveRows()
        self.rows = rows
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(new - 1, len(self.headings) - 1))

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = TOP) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical or not 0 <= section < len(self.headings):
            return None
        heading = self.headings[section]
        if role == Role.TextAlignmentRole:
            return heading.alignment
        return heading.title if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole and index.isValid():
            return self.headings[index.column()].alignment
        if not index.isValid() or role not in _WORDED:
            return None
        cell = self._cell(self.rows[index.row()], index.column())
        if role == Role.ForegroundRole:
            return theme.colour(cell.tone)
        if role == Role.FontRole:
            font = theme.font(
                14, theme.SEMIBOLD if cell.bold else theme.REGULAR, tabular=self.headings[index.column()].right
            )
            font.setStrikeOut(cell.struck)
            return font
        if role == Role.ToolTipRole:
            return kit.tip(cell.text) if len(cell.text) > _LONG else None
        return cell.text


_WORDED = {
    int(role) for role in (Role.DisplayRole, Role.EditRole, Role.ForegroundRole, Role.FontRole, Role.ToolTipRole)
}


class _Shading(QStyledItemDelegate):
    """The style sheet would hide a model's own background."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if shade := index.data(Role.BackgroundRole):
            painter.fillRect(option.rect, shade)
        super().paint(painter, option, index)


class RowsView(QTableView):
    def __init__(self, model: RowsModel[Any], name: str) -> None:
        super().__init__()
        model.setParent(self)
        self.setModel(model)
        self.setItemDelegate(_Shading(self))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(36)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setFont(theme.font(12, theme.SEMIBOLD))
        for column, heading in enumerate(model.headings):
            header.setSectionResizeMode(column, header.ResizeMode.Fixed if heading.width else header.ResizeMode.Stretch)
            if heading.width:
                self.setColumnWidth(column, heading.width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if kit.is_typing(event) and not self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
            event.ignore()  # For the page's search box.
        else:
            super().keyPressEvent(event)
