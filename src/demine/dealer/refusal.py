"""What a dealer raises when it finds no board."""

from demine.core.errors import RulesError
from demine.core.rules import Logic, Rules
from demine.language import tr, tr_count


class NoBoardError(RulesError):
    """No such board was found. `suggested_mines` is a count that works, if one is known."""

    def __init__(self, rules: Rules, suggested_mines: int | None) -> None:
        super().__init__(rules, suggested_mines)
        self.rules = rules
        self.suggested_mines = suggested_mines

    def __str__(self) -> str:
        board, logic = self.rules.spec.title, self.rules.logic
        if logic == Logic.ANY:
            problem = tr(
                "could not deal a no-guess board of {board} from this first click", board=board
            )
        else:
            problem = tr(
                "could not deal a no-guess board of {board} at the logic level '{logic}' "
                "from this first click",
                board=board,
                logic=logic,
            )
        if self.suggested_mines is None:
            return tr("{problem}: try another size or logic level", problem=problem)
        return tr_count(
            "{problem}: try {count} mine",
            "{problem}: try {count} mines",
            self.suggested_mines,
            problem=problem,
        )
