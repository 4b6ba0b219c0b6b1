"""Every card and mark of many seeded hints is true, short, and free of coordinates."""

import re
from functools import cache
from itertools import combinations
from operator import eq, ge, le
from statistics import mean
from textwrap import wrap

from demine import Position, new_game
from demine.app.board.advice import hints as walks
from demine.app.board.advice.hints import explanation, next_hint
from demine.app.board.marks import Chip
from demine.coach import hints as coach
from demine.core.cells import HIDDEN, neighbours
from demine.core.game import never
from demine.solver import Odds, odds
from tests.coach.corpus import hints
from tests.pseudo_language import readable
from tests.support import A, D, started

LETTERS_A_LINE = 38  # on a card 256 pixels wide
BOUNDS = {"at most ": le, "at least ": ge}
COLOURS = ("gold", "violet", "teal", "pink")


def every_frame():
    for _, found in hints():
        for frame in explanation(found).frames:
            yield found.steps[0].position, frame


@cache
def layouts(position):
    """Return every set of mines that fits a position, by trying them all."""
    rows, columns, shown = position.rows, position.columns, position.cells
    covered = [cell for cell, value in enumerate(shown) if value >= HIDDEN]
    numbers = [
        (set(neighbours(cell, rows, columns)), value)
        for cell, value in enumerate(shown)
        if value < HIDDEN
    ]
    tried = map(set, combinations(covered, position.mines))
    return [mines for mines in tried if all(len(mines & near) == n for near, n in numbers)]


def real_walks():
    """Follow the hints through games, as a player would."""
    for seed in range(12):
        game = new_game(rows=12, columns=12, mines=30, first_click="opening", seed=seed)
        game.open(6, 6)
        while game.status == "playing":
            walk = next_hint(game.position(), -1, never)
            yield walk
            marks = walk.frames[-1].marks
            for cell in marks.mines:
                game.flag(*divmod(cell, 12))
            for cell in (*marks.safe, *marks.ringed):
                game.open(*divmod(cell, 12))


def test_every_label_and_every_proven_mark_holds_in_every_layout_that_fits():
    labels = 0
    for position, frame in every_frame():
        if sum(value >= HIDDEN for value in position.cells) > 16:
            continue
        marks = frame.marks
        for mines in layouts(position):
            assert mines.isdisjoint(marks.safe)
            assert mines.issuperset(marks.mines)
            for group in filter(lambda group: group.label, marks.groups):
                held, said = len(mines.intersection(group.cells)), re.search(r"\d+", group.label)
                assert BOUNDS.get(group.label[: said.start()], eq)(held, int(said[0]))
                labels += 1
    assert labels > 1000


def test_on_larger_boards_the_labels_and_marks_hold_in_the_real_layout():
    for grid, found in hints():
        for frame in explanation(found).frames:
            marks = frame.marks
            assert {grid.layout[cell] for cell in marks.safe} <= {0}
            assert {grid.layout[cell] for cell in marks.mines} <= {1}
            for group in marks.groups:
                if group.label[:1].isdigit():
                    assert sum(grid.layout[c] for c in group.cells) == int(group.label.split()[0])


def test_only_the_last_step_gives_the_answer():
    for _, found in hints():
        *steps, last = explanation(found).frames
        assert not any(step.marks.safe or step.marks.mines or step.badge for step in steps)
        assert not any(line.strong for step in steps for line in step.lines)
        assert found.cell in (*last.marks.safe, *last.marks.mines, *last.marks.ringed)
        assert [line.strong for line in last.lines].count(True) == 1
        assert [*last.marks.if_safe, *last.marks.if_mines] == []


def test_what_a_card_names_is_marked_so_on_the_board():
    for position, frame in every_frame():
        groups, text = frame.marks.groups, " ".join(map(str, frame.lines))
        outlined = {Chip(position.cells[at], each.colour) for each in groups for at in each.numbers}
        parts = {part for line in frame.lines for part in line.parts if isinstance(part, Chip)}
        assert parts <= outlined
        filled = {COLOURS[each.colour] for each in groups if each.filled and each.cells}
        assert {colour for colour in COLOURS if colour in text} <= filled
        assert ("green" in text, " red " in text) == (
            bool(frame.marks.safe),
            bool(frame.marks.mines),
        )
        named = {at for each in groups if each.filled for at in each.cells}
        assert named.isdisjoint([*frame.marks.safe, *frame.marks.mines])
        assert "ringed" not in text or len(frame.marks.ringed) == 1
        assert not re.search(r"\b(row|column)", text, re.IGNORECASE)


def test_every_step_is_spoken_and_the_last_names_the_cell():
    for _, found in hints():
        frames, columns = explanation(found).frames, found.steps[0].position.columns
        row, column = divmod(found.cell, columns)
        assert all(frame.spoken for frame in frames)
        assert f"row {row + 1}, column {column + 1}" in frames[-1].spoken.lower()


def test_no_card_is_longer_than_seven_short_lines():
    for _, frame in every_frame():
        assert sum(len(wrap(str(line), LETTERS_A_LINE)) for line in frame.lines) <= 7, frame.lines


def test_a_two_number_pattern_takes_three_steps_and_about_35_words():
    pairs = [
        walk.frames
        for walk in real_walks()
        if [group.filled for group in walk.frames[-1].marks.groups] == [True, False]
        and len(walk.frames[-1].marks.groups[1].numbers) == 1
    ]
    words = [sum(len(str(line).split()) for line in frames[-1].lines) for frames in pairs]
    assert (len(pairs) > 30, {len(frames) for frames in pairs}) == (True, {3})
    assert (mean(words) <= 36, max(words) <= 42) == (True, True)


def test_one_easy_step_after_another_is_told_forward():
    position = Position.parse("3x2x2\nHHF\n121")
    assert list(map(str, walks.proof_of(position, 0, never).frames[-1].lines)) == [
        "The 1 needs no more mines, so there is none in the gold cell.",
        "That leaves the 2 just one cell for the mine that it still needs.",
        "So the red cell is a mine.",
    ]


def test_a_proof_with_too_many_numbers_marks_only_its_cell(monkeypatch):
    monkeypatch.setattr(walks, "_MOST_NUMBERS_SHOWN", 1)
    *_, last = next_hint(started(A).position(), -1, never).frames
    assert (last.marks.cells(), "too many to show" in str(last.lines[0])) == ({0}, True)


def test_what_is_not_determined_is_not_called_a_forced_guess(monkeypatch):
    monkeypatch.setattr(coach, "odds", lambda at: Odds(at.columns, odds(at).chances, exact=False))
    outlook, guess = next_hint(started(D).position(), -1, never).frames
    assert str(outlook.lines[0]).startswith("Not determined")
    assert list(map(str, guess.lines)) == [
        "The ringed cell is a good try, at a risk of about 50%.",
        "A safe move may exist, but none was found.",
    ]


def test_flags_that_are_not_proven_are_said_not_to_count():
    position = Position.parse("4x3x3\nHHHH\nFHHH\n11HH")
    assert str(next_hint(position, -1, never).frames[1].lines[0]) == "Only proven flags count here."


def test_cards_are_translated(pseudo_language):
    for _, frame in every_frame():
        labels = [group.label for group in frame.marks.groups]
        for text in (*map(str, frame.lines), frame.spoken, frame.badge, *labels):
            assert (readable(text), "{" in text) == ([], False)
