"""A proof in sentences that a beginner can follow.

Most proofs are a sum: some numbers need so many mines, and others limit where those can lie. The
rest are told by supposing the opposite, and following that until it breaks.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from demine.coach.names import MOST_NAMED, Names
from demine.coach.phrases import listed, say, where
from demine.core.cells import FLAG, neighbours
from demine.core.position import Position
from demine.core.words import count, sentence, tr
from demine.solver.proofs.clues import Clue, TotalClue, cells_of
from demine.solver.proofs.prover import Proof


def where_to_look(proof: Proof, position: Position) -> str:
    things = Names(proof.clues, position).each_of(proof.clues)
    if proof.total and not things:
        return tr("Count the mines that are left.")
    if proof.total:
        return say("Count the mines that are left, and look at {things}.", things=listed(things))
    if proof.flags:
        things.append(tr("the flag nearby" if len(proof.flags) == 1 else "the flags nearby"))
    return say("Look at {things}.", things=listed(things))


def why(proof: Proof, position: Position) -> str:
    """Give the reasoning that leads to the proof's cell."""
    return " ".join(map(sentence, _Reasons(proof, position).sentences()))


def _are_apart(clues: Sequence[Clue]) -> bool:
    return len(cells_of(clues)) == sum(len(clue.cells) for clue in clues)


def _needed(clues: Sequence[Clue]) -> int:
    return sum(clue.mines for clue in clues)


def _mines(number: int) -> str:
    return count(number, "mine")


class _Reasons:
    def __init__(self, proof: Proof, position: Position) -> None:
        self._proof = proof
        self._position = position
        self._names = Names(proof.clues, position)

    def sentences(self) -> Iterator[str]:
        proof = self._proof
        if proof.total:
            yield self._mines_left(proof.total)
            yield from list(self._counting(proof.total)) or self._supposing()
        elif len(proof.clues) == 1:
            yield self._one_number(proof.clues[0])
        elif not any(clue.settles_all for clue in proof.clues) and (sides := self._sides()):
            yield from self._comparing(*sides)
        else:
            yield from self._supposing()

    def _one_number(self, clue: Clue) -> str:
        position = self._position
        value = position.cells[clue.place]
        around = neighbours(clue.place, position.rows, position.columns)
        if value == 0:
            template = "{name} touches no mines at all"
        elif not self._proof.is_mine:
            template = "{name} already touches {flagged}, so the other cells around it are safe"
        elif value == 1:
            template = "{name} touches only one covered cell, so its mine must be there"
        elif any(position.cells[cell] == FLAG for cell in around):
            template = (
                "{name} touches only {value} covered cells, counting flags, so each is a mine"
            )
        else:
            template = "{name} touches only {value} covered cells, so each is a mine"
        flagged = count(value, "flagged mine")
        return say(template, name=self._names.of(clue), value=value, flagged=flagged)

    def _needs(self, clues: Sequence[Clue]) -> Iterator[str]:
        if len(clues) > MOST_NAMED:
            yield say("add up the mines that {names} still need", names=self._names.all_of(clues))
            return
        for clue in clues:
            name = self._names.of(clue)
            if flagged := self._position.cells[clue.place] - clue.mines:
                template = "{name} touches {flagged}, so it needs {more} more"
                yield say(
                    template, name=name, flagged=count(flagged, "flagged mine"), more=clue.mines
                )
            else:
                yield say("{name} needs {mines}", name=name, mines=_mines(clue.mines))

    def _sides(self) -> tuple[Sequence[Clue], Sequence[Clue]] | None:
        """Split the numbers into some that need mines and some that limit where those can lie."""
        clues = self._proof.clues
        for size in range(1, len(clues) if len(clues) <= MOST_NAMED else 0):
            for needy in combinations(clues, size):
                limits = [clue for clue in clues if clue not in needy]
                theirs, limited = cells_of(needy), cells_of(limits)
                decided = theirs - limited if self._proof.is_mine else limited - theirs
                tight = _needed(needy) - _needed(limits) == len(theirs - limited)
                if tight and self._proof.cell in decided and _are_apart(needy):
                    return needy, limits
        return None

    def _comparing(self, needy: Sequence[Clue], limits: Sequence[Clue]) -> Iterator[str]:
        yield from self._needs([*needy, *limits])
        own = _needed(needy) - _needed(limits)
        templates = ["{all_needy} share no cell, so together they need {needed}"] * (len(needy) > 1)
        if self._proof.is_mine:
            templates += [
                "{all_needy} can get at most {shared} from the cells shared with {limit}, "
                "or {limit} would have too many",
                "that leaves {own_mines} to find, and just {own_cells} next to {needy} "
                "could hold {them}",
            ]
        else:
            templates += [
                "{all_needy} can fit only {own_mines} in cells that do not touch {limit}, "
                "so the cells that they share hold at least {shared}"
                if own
                else "every undecided cell next to {needy} is also next to {limit}, "
                "so the cells that they share hold {shared}",
                "that is enough for {all_limits}, so the other cells next to {limit} are safe",
            ]
        for template in templates:
            yield say(
                template,
                needy=self._names.any_of(needy),
                limit=self._names.any_of(limits),
                all_needy=self._names.all_of(needy),
                all_limits=self._names.all_of(limits),
                needed=_needed(needy),
                shared=_mines(_needed(limits)),
                them=tr("it" if own == 1 else "them"),
                own_mines=_mines(own),
                own_cells=count(own, "other cell"),
            )

    def _mines_left(self, total: TotalClue) -> str:
        mines = self._position.mines
        if total.mines == mines:
            template = "the board has {mines} in total"
        elif total.mines == 0:
            template = "the board has {mines} in total, and you have found every one"
        else:
            template = (
                "the board has {mines} in total and you have found {found:,}, which leaves {left:,}"
            )
        return say(template, mines=_mines(mines), found=mines - total.mines, left=total.mines)

    def _counting(self, total: TotalClue) -> Iterator[str]:
        """Explain by the total, if a plain sum does it."""
        proof = self._proof
        clues, touched = proof.clues, cells_of(proof.clues)
        needed, elsewhere = _needed(clues), total.cells - len(touched)
        if proof.cell in touched:
            return
        if not clues and proof.is_mine:
            templates = ["with only {cells} left, each must be a mine"]
        elif not clues:
            templates = ["no mine is left for any other cell"]
        elif proof.is_mine and total.mines - needed == elsewhere:
            templates = [
                "so the cells next to {them} hold at most {needed}",
                "that leaves {mines} for the rest of the board, which has just {cells}",
            ]
        elif not proof.is_mine and needed == total.mines and _are_apart(clues):
            templates = ["{them} share no cell, so together they need {needed}"] * (len(clues) > 1)
            templates += ["that uses up every mine, so any cell that is not next to {them} is safe"]
        else:
            return
        yield from self._needs(clues)
        for template in templates:
            yield say(
                template,
                them=tr("these numbers" if len(clues) > 1 else "that number"),
                needed=_mines(needed),
                mines=_mines(elsewhere),
                cells=count(elsewhere, "undecided cell"),
            )

    def _supposing(self) -> Iterator[str]:
        proof = self._proof
        opposite = (
            "suppose that {place} were safe"
            if proof.is_mine
            else "suppose that {place} were a mine"
        )
        yield say(opposite, place=where(proof.cell, self._position))
        supposed = {proof.cell: not proof.is_mine}
        waiting = list(proof.clues)
        while waiting and len(proof.clues) <= MOST_NAMED:
            rests = [(clue, _rest_of(clue, supposed)) for clue in waiting]
            for clue, rest in rests:
                if not 0 <= rest.mines <= len(rest.cells):
                    yield say(
                        "then {name} would touch too many mines, which cannot be"
                        if rest.mines < 0
                        else "then {name} would touch too few mines, which cannot be",
                        name=self._names.of(clue),
                    )
                    return
            settled = [(clue, rest) for clue, rest in rests if rest.settles_all]
            if not settled:
                break
            clue, rest = settled[0]
            waiting.remove(clue)
            supposed |= dict.fromkeys(rest.cells, rest.mines > 0)
            yield self._consequence(clue, rest)
        yield self._dead_end(waiting, sum(supposed.values()))

    def _consequence(self, clue: Clue, rest: Clue) -> str:
        if len(rest.cells) in (1, 2):
            cells = listed(where(cell, self._position) for cell in sorted(rest.cells))
        else:
            cells = tr("its other cells")
        if rest.mines:
            template = "then {name} would still need {mines}, at {cells}"
        else:
            template = "then {name} would need no more mines, so {cells} would be safe"
        return say(template, name=self._names.of(clue), mines=_mines(rest.mines), cells=cells)

    def _dead_end(self, waiting: Sequence[Clue], placed: int) -> str:
        total = self._proof.total
        left = total.mines - placed if total else 0
        if total is None:
            template = "then no way of placing mines would satisfy {names} at once"
        elif left < 0:
            template = "that takes {placed}, which is too many"
        elif not waiting:
            template = "then too few cells would remain for the last {left}"
        elif left == 0:
            template = "then no mine would be left for {names}"
        else:
            template = "then no way of placing the last {left} would satisfy {names}"
        names = self._names.all_of(waiting) if waiting else ""
        return say(template, names=names, placed=_mines(placed), left=_mines(left))


def _rest_of(clue: Clue, supposed: dict[int, bool]) -> Clue:
    mines = sum(supposed.get(cell, 0) for cell in clue.cells)
    return Clue(clue.place, clue.cells.difference(supposed), clue.mines - mines)
