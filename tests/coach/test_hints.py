import gzip
import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from demine import Game, Grid, Position, new_game
from demine.coach import hints
from demine.coach.hints import hint
from demine.core.cells import FLAG, HIDDEN, neighbours
from demine.core.errors import InputError
from demine.core.game import CancelledError
from demine.solver import ImpossiblePositionError, Odds, odds
from demine.solver.guessing.guess import Advice, Why
from demine.solver.proofs import prover
from tests.support import A, C, D, shared, started


def position_of(picture, mines):
    rows = picture.split("/")
    return Position.parse("\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows]))


def forces(position, cell, is_mine, numbers, flags, total):
    """Search for a layout that fits these facts alone and has the cell the other way."""
    covered = {at for at, value in enumerate(position.cells) if value >= HIDDEN}
    around = [
        [near for near in neighbours(at, position.rows, position.columns) if near in covered]
        for at in numbers
    ]
    fixed = dict.fromkeys(flags, 1) | {cell: int(not is_mine)}
    order = list(dict.fromkeys([*fixed, *(near for cells in around for near in cells)]))

    @cache
    def fits(done, needs, mines):
        later = order[done:]
        if any(not 0 <= n <= len(set(c) & set(later)) for n, c in zip(needs, around, strict=True)):
            return False
        if not later:
            return not total or 0 <= position.mines - mines <= len(covered) - len(order)
        return any(
            fits(
                done + 1,
                tuple(n - mine * (later[0] in c) for n, c in zip(needs, around, strict=True)),
                mines + mine * total,
            )
            for mine in ([fixed[later[0]]] if later[0] in fixed else [0, 1])
        )

    return not fits(0, tuple(position.cells[at] for at in numbers), 0)


def assert_minimal_proof(position, found):
    def holds(numbers=found.because, flags=found.known, total=found.uses_total):
        return forces(position, found.cell, found.kind == "mine", numbers, flags, total)

    chances = odds(position).chances
    assert all(position.cells[at] == FLAG and chances[at] == 1.0 for at in found.known)
    assert found.cell not in found.known
    assert holds()
    assert not any(holds(numbers=[n for n in found.because if n != at]) for at in found.because)
    assert not any(holds(flags=[f for f in found.known if f != at]) for at in found.known[:12])
    if found.uses_total:
        assert not holds(total=False)


def test_the_total_is_the_reason_when_all_mines_are_found():
    game = started(C)
    game.flag(0, 2)
    game.flag(1, 2)
    found = hint(game.position())
    assert (found.kind, found.cell, found.known, found.uses_total) == ("safe", 3, (2, 6), True)
    assert "2 mines in total, and you have found every one" in found.steps[2].text


def test_a_hint_comes_in_steps_that_give_more_and_more_away():
    found = hint(started(A).position())
    assert (found.kind, found.cell, found.because, found.pattern) == ("mine", 0, (4, 5), "1-2-1")
    assert tuple(step.text for step in found.steps) == (
        "Yes, there is a safe move. The easiest next step, though, is to find a mine.",
        "Look at the 2 at row 2, column 2 and the 1 at row 2, column 3.",
        "Row 1, column 1 is a mine. The 2 at row 2, column 2 needs 2 mines. The 1 at row 2, "
        "column 3 needs 1 mine. The 2 can get at most 1 mine from the cells shared with the 1, "
        "or the 1 would have too many. That leaves 1 mine to find, and just 1 other cell next to "
        "the 2 could hold it. This is one end of the 1-2-1 pattern.",
    )


def test_each_step_marks_more_cells():
    proof = hint(started(A).position()).steps
    assert [(step.evidence, step.targets) for step in proof] == [
        ([], []),
        ([4, 5], []),
        ([4, 5], [0]),
    ]
    guess = hint(started(D).position()).steps
    assert [(step.evidence, step.targets) for step in guess] == [
        ([], []),
        ([0, 1, 2, 3], []),
        ([], [0]),
    ]


def test_a_wrong_flag_is_pointed_out_and_not_reasoned_from():
    game = started(A)
    game.flag(0, 1)
    found = hint(game.position())
    assert (found.kind, found.cell, found.known, found.pattern) == ("wrong-flag", 1, (), "1-2-1")
    assert "flags is wrong" in found.steps[0].text
    assert found.steps[2].text.startswith("The flag at row 1, column 2 is wrong")


def test_an_unproven_flag_is_not_reasoned_from():
    game = started(D)
    game.flag(0, 0)
    assert hint(game.position()).kind == "guess"


def test_with_nothing_certain_it_gives_a_guess_and_its_risk():
    found = hint(started(D).position())
    assert (found.kind, found.risk, found.because) == ("guess", 0.5, ())
    assert found.steps[0].text.startswith("There is no safe move")
    assert "50%" in found.steps[2].text


def test_it_says_why_the_best_guess_is_not_the_safest(monkeypatch):
    monkeypatch.setattr(hints, "advise", lambda _: Advice(0, 0.5, 0.2, Why.RISK_IS_UNAVOIDABLE))
    assert (
        "20%, but no number can ever remove this risk, so it is best taken now."
        in hint(started(D).position()).steps[2].text
    )


def test_a_mine_is_not_passed_off_as_a_safe_move():
    found = hint(position_of("01HHH", 2))
    assert found.kind == "mine"
    assert found.steps[0].text.startswith("There is no safe move, but there is a mine")


@pytest.mark.parametrize(
    ("picture", "mines", "pattern"),
    [
        ("01HHH", 2, "all mines"),
        ("01F1HHH", 2, "all safe"),
        ("HHHHH/HHHHH/111HH/001HH", 5, "1-1"),
        ("HHHHH/HHHHH/11211", 4, "1-2-1"),
        ("HHH/121", 2, "1-2-1"),
        ("HHHH/1221", 2, "1-2-2-1"),
        ("HHHHH/HHHHH/H122H", 5, "1-2"),
        ("HHHH/HHHH/2321", 5, "all mines"),
        ("HHH/H1H/HHH/HHH", 1, "mine total"),
    ],
)
def test_patterns_have_their_usual_names(picture, mines, pattern):
    assert hint(position_of(picture, mines)).pattern == pattern


def test_the_closest_of_the_simplest_deductions_is_taken():
    position = position_of("HHH1001HHH", 4)
    assert [hint(position, near).cell for near in (0, 9)] == [2, 7]


def test_a_position_past_the_budget_is_not_determined(monkeypatch):
    game = started(D)
    game.flag(1, 0)
    monkeypatch.setattr(hints, "odds", lambda at: Odds(at.columns, odds(at).chances, exact=False))
    found = hint(game.position())
    assert found.kind == "unknown"
    assert found.steps[0].text.startswith("Not determined")
    assert not any("have to guess" in step.text or "wrong" in step.text for step in found.steps)


def test_a_really_tangled_position_is_not_determined():
    grid = Grid(120, 120, 4000, seed=1)
    lattice = {row * 120 + column for row in range(1, 119, 2) for column in range(1, 119, 2)}
    cells = bytes(
        number if at in lattice and not grid.layout[at] and 1 < number < 5 else HIDDEN
        for at, number in enumerate(grid.counts)
    )
    assert hint(Position(120, 120, 4000, cells)).kind == "unknown"


def test_a_proof_that_cannot_be_shortened_in_time_is_still_sound(monkeypatch):
    monkeypatch.setattr(prover, "_STEPS", 0)
    position = started(A).position()
    found = hint(position)
    assert len(found.because) == 3
    assert forces(position, found.cell, found.kind == "mine", found.because, (), found.uses_total)


def test_a_hint_can_be_cancelled():
    answers = iter([False, False, True])
    with pytest.raises(CancelledError):
        hint(started(A).position(), cancelled=lambda: next(answers))


def test_there_is_no_hint_for_a_cleared_or_impossible_position():
    with pytest.raises(InputError, match="cleared"):
        hint(position_of("01F", 1))
    with pytest.raises(ImpossiblePositionError):
        hint(position_of("02H", 1))


def test_following_hints_never_opens_a_mine_that_was_called_safe():
    for seed in range(1000):
        game = new_game(rows=6, columns=6, mines=7, first_click="opening", seed=seed)
        game.open(2, 2)
        while game.status == "playing":
            position = game.position()
            found = hint(position)
            cell = divmod(found.cell, 6)
            assert found.risk == odds(position)[cell]
            if found.kind != "guess":
                assert game.grid.is_bomb_at_location(*cell) == (found.kind == "mine")
                assert position.cells[found.cell] == HIDDEN
                if len(found.because) != 1 or found.uses_total:
                    assert_minimal_proof(position, found)
            (game.flag if found.kind == "mine" else game.open)(*cell)


@given(st.integers(1, 5), st.integers(2, 6), st.integers(0, 2**32), st.data())
def test_each_proof_alone_forces_its_cell_whatever_the_flags(rows, columns, seed, data):
    grid = Grid(rows, columns, data.draw(st.integers(1, rows * columns // 2)), seed)
    game = Game.from_grid(grid)
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
    for cell in data.draw(st.lists(cells, min_size=rows, max_size=14)):
        (game.flag if grid.is_bomb_at_location(*cell) else game.open)(*cell)
    game.flag(*data.draw(cells))
    if game.status == "playing" and (found := hint(game.position())).kind != "guess":
        assert_minimal_proof(game.position(), found)


@pytest.mark.parametrize("name", ["tiny", "expert", "hard", "large", "dense"])
def test_hints_agree_with_the_sample_positions(name):
    for line in gzip.decompress(shared("positions", f"{name}.jsonl.gz").read_bytes()).splitlines():
        sample = json.loads(line)
        position = Position.parse(sample["position"])
        chances = [chance for row in sample["odds"] for chance in row]
        if all(chance in (None, 1.0) for chance in chances):
            continue
        found = hint(position)
        assert found.risk == pytest.approx(chances[found.cell], abs=1e-9)
        marks = set(zip(position.cells, chances, strict=True))
        if (FLAG, 0.0) in marks:
            assert found.kind == "wrong-flag"
        else:
            assert (found.kind == "guess") == marks.isdisjoint({(HIDDEN, 0.0), (HIDDEN, 1.0)})
        if found.kind != "guess":
            assert_minimal_proof(position, found)
