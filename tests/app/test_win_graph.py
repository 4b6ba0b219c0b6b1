"""A review's graph of the chance to win, and its list of moments."""

import re
from dataclasses import replace

import pytest

from demine import formats, new_game
from demine.app.pages import Pages
from demine.coach.patterns import Pattern
from demine.coach.review import review
from demine.core.cells import find_all
from demine.core.moves import Action, Move
from demine.solver import odds
from tests.support import A, D, game_on, run, started


def reviewed(player, game):
    pages = Pages(player.page)
    pages.review(game.record())
    player.settle()
    return pages, pages.current


def filled(player, game):
    page = reviewed(player, game)[1]
    while page.graph.playing_out.has_more:
        player.wait(10)
    return page


def test_the_review_is_there_before_its_graph(player):
    game = started(D)
    game.open(1, 0)
    page = reviewed(player, game)[1]
    assert (len(page.moments), page.graph.curve, page.graph.caption) == (
        1,
        [],
        "Working out the chance to win…",
    )
    player.wait(100)
    assert page.graph.curve == [(0.5, 0.5), (0.5, 0.5), (1, 1), (1, 1)]
    assert page.moments[0].texts == ["0:00 Best guess", "50%"]


def test_a_mistake_shows_what_it_gave_away(player):
    game = started(A)
    game.open(0, 0)
    page = filled(player, game)
    assert page.graph.caption == "Chance to win: 100%, but 0% with this move"
    assert (page.graph.height_of(page.moments[0]), page.graph.curve[-1]) == (0, (1, 0))


@pytest.mark.parametrize("mode", ["no-guess", "fair"])
def test_without_luck_only_a_needless_guess_lowers_the_line(player, mode):
    game = new_game("intermediate", mode=mode, first_click="opening", seed=3)
    game.open(8, 8)
    chances = odds(game.position()).chances
    assert 0 in chances
    cell = next(at for at in find_all(game.grid.layout, 0) if 0 < chances[at] < 1)
    game.play(Move(Action.OPEN, cell))
    page = reviewed(player, game)[1]
    assert sorted({height for _, height in page.graph.curve}) == [1 - chances[cell], 1]
    assert not page.graph.playing_out.has_more


def test_the_graph_waits_while_another_page_is_on_show(player):
    game = new_game("expert", seed=1)
    game.open(8, 8)
    pages, page = reviewed(player, game)
    pages.run("play")
    player.wait(50)
    assert page.graph.curve == []
    pages.run("study")
    player.wait(10)
    assert page.graph.curve


def test_a_board_too_large_to_play_out_shows_the_share_cleared(player):
    game = new_game(rows=60, columns=60, mines=700, seed=1)
    game.open(30, 30)
    graph = reviewed(player, game)[1].graph
    assert (graph.caption, graph.playing_out.has_more) == ("Share cleared", False)
    assert graph.curve[-1] == (1, 1 - game.safe_left / 2900)


def test_moves_have_the_same_numbers_in_the_window_and_in_the_command(player, capsys, tmp_path):
    game = new_game("intermediate", first_click="opening", seed=3)
    game.open(8, 8)
    mines = odds(game.position()).mines
    for cell in (*mines, mines[0], (8, 8)):  # flags count, and the click that does nothing does not
        game.flag(*cell)
    game.open(*mines[0])
    path = tmp_path / "game.evf"
    path.write_bytes(formats.write(formats.replay_of(game.record(), 0), ".evf"))
    number = len(mines) + 3
    assert reviewed(player, game)[1].move.title == f"Move {number} of {number}"
    assert re.findall(r"Move (\d+)", run(capsys, "review", path).out) == [str(number)]
    moves = run(capsys, "review", path, "--json").json[0]["moves"]
    assert [move["number"] for move in moves] == [1, number]


def test_a_move_that_is_taken_back_keeps_its_number(player):
    game = started(A)
    game.open(0, 0)
    game.undo()
    game.open(0, 1)
    page = reviewed(player, game)[1]
    steps = [page.player.step_of(move.number) + 1 for move in page.review.moves]
    assert steps == [move.ordinal for move in review(game.record()).moves] == [1, 2, 4]


def test_a_long_pause_is_listed_and_can_be_practised(player):
    game = game_on("*.*..../......./.....*./....*../....*..")
    game.open(2, 0)
    quick = [cell for cell in find_all(game.grid.layout, 0) if cell > 1]
    for at, cell in enumerate(quick, 1):
        game.play(Move(Action.OPEN, cell, 100 * at))
    game.play(Move(Action.OPEN, 1, 9000))
    pages, page = reviewed(player, game)
    assert page.moments[-1].texts[0].startswith("0:09 Pause")
    page.practise()
    player.wait(100)
    assert pages.current.section == "mistakes"
    assert pages.current.due > 0


def test_a_pause_is_named_by_its_pattern_where_that_fits_the_row(player):
    game = started(A)
    game.play(Move(Action.OPEN, 1, 9000))
    moment = reviewed(player, game)[1].moments[0]
    names = [replace(moment, pattern=Pattern(name)).texts for name in ("1-2-1", "mine total")]
    assert names == [["0:09 Pause: 1-2-1", "9.0 s"], ["0:09 Pause", "9.0 s"]]
