"""All that the coach says comes from the catalogue, in the form that its sentence needs."""

import gettext
from typing import get_args

import pytest

from demine import Position
from demine.coach import hints as hinting
from demine.coach.hints import explain, hint
from demine.coach.judgements import Finding, Luck, MoveKind, Verdict
from demine.coach.patterns import PATTERNS, lesson, title
from demine.coach.reasons import Claim, Reason, Supposing
from demine.coach.review import review
from demine.coach.steps import Step
from demine.coach.wording.reviews import kind_title, summary
from demine.core.errors import InputError
from demine.language import use_catalogue
from demine.solver import Odds, odds
from demine.solver.counting.survey import Survey
from demine.solver.guessing.guess import Advice, Why
from demine.solver.proofs.clues import Clue
from tests.coach.corpus import hints, reviews
from tests.pseudo_language import FORMS, readable
from tests.support import D, started

ONE, FEW, MANY = FORMS


def estimated(position):
    """Stand in for `odds` on a position that is past the solver's budget."""
    return Odds(position.columns, odds(position).chances, exact=False)


def assert_translated(text):
    assert text
    assert not readable(text), text
    assert "{" not in text


def test_every_kind_of_reason_is_reached_and_translated(pseudo_language, monkeypatch):
    found = [found for _, found in hints()]
    monkeypatch.setattr(hinting, "odds", estimated)
    flagged_guess = Position.parse("3x1x1\nF1F")
    found += [hint(flagged_guess), hint(Position.parse("5x1x2\n01HHH"))]
    steps = [step for each in found for step in each.steps]
    for step in steps:
        for message in step.messages:
            assert_translated(message)
    reached = {reason.claim for step in steps for reason in step.reasons}
    assert reached == {claim for group in get_args(Claim) for claim in group}


def test_every_kind_of_remark_is_reached_and_translated(pseudo_language, monkeypatch):
    found = list(reviews())
    monkeypatch.setattr(Survey, "exact", False)
    game = started(D)
    game.open(0, 0)
    found.append((game.record(), review(game.record())))
    moves = [move for _, each in found for move in each.moves]
    for _, each in found:
        assert_translated(each.sentence)
    for move in moves:
        assert_translated(move.text)
        assert_translated(kind_title(move.kind))
    assert {remark.finding for move in moves for remark in move.remarks} == set(Finding)
    assert {move.kind for move in moves} == set(MoveKind)
    assert {each.verdict for _, each in found} == set(Verdict)


@pytest.mark.parametrize("why", Why)
def test_why_a_guess_is_best_is_translated(pseudo_language, monkeypatch, why):
    position, advice = started(D).position(), Advice(0, 0.5, 0.2, why, 0.4)
    monkeypatch.setattr(hinting, "advise", lambda _: advice)
    assert_translated(hint(position).steps[2].messages[1])


def test_lessons_and_the_names_of_patterns_are_translated(pseudo_language):
    for pattern in PATTERNS:
        assert_translated(title(pattern))
        assert_translated(lesson(pattern))
    assert title("a later one") == "a later one"


def test_refusals_are_translated(pseudo_language):
    cleared = Position.parse("3x1x1\n01F")
    for refused in (
        lambda: hint(cleared),
        lambda: lesson("3-3"),
    ):
        with pytest.raises(InputError) as caught:
            refused()
        assert not readable(str(caught.value), *PATTERNS)


@pytest.mark.parametrize(("count", "form"), [(1, ONE), (2, FEW), (5, MANY), (11, MANY), (21, ONE)])
def test_plural_forms_follow_the_count(pseudo_language, count, form):
    all_mines = Position.parse(f"{count}x1x{count}\n{'H' * count}")
    _, in_total, undecided = explain(all_mines, odds(all_mines), [0]).steps[2].messages
    won = summary(Luck(guesses=count, needless=0, fatal_moves=0, survival=1), won=True)
    for text in (in_total, undecided, won):
        assert [mark for mark in FORMS if mark in text] == [form]


def test_a_number_is_named_in_the_form_that_its_place_in_the_sentence_needs():
    class Roles(gettext.NullTranslations):
        def pgettext(self, context, message):
            return f"<{context}>" if "{value}" in message else message

    use_catalogue(Roles())
    try:
        _, look, answer = hint(Position.parse("4x3x3\nHHHH\nHHHH\n11HH")).steps
        texts = [look.text, *answer.messages[1:5]]
    finally:
        use_catalogue(None)
    assert texts == [
        "Look at <object> and <object>.",
        "<subject> needs 1 mine.",
        "<subject> needs 1 mine.",
        "Every undecided cell next to <after 'next to'> is also next to <after 'next to'>, "
        "so the cells that they share hold 1 mine.",
        "That is enough for <after 'for'>, so the other cells next to <after 'next to'> are safe.",
    ]


@pytest.mark.parametrize(
    ("places", "area"),
    [
        (range(7), "row 1, columns 1 to 7"),
        (range(1, 56, 8), "rows 1 to 7, column 2"),
        (range(12, 19), "rows 2 to 3, columns 1 to 8"),
    ],
)
def test_many_numbers_are_named_by_their_area(places, area):
    numbers = tuple(Clue(place, frozenset(), 1) for place in places)
    step = Step(Position(8, 8, 1, bytes([1] * 64)), (Reason(Supposing.NONE_LEFT, numbers),))
    assert step.text == f"Then no mine would be left for the 7 numbers in {area}."
