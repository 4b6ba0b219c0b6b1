"""A review follows the game, and still says what the whole position would."""

from collections import Counter

import pytest

from demine import Game, new_game
from demine.coach.hints import closest_first, with_plain_flags
from demine.coach.judgements import Finding
from demine.coach.review import review
from demine.solver import odds
from demine.solver.counting import survey
from demine.solver.counting.pockets import forced_guesses
from demine.solver.proofs.prover import Prover
from tests.coach.corpus import verdict_sentence
from tests.wandering import wander


def with_positions(record):
    """Yield each judged move but a first click, with the position before it and its odds."""
    game = Game.from_record(record, moves=0)
    for move in review(record).moves:
        game.catch_up(record, move.number)
        if move.kind != "first":
            yield move, game.position(), odds(game.position())


def kind_of(position, result, cell):
    if result.chances[cell] in (0, 1):
        return "known-mine" if result.chances[cell] else "safe"
    return "forced-guess" if forced_guesses(position, result, [cell])[0] else "needless-guess"


@pytest.mark.parametrize("small", [True, False])
def test_kinds_and_risks_are_those_of_the_whole_position(monkeypatch, small):
    if not small:
        monkeypatch.setattr(survey, "_SMALL", 0)
    kinds = Counter()
    for seed in range(15):
        for move, position, result in with_positions(wander(seed, 9, 12, 22).record()):
            kinds[move.kind] += 1
            assert move.kind == kind_of(position, result, move.cell)
            assert move.risk == pytest.approx(result.chances[move.cell], rel=0 if small else 1e-9)
            remark = move.remarks[0]
            if remark.finding in (Finding.SAFE_ELSEWHERE, Finding.WORSE_ODDS):
                assert result.chances[remark.cells[0]] == pytest.approx(move.best_risk)
    assert len(kinds) == 4


def test_a_needless_guess_names_the_cell_that_a_hint_would_prove_most_simply():
    named = 0
    for seed in range(15):
        for move, position, result in with_positions(wander(seed, 12, 14, 30).record()):
            if move.kind == "needless-guess":
                chances = result.chances
                safe = [cell for cell, chance in enumerate(chances) if chance == 0]
                prover = Prover(with_plain_flags(position, chances), chances)
                simplest = prover.simplest(closest_first(safe, move.cell, position, chances))
                assert move.remarks[0].cells == (simplest.cell,)
                named += 1
    assert named > 50


def test_a_large_board_is_read_whole_only_once(monkeypatch):
    game = new_game(rows=101, columns=100, mines=2000, seed=1)
    game.open(0, 0)
    for cell, is_mine in enumerate(game.grid.layout[:5000]):
        if (not is_mine or cell % 20 == 0) and game.open(*divmod(cell, 100)) and is_mine:
            game.undo()
    game.open(*divmod(game.grid.layout.rindex(1), 100))
    read, position = [], Game.position
    monkeypatch.setattr(Game, "position", lambda game: read.append(1) or position(game))
    found = review(game.record())
    assert {"safe", "needless-guess", "known-mine"} <= {move.kind for move in found.moves}
    assert len(read) == 1
    assert found.sentence == verdict_sentence(game.record())
