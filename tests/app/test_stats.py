import sqlite3
from contextlib import closing

from benchmarks.history import fill_history
from demine.app.stats.page import StatsPage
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
