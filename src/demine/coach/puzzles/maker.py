"""Makes a puzzle of a given rating, by cutting it out of a game.

Its limits count work, not time, so that a seed gives the same puzzle on every machine.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from demine.coach.excerpts import Box, box_around, has_unspread_zero, standing_alone
from demine.coach.hints import new_certainties, with_plain_flags
from demine.coach.patterns import Pattern
from demine.coach.puzzles.difficulty import (
    CHAINS,
    PAIRS,
    SINGLES,
    band_near,
    band_of,
    difficulty,
    rating_of_a_chain,
)
from demine.coach.puzzles.real_play import Spot, easy_going, snags
from demine.coach.recognition import pattern_of
from demine.core.cells import HIDDEN, find_all
from demine.core.game import Cancelled, CancelledError, never
from demine.core.position import Position
from demine.core.randomness import RandomStream
from demine.core.rules import PRESETS, BoardSpec
from demine.solver.proofs.prover import Proof, Prover

RATINGS = range(SINGLES[0], CHAINS[-1] + 1)

_EXPERT = PRESETS["expert"].spec
_DENSE = BoardSpec(12, 12, 32)  # long chains are less rare on it
_SMALL = BoardSpec(9, 9, 20)  # its whole endgame fits in a puzzle, so the total can count
_COUNTS_ONE_IN = 4  # of the puzzles beyond pairs
_BEYOND_TRIPLES = 1800
_NEAR, _FAR = 50, 170
_WIDER_FOR_A_PROOF, _WIDER_FOR_A_CUT = 0.7, 15  # so that every search ends soon
_MOST_TO_FIND = 8
_SHORTEST_SIDE = 4
_MARGINS = sorted(product((1, 2), repeat=4), key=sum)


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: Position  # stands alone; its flags are all proven
    rating: int
    pattern: Pattern
    safe: tuple[int, ...]
    mines: tuple[int, ...]  # those that have no flag yet


class Cut(NamedTuple):
    puzzle: Puzzle
    spot: Spot  # what it was cut from
    box: Box


def make_puzzle(
    rating: int, seed: int, pattern: Pattern | None = None, cancelled: Cancelled = never
) -> Puzzle:
    """Return a puzzle near this rating. With a pattern, any rating will do that it can have."""
    return find_cut(rating, seed, pattern, cancelled).puzzle


def find_cut(
    rating: int, seed: int, pattern: Pattern | None = None, cancelled: Cancelled = never
) -> Cut:
    search = _Search(rating, pattern, RandomStream(seed), cancelled)
    best = None
    while best is None or search.miss(best) > search.margin:
        if search.margin > _FAR and search.has_chosen_a_chain:
            # Long chains are rare. A count that is right beats a chain that is far too easy.
            search = _Search(rating, Pattern.MINE_TOTAL, RandomStream(seed, 1), cancelled)
        if cut := search.next_cut():
            best = min(best or cut, cut, key=search.miss)
    return best


class _Search:
    def __init__(
        self, rating: int, pattern: Pattern | None, stream: RandomStream, cancelled: Cancelled
    ) -> None:
        self.margin = float(_NEAR)  # a puzzle this close to the rating will do
        self._band = band_of(pattern) if pattern else band_near(rating)
        self._rating = min(max(rating, self._band[0]), self._band[-1])
        chooses = self._band is CHAINS and not pattern
        self.has_chosen_a_chain = chooses and stream.below(_COUNTS_ONE_IN) > 0
        if chooses:
            pattern = Pattern.CHAIN if self.has_chosen_a_chain else Pattern.MINE_TOTAL
        self._pattern = pattern
        self._stream = stream
        self._cancelled = cancelled
        self._spots = self._endless_play()

    def miss(self, cut: Cut) -> int:
        return abs(cut.puzzle.rating - self._rating)

    def next_cut(self) -> Cut | None:
        """Look at one certain cell of the next position."""
        if self._cancelled():
            raise CancelledError
        spot, stream = next(self._spots), self._stream
        if self._is_flagged():
            spot = spot._replace(position=with_plain_flags(spot.position, spot.chances))
        if not (cells := new_certainties(spot.position, spot.chances)):
            return None
        self.margin += _WIDER_FOR_A_PROOF
        proof = self._promising_proof(spot, cells[stream.below(len(cells))])
        if not (cut := proof and _cut(spot, proof, self._cancelled)):
            return None
        self.margin += _WIDER_FOR_A_CUT
        fits = cut.puzzle.rating in self._band and self._pattern in (None, cut.puzzle.pattern)
        return cut if fits else None

    def _is_flagged(self) -> bool:
        """Say whether the obvious mines come with flags. They are the puzzle, or else filler."""
        if self._band is SINGLES and self._pattern is None:
            return bool(self._stream.below(2))
        return self._pattern is not Pattern.ALL_MINES

    def _promising_proof(self, spot: Spot, cell: int) -> Proof | None:
        """Rating a cut takes long, so most cells are ruled out by a quick proof."""
        prover = Prover(spot.position, spot.chances, self._cancelled)
        if (proof := prover.quickest(cell, with_total=self._pattern is Pattern.MINE_TOTAL)) is None:
            return None
        found = pattern_of(proof, prover)
        if band_of(found) is not self._band or self._pattern not in (None, found):
            return None
        if self._band is CHAINS:  # its other steps may add to it, and a shorter proof take away
            gap = rating_of_a_chain(proof) - self._rating
            return proof if -self.margin - 100 <= gap <= self.margin + 200 else None
        return proof

    def _endless_play(self) -> Iterator[Spot]:
        while True:
            if self._band is SINGLES:
                yield from easy_going(_EXPERT, self._stream)
            elif self._band is PAIRS:
                yield from snags(_EXPERT, 1, self._stream)
            else:
                board = _SMALL if self._pattern is Pattern.MINE_TOTAL else _DENSE
                yield from snags(board, 2 if self._rating < _BEYOND_TRIPLES else 3, self._stream)


def _cut(spot: Spot, proof: Proof, cancelled: Cancelled) -> Cut | None:
    """Return the smallest cut that holds the proof, and gives no more away than the game did."""
    whole = spot.position
    vital = [proof.cell, *(clue.place for clue in proof.clues)]
    if proof.total:
        vital += find_all(whole.cells, HIDDEN)
    for box in dict.fromkeys(box_around(vital, whole, margins) for margins in _MARGINS):
        if box is None or min(len(box.down), len(box.across)) < _SHORTEST_SIDE:
            continue
        position, result = standing_alone(whole, spot.layout, box, keep_total=True)
        kept, chances = box.cells(whole), result.chances
        to_find = new_certainties(position, chances)
        is_faithful = kept.index(proof.cell) in to_find and all(
            spot.chances[kept[cell]] == chances[cell] and whole.cells[kept[cell]] == HIDDEN
            for cell in to_find
        )
        if is_faithful and result.exact and not _has_filler(position, chances, to_find, proof):
            rating, pattern, used = difficulty(position, chances, cancelled)
            # A shorter proof than the one that it was cut for may leave much of it idle.
            needed = box_around(used, position, (2,) * 4)
            if not proof.total and needed and len(needed.cells(position)) < len(kept):
                return None
            safe, mines = (tuple(at for at in to_find if chances[at] == it) for it in (0, 1))
            return Cut(Puzzle(position, rating, pattern, safe, mines), spot, box)
    return None


def _has_filler(
    position: Position, chances: Sequence[float], to_find: list[int], proof: Proof
) -> bool:
    cells = position.cells
    if len(to_find) > _MOST_TO_FIND or cells.count(0) > len(cells) // 3:
        return True
    if cells.count(HIDDEN) == len(to_find) and not proof.total:  # there is no wrong cell to pick
        return True
    # A number at the cut has lost some neighbours, which can make its others obvious.
    is_hard = bool(proof.total) or len(proof.clues) > 1
    gives_away = is_hard and Prover(position, chances).by_one_number(to_find) is not None
    return gives_away or has_unspread_zero(position)
