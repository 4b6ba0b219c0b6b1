"""A position that was opened or pasted, with its odds and hints."""

from demine.app.services import Services
from demine.app.study.position_page import PositionPage
from demine.core.position import Position
from demine.gui.advised_window import AdvisedWindow
from demine.gui.widgets import BarButton
from demine.language import tr


class StudyWindow(AdvisedWindow):
    def __init__(self, services: Services, position: Position) -> None:
        self.page = page = PositionPage(services, position)
        super().__init__(page, page.adviser)
        self.setWindowTitle(tr("Study a position – demine"))
        self.message.setText(page.introduction)
        # It has two lines, which beside a small board would be too short for it.
        self.message.setMinimumWidth(
            self.fontMetrics().horizontalAdvance(page.introduction) * 3 // 5
        )
        self.hints.heading.addWidget(BarButton(tr("Close"), self.close))
        self.resize(self.size_for_board())
        page.start()
