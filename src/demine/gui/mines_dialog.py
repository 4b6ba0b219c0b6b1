"""Asks for the mine total of a position that was pasted without one."""

from PySide6.QtWidgets import QDialog, QFormLayout, QSpinBox, QWidget

from demine.app.files.opening import MinesQuestion
from demine.gui.widgets import STRETCH, button, column, label, row
from demine.language import tr


class MinesDialog(QDialog):
    def __init__(self, parent: QWidget, question: MinesQuestion) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("How many mines?"))
        self.mines = QSpinBox(maximum=question.most)
        self.mines.selectAll()
        form = QFormLayout()
        form.addRow(tr("&Mines"), self.mines)
        study = button(tr("&Study"), self.accept)
        study.setDefault(True)
        text = tr("This position does not say how many mines it has. Count the flagged ones too.")
        buttons = row(STRETCH, study, button(tr("Cancel"), self.reject))
        self.setLayout(column(label(text), form, buttons, margin=14, spacing=12))
        self.setMinimumWidth(320)
        self.accepted.connect(lambda: question.answer(self.mines.value()))
