"""A proof in sentences that a beginner can follow."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from demine.coach.phrases import listed, where
from demine.core.cells import FLAG, neighbours
from demine.core.position import Position
from demine.core.words import count, sentence
from demine.solver.proof_check import Clue, Total, cells_of
from demine.solver.proofs import Proof

_MOST_NAMED = 6  # nobody follows more numbers than this in prose


def where_to_look(proof: Proof, position: Position) -> str:
    things = []
    if len(proof.clues) > _MOST_NAMED:
        things.append(f"the {len(proof.clues):,} numbers {_extent(proof.clues, position)}")
    else:
        things += map(_Reasons(proof, position).name, proof.clues)
    if proof.flags and not proof.total:
        flags = "flag" if len(proof.flags) == 1 else "flags"
        things.append(f"the {flags} next to {'it' if len(proof.clues) == 1 else 'them'}")
    if not proof.total:
        return f"Look at {listed(things)}."
    return "Count the mines that are left" + (f", and look at {listed(things)}." if things else ".")


def why(proof: Proof, position: Position) -> str:
    """Give the reasoning that leads to the proof's cell."""
    return " ".join(map(sentence, _Reasons(proof, position).sentences()))


def _extent(clues: Sequence[Clue], position: Position) -> str:
    rows, columns = zip(*(divmod(clue.place, position.columns) for clue in clues), strict=True)
    return "in " + ", ".join(
        f"{name} {min(lines) + 1}"
        if min(lines) == max(lines)
        else f"{name}s {min(lines) + 1} to {max(lines) + 1}"
        for name, lines in (("row", rows), ("column", columns))
    )


def _are(number: int, noun: str) -> str:
    return f"{count(number, noun)} {'is' if number == 1 else 'are'}"


def _the_other(cells: int) -> str:
    return "the only other undecided cell" if cells == 1 else f"the {cells:,} other undecided cells"


def _are_apart(clues: Sequence[Clue]) -> bool:
    return len(cells_of(clues)) == sum(len(clue.cells) for clue in clues)


def _needed(clues: Sequence[Clue]) -> int:
    return sum(clue.mines for clue in clues)


class _Reasons:
    def __init__(self, proof: Proof, position: Position) -> None:
        self._proof = proof
        self._position = position
        self._named: set[Clue] = set()

    def name(self, clue: Clue) -> str:
        """Name a number with its place the first time, and then as briefly as is clear."""
        shown = self._position.cells
        value = shown[clue.place]
        twins = [c.place for c in self._proof.clues if shown[c.place] == value and c != clue]
        if clue not in self._named or len(twins) > 1:
            self._named.add(clue)
            return f"the {value or 'blank cell'} at {where(clue.place, self._position)}"
        if not twins:
            return f"the {value}"
        same_row = twins[0] // self._position.columns == clue.place // self._position.columns
        sides = ("left", "right") if same_row else ("upper", "lower")
        return f"the {sides[clue.place > twins[0]]} {value}"

    def _names(self, clues: Sequence[Clue], word: str = "and") -> str:
        if len(clues) > _MOST_NAMED:
            return f"the {len(clues):,} numbers {_extent(clues, self._position)}"
        return listed(map(self.name, clues), word)

    def sentences(self) -> Iterator[str]:
        proof = self._proof
        if proof.total:
            yield self._mines_left(proof.total)
            yield from list(self._counting(proof.total)) or self._supposing()
        elif len(proof.clues) == 1:
            yield self._one_number(proof.clues[0])
        elif sides := self._sides():
            yield from self._comparing(*sides)
        else:
            yield from self._supposing()

    def _flagged(self, clue: Clue) -> int:
        return self._position.cells[clue.place] - clue.mines

    def _one_number(self, clue: Clue) -> str:
        position, name = self._position, self.name(clue)
        value = position.cells[clue.place]
        if value == 0:
            return f"{name} touches no mines at all"
        if not self._proof.is_mine:
            mines = "its mine, which is" if value == 1 else f"its {value} mines, which are"
            return f"{name} already touches {mines} flagged, so the other cells around it are safe"
        if value == 1:
            return f"{name} touches only one covered cell, so its mine must be there"
        around = neighbours(clue.place, position.rows, position.columns)
        flags = " (counting flags)" if any(position.cells[at] == FLAG for at in around) else ""
        each = "both" if value == 2 else "all of them"
        return f"{name} touches only {value} covered cells{flags}, so {each} must be mines"

    def _needs(self, clue: Clue) -> str:
        if flagged := self._flagged(clue):
            has = count(flagged, "flagged mine")
            return f"{self.name(clue)} touches {has}, so it needs {clue.mines} more"
        return f"{self.name(clue)} needs {count(clue.mines, 'mine')}"

    def _sides(self) -> tuple[Sequence[Clue], Sequence[Clue]] | None:
        """Split the numbers into some that need mines and some that limit where those can lie."""
        clues = self._proof.clues
        for size in range(1, len(clues) if len(clues) <= _MOST_NAMED else 0):
            for needy in combinations(clues, size):
                limits = [clue for clue in clues if clue not in needy]
                theirs, limited = cells_of(needy), cells_of(limits)
                decided = theirs - limited if self._proof.is_mine else limited - theirs
                tight = _needed(needy) - _needed(limits) == len(theirs - limited)
                if tight and self._proof.cell in decided and _are_apart(needy):
                    return needy, limits
        return None

    def _comparing(self, needy: Sequence[Clue], limits: Sequence[Clue]) -> Iterator[str]:
        yield from map(self._needs, (*needy, *limits))
        if len(needy) > 1:
            yield f"{self._names(needy)} share no cell, so together they need {_needed(needy)}"
        first, second = self._names(needy, "or"), self._names(limits, "or")
        own = _needed(needy) - _needed(limits)
        shared = count(_needed(limits), "mine")
        if self._proof.is_mine:
            yield (
                f"the cells that {self._names(needy)} {'share' if len(needy) > 1 else 'shares'} "
                f"with {second} can hold at most {shared}, or {second} would have too many"
            )
            yield f"that leaves {count(own, 'mine')} for {_the_other(own)} next to {first}"
            return
        if own:
            yield (
                f"only {_are(own, 'undecided cell')} next to {first} but not next to {second}, "
                f"so the cells that they share hold at least {shared}"
            )
        else:
            yield (
                f"every undecided cell next to {first} is also next to {second}, "
                f"so the cells that they share hold {shared}"
            )
        needs = "need together" if len(limits) > 1 else "needs"
        yield f"that is all that {self._names(limits)} {needs}"
        yield f"so the other cells next to {second} are safe"

    def _mines_left(self, total: Total) -> str:
        mines = self._position.mines
        start = f"the board has {count(mines, 'mine')} in total"
        if total.mines == mines:
            return start
        if total.mines == 0:
            return f"{start}, and you have found {'it' if mines == 1 else 'them all'}"
        return f"{start} and you have found {mines - total.mines:,}, which leaves {total.mines:,}"

    def _counting(self, total: Total) -> Iterator[str]:
        """Explain by the total alone, if a plain sum does it."""
        proof = self._proof
        clues, touched = proof.clues, cells_of(proof.clues)
        needed, elsewhere = _needed(clues), total.cells - len(touched)
        them = "these numbers" if len(clues) > 1 else "that number"
        if not clues:
            only = f"only {_are(elsewhere, 'undecided cell')} left, so there is a mine in each"
            yield only if proof.is_mine else "no mine is left for any other cell"
        elif proof.cell in touched:
            return
        elif not proof.is_mine and needed == total.mines and _are_apart(clues):
            yield from self._each_needs()
            if len(clues) > 1:
                yield f"these numbers share no cell, so together they need {needed:,}"
            yield f"that uses up every mine, so any cell that is not next to {them} is safe"
        elif proof.is_mine and total.mines - needed == elsewhere:
            yield from self._each_needs()
            yield f"so the cells next to {them} hold {count(needed, 'mine')} at most"
            yield f"that leaves {count(elsewhere, 'mine')} for {_the_other(elsewhere)}"

    def _each_needs(self) -> Iterator[str]:
        clues = self._proof.clues
        if len(clues) > _MOST_NAMED:
            yield f"add up the mines that {self._names(clues)} still need"
        else:
            yield from map(self._needs, clues)

    def _supposing(self) -> Iterator[str]:
        """Suppose the opposite, and follow it from number to number until it breaks."""
        proof = self._proof
        opposite = "safe" if proof.is_mine else "a mine"
        yield f"suppose that {where(proof.cell, self._position)} were {opposite}"
        supposed = {proof.cell: not proof.is_mine}
        waiting = list(proof.clues)

        def rest(clue: Clue) -> tuple[list[int], int]:
            mines = sum(supposed.get(cell, 0) for cell in clue.cells)
            return sorted(clue.cells.difference(supposed)), clue.mines - mines

        while waiting and len(proof.clues) <= _MOST_NAMED:
            states = [(clue, *rest(clue)) for clue in waiting]
            for clue, cells, mines in states:
                if not 0 <= mines <= len(cells):
                    fault = "touch too many mines" if mines < 0 else "touch too few mines"
                    yield f"then {self.name(clue)} would {fault}, which cannot be"
                    return
            settled = [state for state in states if state[2] in (0, len(state[1]))]
            if not settled:
                break
            clue, cells, mines = settled[0]
            waiting.remove(clue)
            supposed |= dict.fromkeys(cells, mines > 0)
            yield self._consequence(clue, cells, mines)
        yield self._dead_end(waiting, sum(supposed.values()))

    def _consequence(self, clue: Clue, cells: Sequence[int], mines: int) -> str:
        named = listed(where(cell, self._position) for cell in cells) if 0 < len(cells) < 3 else ""
        if mines:
            need = "a mine" if mines == 1 else "mines"
            at = f"at {named}" if named else f"in all {len(cells)} of its other cells"
            return f"then {self.name(clue)} would need {need} {at}"
        safe = f", so {named or 'its other cells'} would be safe" if cells else ""
        return f"then {self.name(clue)} would need no more mines{safe}"

    def _dead_end(self, waiting: Sequence[Clue], placed: int) -> str:
        total = self._proof.total
        if total is None:
            return f"then no way of placing mines would satisfy {self._names(waiting)} at once"
        left = total.mines - placed
        if left < 0:
            return f"that takes {count(placed, 'mine')}, which is too many"
        if not waiting:
            return f"then too few cells would remain for the last {count(left, 'mine')}"
        if left == 0:
            return f"then no mine would be left for {self._names(waiting)}"
        mines = "the last mine" if left == 1 else f"the last {left:,} mines"
        return f"then no way of placing {mines} would satisfy {self._names(waiting)}"
