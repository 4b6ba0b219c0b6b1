"""Rows and columns. Spacing goes in steps of 4 pixels."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

STRETCH = None
Item = QWidget | QLayout | None


def row(*items: Item, margin: int = 0, spacing: int = 8) -> QBoxLayout:
    return _fill(QBoxLayout(QBoxLayout.Direction.LeftToRight), items, margin, spacing)


def even_row(*items: Item, spacing: int = 8) -> QBoxLayout:
    """Return a row whose items share its width equally."""
    box = row(*items, spacing=spacing)
    for at in range(box.count()):
        box.setStretch(at, 1)
    return box


def column(*items: Item, margin: int = 0, spacing: int = 12) -> QBoxLayout:
    return _fill(QBoxLayout(QBoxLayout.Direction.TopToBottom), items, margin, spacing)


def turn(box: QBoxLayout, *, upright: bool) -> None:
    """Make a row a column, or a column a row."""
    ways = QBoxLayout.Direction
    box.setDirection(ways.TopToBottom if upright else ways.LeftToRight)


def holding(layout: QLayout) -> QWidget:
    """Wrap a layout in a widget, which can be hidden or placed as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def height_at(widget: QWidget, width: int) -> int:
    """Return the height that a widget needs at this width."""
    return (
        widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    )


def _fill(box: QBoxLayout, items: tuple[Item, ...], margin: int, spacing: int) -> QBoxLayout:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for item in items:
        if item is STRETCH:
            box.addStretch()
        elif isinstance(item, QWidget):
            box.addWidget(item)
        elif item is not None:
            box.addLayout(item)
    return box
