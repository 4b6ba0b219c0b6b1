"""Opens the other pages. Each is imported when it is first opened, as each loads the solver."""

from demine.app.play.page import PlayPage
from demine.core.moves import Record
from demine.core.position import Position
from demine.gui.presenter import Presenter


class Pages:
    def __init__(self, presenter: Presenter, play: PlayPage) -> None:
        self._presenter = presenter
        self._play = play

    def review(self, record: Record, played_by: str = "", *, playing: bool = False) -> None:
        from demine.gui.review_window import ReviewWindow

        self._presenter.present(ReviewWindow(self._play, record, played_by, playing=playing))

    def study(self, position: Position) -> None:
        from demine.gui.study_window import StudyWindow

        self._presenter.present(StudyWindow(self._play.services, position))

    def drills(self) -> None:
        from demine.gui.drill_window import DrillWindow

        self._presenter.present(DrillWindow(self._play.services))

    def statistics(self) -> None:
        from demine.gui.records_window import RecordsWindow

        window = RecordsWindow(self._presenter.main, self._play)
        window.page.review_wanted.connect(self.review)
        self._presenter.present(window)
