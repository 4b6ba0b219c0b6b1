"""The skins, and the marks that are drawn in them."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QImage

from demine.app.board import symbols
from demine.app.board.marks import Group, Marks
from demine.app.skins.look import look
from demine.core.cells import FLAG
from demine.gui.board.outline import loops
from demine.gui.board.tiles import Tiles
from tests.gui.seeing import contrast
from tests.support import A

LOOKS = [
    ("light", "modern"), ("dark", "modern"), ("light", "classic"), ("dark", "classic"),
    ("contrast", "modern"),
]  # fmt: skip
every_look = pytest.mark.parametrize("now", [look(*each) for each in LOOKS], ids=map(str, LOOKS))


@every_look
def test_all_text_can_be_read(now):
    pairs = [(ink, ground) for ink in (now.text, now.quiet) for ground in (now.page, now.card)]
    pairs += [(now.quiet, now.track), (now.text, now.wash), (now.accent, now.wash)]
    pairs += [(now.accent, now.card), (now.on_accent, now.accent)]
    pairs += [(now.digit(number), now.open) for number in range(9)]
    pairs += [(now.on_risk, ground) for ground in (*map(now.risk, range(101)), *now.tints)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@every_look
def test_a_covered_cell_stands_out_from_an_open_one(now):
    by_its_bevel = now.drawings["covered"] == look("light", "classic").drawings["covered"]
    assert contrast(now.edge if by_its_bevel else now.covered, now.open) >= 3


@every_look
def test_every_symbol_differs_in_greyscale(qapp, now):
    tiles = Tiles(32, now, classroom=False)
    shown = [*range(symbols.REVEALED), symbols.ODDS, symbols.ODDS + 100]
    shown.remove(symbols.FLAGGED_MINE)  # a right flag stays as it is
    greys = {
        symbol: bytes(tiles.strip([symbol]).convertToFormat(QImage.Format.Format_Grayscale8).bits())
        for symbol in shown
    }
    for one, other in combinations(greys, 2):
        differing = sum(abs(a - b) > 40 for a, b in zip(greys[one], greys[other], strict=True))
        assert differing > 20, (one, other)


@every_look
def test_only_the_classroom_shows_the_mine_under_a_right_flag(qapp, now):
    for classroom in (False, True):
        tiles = Tiles(32, now, classroom)
        assert (tiles.of_symbol(symbols.FLAGGED_MINE) != tiles.of_symbol(FLAG)) == classroom


def test_skins_and_themes_are_in_the_menu_and_are_kept(desk):
    for names, expected in (
        (["Dark"], look("dark", "modern")),
        (["High contrast"], look("contrast", "modern")),
        (["Modern", "Light"], look("light", "modern")),
    ):
        for name in names:
            desk.choose(name)
        assert desk.colour_at(0, 0) == expected.covered
    desk.page.run("skin", "classic")
    assert desk.start().colour_at(0, 0) == "#FFFFFF"  # its bevel


def test_marks_colour_their_cells_and_dim_the_others(desk):
    desk.settings.change(theme="light", animate=False)
    light, scene = look("light", "modern"), desk.on("*.*.*/...../.....", start=False).page.scene
    scene.mark(Marks([Group(1, cells=[0])], safe=[1], mines=[2], lit=[3], dims=True))
    assert [desk.colour_at(0, column) for column in range(4)] == [
        light.tints[1], light.proven_safe, light.proven_mine, light.covered,
    ]  # fmt: skip
    assert 1 < contrast(desk.colour_at(0, 4), light.open) < 2


def test_a_ring_leaves_a_cell_its_own_colour(desk):
    desk.settings.change(theme="light", animate=False)
    desk.on("*..../...../.....", start=False).page.scene.mark(Marks(mines=[7], ringed=[7]))
    assert desk.colour_at(1, 2) == look("light", "modern").proven_mine


def test_a_paused_board_shows_nothing_of_the_game(desk):
    pictures = []
    for first in ((2, 0), (1, 1)):
        desk.on(A, start=False).click(*first)
        desk.press("P")
        pictures.append(desk.board.viewport().grab().toImage())
    assert pictures[0] == pictures[1]


@given(st.sets(st.builds(complex, st.integers(0, 4), st.integers(0, 4))))
def test_an_outline_encloses_exactly_its_cells(cells):
    area = 0
    for loop in loops(cells):
        corners = [corner for corner, _, _ in loop]
        sides = zip(corners, corners[1:] + corners[:1], strict=True)
        area += sum((start.conjugate() * end).imag for start, end in sides) / 2
    assert area == len(cells)
