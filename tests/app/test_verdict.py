"""The verdict on a loss, and the proof of it."""

from random import Random

import pytest

from demine import new_game
from demine.app.board import symbols
from demine.app.board.advice.losses import loss_in, why
from demine.app.board.marks import NO_MARKS
from demine.coach.judgements import MoveKind
from demine.core.cells import EXPLODED, FLAG, HIDDEN, find_all
from demine.core.game import Game, never
from demine.core.moves import Action, Move
from demine.solver import odds
from tests.coach.corpus import reviews
from tests.pseudo_language import readable
from tests.support import A, D


def lost_games():
    """Yield games lost by players who flag all, some or none of the mines, and some wrongly."""
    for seed in range(200):
        random = Random(seed)
        game = new_game(rows=8, columns=9, mines=13, first_click="opening", seed=seed)
        game.open(4, 4)
        flagging = random.choice([0, 0.5, 1])
        while game.status == "playing":
            chances = odds(game.position()).chances
            covered = list(find_all(game.board.cells, HIDDEN))
            for cell in covered:
                if random.random() < (flagging if chances[cell] == 1 else 0.01):
                    game.play(Move(Action.FLAG, cell))
            safe = [cell for cell in covered if chances[cell] == 0]
            if random.random() < 0.1 or not covered:
                game.play(Move(random.choice([Action.CHORD, Action.FLAG]), random.randrange(72)))
            else:
                game.play(
                    Move(
                        Action.OPEN,
                        random.choice(safe if safe and random.random() < 0.85 else covered),
                    )
                )
        if game.status == "lost":
            yield game.record()
    yield from (record for record, review in reviews() if review.is_loss)


@pytest.fixture
def careless(player):
    """A player who has just lost by a guess, while two numbers proved another cell safe."""
    player.on("...*/*..*/...*", start=False)
    for cell in ((2, 0), (2, 1), (1, 0)):
        player.open(*cell)
    return player


def test_the_verdict_marks_the_safe_cell_and_names_no_place(careless):
    verdict, scene = careless.page.verdict, careless.session.scene
    (safe,) = scene.marks.safe
    assert (verdict.lead, verdict.can_prove) == ("There was a safe move.", True)
    assert str(verdict.line).startswith("The green cell could be proven safe; the one you opened")
    assert verdict.spoken.startswith(f"Row {safe // 4 + 1}, column {safe % 4 + 1} was safe")
    assert (scene.symbols[4], scene.marks.cells(), scene.marks.dims) == (EXPLODED, {safe}, False)


@pytest.mark.parametrize("put_away", ["hint", "why", "escape"])
def test_why_shows_the_position_before_and_then_the_lost_board_comes_back(careless, put_away):
    scene, adviser = careless.session.scene, careless.page.adviser
    lost = bytes(scene.symbols), scene.marks
    careless.do("why")
    assert (max(scene.symbols), scene.marks.safe, scene.marks.dims) == (HIDDEN, lost[1].safe, True)
    assert (adviser.card.forward, len(adviser.card.lines)) == ("Got it", 3)
    careless.page.escape() if put_away == "escape" else careless.do(put_away)
    assert (adviser.card, bytes(scene.symbols), scene.marks) == (None, *lost)


@pytest.mark.parametrize("command", ["undo", "new", "retry"])
def test_the_game_goes_on_from_the_proof(careless, command):
    scene = careless.session.scene
    careless.do("why")
    careless.do(command)
    assert (careless.page.adviser.card, careless.page.verdict.lead) == (None, "")
    assert (scene.symbols is careless.game.board.cells, scene.marks) == (True, NO_MARKS)


def test_a_wrong_flag_is_blamed_for_a_chord(player):
    player.on(A).flag(0, 1)
    player.session.play(Action.CHORD, 3)
    player.settle()
    verdict = player.page.verdict
    assert (verdict.lead, player.session.scene.marks.ringed) == ("A wrong flag caused it.", (1,))
    assert "wrong flag at row 1, column 2" in verdict.spoken


def test_after_a_forced_guess_why_shows_the_odds(player):
    player.on(D).open(0, 0)
    assert player.page.verdict.lead == "Bad luck."
    player.do("why")
    scene = player.session.scene
    assert scene.symbols[0] == scene.symbols[4] == symbols.ODDS + 50
    assert (scene.marks.ringed, player.page.adviser.shows_odds) == ([0], False)


def test_a_first_click_leaves_nothing_to_prove(player):
    player.on(A, start=False).open(0, 0)
    player.do("why")
    assert (player.page.verdict.can_prove, player.page.adviser.card) == (False, None)
    assert player.notices[-1] == "There is nothing to prove."


def test_why_proves_the_very_cell_of_the_verdict():
    kinds, long_proofs = [], 0
    for record in lost_games():
        loss = loss_in(record, never)
        move, lost = loss.move, Game.from_record(record)
        assert loss.marks.cells().isdisjoint(find_all(lost.board.cells, EXPLODED))
        assert "column" not in str(loss.line)
        before = Game.from_record(record, moves=move.number).position()
        chances, walk = odds(before).chances, why(record, move, never)
        last = walk.frames[-1].marks
        if move.kind is MoveKind.NEEDLESS_GUESS:
            assert (last.safe, chances[last.safe[0]]) == (loss.marks.safe, 0)
            long_proofs += len(walk.frames) > 2
        elif move.kind is MoveKind.KNOWN_MINE:
            assert (last.mines, chances[move.cell]) == ([move.cell], 1)
        else:
            assert [*last.safe, *last.mines, *loss.marks.safe] == []
        for shown, was, chance in zip(walk.board, before.cells, chances, strict=True):
            assert shown == was if was < HIDDEN else shown != FLAG or was == FLAG or chance == 1
        kinds.append(move.kind)
    assert min(map(kinds.count, set(MoveKind) - {MoveKind.FIRST, MoveKind.SAFE})) > 10
    assert long_proofs < kinds.count(MoveKind.NEEDLESS_GUESS) / 4


def test_verdicts_are_translated(pseudo_language):
    for record, review in reviews():
        if review.is_loss:
            loss = loss_in(record, never)
            frames = why(record, loss.move, never).frames
            lines = [line for frame in frames for line in frame.lines]
            assert not readable(" ".join(map(str, [loss.lead, loss.line, loss.spoken, *lines])))
