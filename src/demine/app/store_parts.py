"""The parts of the `Store` port that only the later pages need. They block, as all of it does."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Protocol

from demine.core.history import Entry, Win
from demine.core.practice import Answer, Rush, Try
from demine.core.progress import Progress
from demine.core.rules import BoardSpec, Rules
from demine.core.selection import Contest, LossCause, Selection


class Ledger(Protocol):
    """The games as the Stats page sees them."""

    kept_days: int  # for which a removed game can be brought back

    def count(self, selection: Selection) -> int: ...
    def page(self, selection: Selection, limit: int, offset: int) -> list[Entry]: ...
    def boards(self) -> list[BoardSpec]: ...

    def ids_starting(self, start: str, *, removed: bool) -> list[str]:
        """Return one id if this names one game, and two if it could be several."""

    def is_imported(self, game_id: str) -> bool: ...

    def imported_like(self, entry: Entry) -> list[str]:
        """Return the imported games with this one's `player` and `own`."""

    def set_removed(self, game_ids: Sequence[str], removed: bool) -> None: ...

    def set_own(self, game_ids: Sequence[str], own: bool) -> None:
        """Only an imported game can be someone else's."""

    def best(self, contest: Contest, limit: int) -> list[Win]: ...

    def find_flagless_wins(self, rules: Rules, progress: Progress) -> None:
        """Look at the wins of which `best` does not know yet whether they had flags."""

    def unjudged_losses(self, rules: Rules, latest: int) -> list[str]: ...
    def note_losses(self, causes: Mapping[str, LossCause]) -> None: ...
    def loss_causes(self, rules: Rules, latest: int) -> Counter[LossCause]: ...


class Practice(Protocol):
    """Lists come oldest first. A daily board's try is saved with its game."""

    def tries(self) -> list[Try]: ...
    def answers(self) -> list[Answer]: ...
    def save_answer(self, answer: Answer) -> None: ...
    def rushes(self) -> list[Rush]: ...
    def save_rush(self, rush: Rush) -> None: ...
    def lessons(self) -> set[str]: ...
    def save_lesson(self, name: str, at: float) -> None: ...
