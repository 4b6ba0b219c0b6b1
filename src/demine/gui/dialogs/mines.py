"""Asks for the mine total of a position that was pasted without one."""

from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from demine.app.files.opening import MinesQuestion
from demine.gui.widgets.buttons import Button
from demine.gui.widgets.labels import Label
from demine.gui.widgets.layout import STRETCH, column, row
from demine.language import number, tr


class MinesDialog(QDialog):
    def __init__(self, parent: QWidget, question: MinesQuestion) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("How many mines?"))
        # Empty, not a spin box: any number that it started with would be a wrong one.
        self.mines = QLineEdit(placeholderText=tr("0 to {most}", most=number(question.most)))
        self.mines.setValidator(QRegularExpressionValidator("[0-9]{1,7}", self))
        form = QFormLayout()
        form.addRow(tr("&Mines"), self.mines)
        study = Button(tr("&Study"), self.accept)
        study.setDefault(True)
        study.setEnabled(False)
        self.mines.textChanged.connect(
            lambda typed: study.setEnabled(bool(typed) and int(typed) <= question.most)
        )
        text = tr("This position does not say how many mines it has. Count the flagged ones too.")
        buttons = row(STRETCH, study, Button(tr("Cancel"), self.reject))
        self.setLayout(column(Label(text), form, buttons, margin=14, spacing=12))
        self.setMinimumWidth(320)
        self.accepted.connect(lambda: question.answer(int(self.mines.text())))
