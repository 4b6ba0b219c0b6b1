import sqlite3
from contextlib import closing

import pytest

from benchmarks.history import fill_history
from demine.app.stats.overview import chart_of
from demine.app.stats.page import StatsPage
from demine.app.stats.tables import history_row
from demine.core.history import Entry, Win
from demine.core.rules import PRESETS
from tests.support import A


def opened(player):
    page = StatsPage(player.page)
    page.start()
    player.settle()
    return page


def test_a_long_history_is_read_only_where_it_is_looked_at(player, home):
    fill_history(str(home), 450)
    history = opened(player).history
    assert (history.total, history.texts(449)) == (450, None)
    player.settle()
    assert (history.entry(449), history.texts(0)) == (player.history()[449], None)


def test_a_game_in_progress_cannot_be_opened_and_a_damaged_one_is_refused(player):
    player.on(A).open(0, 1)
    player.on(A).save()
    with closing(sqlite3.connect(player.store.location)) as db, db:
        db.execute("UPDATE games SET mines = 1 WHERE number = 1")
    page, failures = opened(player), []
    page.failed.connect(failures.append)
    page.can_open(0)
    player.settle()
    assert [page.can_open(line) for line in (0, 1)] == [False, True]
    for use in (page.review, page.play_again):
        use(1)
        player.settle()
    assert (["mine total" in text for text in failures], player.warnings) == ([True, True], [])


@pytest.mark.parametrize("times", [[0], [44_600], [500, 510], [9000, 300_000], [5000, 40_000_000]])
def test_every_win_lies_on_the_chart_between_a_few_distinct_levels(times):
    chart = chart_of([Win(0, time) for time in times])
    assert all(0 <= height <= 1 for height in (*chart.dots, *chart.line))
    assert 2 <= len(set(chart.levels)) == len(chart.levels) <= 6


def test_a_long_time_reads_as_on_a_clock():
    row = history_row(Entry(PRESETS["expert"], "", 0.0, time_ms=3_728_000))
    assert row[3] == "1:02:08.000"


def test_the_kind_being_played_is_shown_until_another_is_picked(player, home):
    fill_history(str(home), 50)
    player.do("preset", "expert")
    page = opened(player)
    assert page.standings[page.kind].rules.preset == "expert"
    page.show_kind(other := (page.kind + 1) % len(page.standings))
    page.enter()
    player.settle()
    assert page.kind == other
