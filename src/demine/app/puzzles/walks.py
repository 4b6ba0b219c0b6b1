"""What is shown on a puzzle's board: why an answer is wrong, or how to go on."""

from collections.abc import Sequence

from demine.app.board.advice.hints import explanation, next_hint, proof_of
from demine.app.board.advice.odds import shown_odds
from demine.app.board.advice.walk import Frame, Walk
from demine.app.board.advice.words import line
from demine.app.board.marks import Marks
from demine.coach.hints import closest_first, explain
from demine.coach.puzzles.refutation import counterexample
from demine.coach.wording.names import where
from demine.core.cells import NO_CELL
from demine.core.game import Cancelled, never
from demine.core.position import Position
from demine.language import listed, percent, sentences, tr
from demine.solver import odds


def next_step(position: Position, left: Sequence[int], near: int, cancelled: Cancelled) -> Walk:
    result = odds(position)
    cells = closest_first(left, near, position, result.chances)
    return explanation(explain(position, result, cells, cancelled))


def refutation(position: Position, cell: int, cancelled: Cancelled, *, as_mine: bool) -> Walk:
    """The player took the cell for a mine, or for safe."""
    if (proof := proof_of(position, cell, cancelled)) is None:
        return Walk(tr("Not certain"), [_another_way(position, cell, as_mine=as_mine)])
    lead = tr("That cell is safe.") if as_mine else tr("That cell is a mine.")
    first, *others = proof.frames
    if not others:  # its one card ends on the answer
        return proof._replace(title=tr("Not quite"))
    # The truth shows at once. The steps after it are for those who want the reason.
    marks = first.marks._replace(safe=[cell]) if as_mine else first.marks._replace(mines=[cell])
    first = first._replace(
        lines=[line(lead, strong=True), *first.lines],
        spoken=sentences(lead, first.spoken),
        marks=marks,
        focus=cell,
    )
    return proof._replace(title=tr("Not quite"), frames=[first, *others])


def best_guess(position: Position) -> Walk:
    """Return the hint for a position in which nothing is certain, over its odds."""
    board, note = shown_odds(position, position.cells)
    words = sentences(tr("Each figure is the risk of a mine."), note)
    walk = next_hint(position, NO_CELL, never)
    first, *others = walk.frames
    first = first._replace(lines=[*first.lines, line(words)], spoken=sentences(first.spoken, note))
    return Walk(walk.title, [first, *others], board)


def judged_guess(position: Position, cell: int, *, is_best: bool) -> Walk:
    board, note = shown_odds(position, position.cells)
    chances = odds(position).chances
    risk, lowest = percent(chances[cell]), percent(min(each for each in chances if each >= 0))
    if is_best:
        title, words = tr("Well chosen"), tr("No cell has a lower risk than its {risk}.", risk=risk)
    else:
        title = tr("Not the best")
        words = tr(
            "That cell has a risk of {risk}, and the safest has {lowest}.", risk=risk, lowest=lowest
        )
    lines = [line(words, strong=True), *([line(note)] if note else [])]
    return Walk(title, [Frame(lines, sentences(words, note), Marks(ringed=[cell]), cell)], board)


def _another_way(position: Position, cell: int, *, as_mine: bool) -> Frame:
    way = counterexample(position, cell, is_mine=not as_mine)
    mines = [at for at, is_mine in way.items() if is_mine]
    if as_mine:
        lead = tr("That cell could be safe.")
        shown = tr("The mines could lie as shown, with none on the ringed cell.")
    else:
        lead = tr("That cell could be a mine.")
        shown = tr("The mines could lie as shown, with one on the ringed cell.")
    fits = tr("Every number would still be right.")
    places = [where(at, position.columns) for at in mines]
    told = tr("Suppose mines at {places}.", places=listed(places)) if places else ""
    marks = Marks(if_safe=[cell] if as_mine else [], if_mines=mines, ringed=[cell])
    return Frame(
        [line(lead, strong=True), line(shown, fits)], sentences(lead, told, fits), marks, cell
    )
