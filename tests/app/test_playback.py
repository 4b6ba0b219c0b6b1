import random

import pytest

from demine import Game, new_game
from demine.app.study.review.moments import Moment, MomentKind, marks_of
from demine.app.study.review.playback import Playback
from demine.dealer import fair
from tests.wandering import wander


@pytest.mark.parametrize("seed", range(12))
def test_any_step_is_the_game_rebuilt_to_there(monkeypatch, seed):
    if seed % 2:  # then rescues are kept as differences
        monkeypatch.setattr(fair, "_DEALT_AFRESH", 0)
    record = wander(seed, 8, 9, 18, "fair").record()
    playback = Playback(record)
    moves = [*playback.numbers, len(record.moves)]
    steps = range(len(moves))
    for step in [*reversed(steps), *random.Random(seed).choices(steps, k=60)]:
        playback.go_to(step)
        shown, rebuilt = playback.game, Game.from_record(record, moves=moves[step])
        assert shown.board.cells == rebuilt.board.cells
        assert (shown.grid, shown.status) == (rebuilt.grid, rebuilt.status)


def test_a_step_back_costs_one_move_even_over_a_run_of_undos(monkeypatch):
    game = new_game("expert", seed=1)
    for cell in range(200):
        game.flag(*divmod(cell, 30))
    for _ in range(100):
        game.undo()
    playback = Playback(game.record())
    made, apply = [], Game.apply
    monkeypatch.setattr(Game, "apply", lambda *arguments: made.append(1) or apply(*arguments))
    for step in reversed(range(300)):
        playback.go_to(step)
    assert len(made) == 300


def test_a_crowded_timeline_keeps_a_mark_of_each_kind_in_each_stretch():
    guesses = [Moment(MomentKind.GUESS, step, step / 1000, None) for step in range(1000)]
    mistake = Moment(MomentKind.MISTAKE, 1000, 0.999, None)
    assert marks_of([*guesses, mistake], 4) == [*guesses[::250], mistake]
    assert marks_of(guesses[:4], 4) == guesses[:4]
