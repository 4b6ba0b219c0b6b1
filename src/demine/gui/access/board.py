"""The board as a screen reader meets it."""

from PySide6.QtWidgets import QWidget

from demine.language import tr


def describe(view: QWidget) -> None:
    view.setAccessibleName(tr("Board"))
