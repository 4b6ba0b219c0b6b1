import time
from datetime import date, timedelta

import pytest

from demine.app.daily.month import State, month_of, stepped
from demine.app.pages import Pages
from demine.app.play.keyboard import command_now
from demine.core.cells import find_all
from demine.core.layouts import parse_code
from demine.core.moves import Action
from demine.core.selection import Origin, Selection
from demine.dealer.daily import daily_board
from demine.desktop.world import SystemClock
from tests.support import A, assert_refused, picture, run
from tests.world import hand_world

DAY = 86_400


class Daily:
    def __init__(self, player):
        self.player, self.pages = player, Pages(player.page)
        self.pages.run("daily")
        self.page, self.diary = self.pages.daily, self.pages.diary
        self.session, self.shared, self.notices = self.page.session, [], []
        self.page.shared.connect(self.shared.append)
        self.page.voice.noticed.connect(self.notices.append)
        player.settle()

    def go_back(self, days):
        self.page.go_to(self.diary.today - timedelta(days))
        self.player.settle()
        return self

    def begin(self):
        self.session.play(Action.OPEN, self.session.attempt.start)
        self.player.wait(2000)
        return self

    def end(self, *, won):
        self.session.set_paused(False)
        for cell in find_all(self.session.game.grid.layout, not won):
            self.session.play(Action.OPEN, cell)
        self.player.wait(1000)
        return self

    def clear(self):
        return self.begin().end(won=True)

    def sleep(self, days):
        self.player.world.clock.later += days * DAY
        self.player.wait(30_000)
        return self


@pytest.fixture
def daily(player):
    return Daily(player)


def days_later(join, days):
    world = hand_world()
    world.clock.later = days * DAY
    return Daily(join(world=world))


def test_todays_board_can_be_begun_only_at_its_start(daily):
    grid, start = daily_board(daily.diary.today)
    assert (daily.session.game.grid, daily.page.scene.marked_start) == (grid, start)
    daily.session.play(Action.FLAG, start)
    daily.session.play(Action.OPEN, grid.layout.index(1))
    assert (daily.session.game.status, "marked cell" in daily.notices[0]) == ("ready", True)


def test_tries_are_counted_up_to_the_first_win(daily):
    assert daily.diary.is_waiting
    daily.begin().end(won=False)
    assert (daily.page.state().can_undo, command_now(daily.page, ["Enter"])) == (False, "new")
    daily.page.run("new")
    daily.begin().page.run("retry")
    daily.clear()
    assert daily.page.ending.comparison[:2] == ("Cleared in 3 tries.", "1-day streak")
    daily.page.run("new")
    daily.begin().end(won=False)
    day = daily.diary[daily.diary.today]
    assert (day.tries, day.win.time_ms, daily.diary.is_waiting) == (3, 2000, False)


def test_a_slip_of_the_key_for_a_new_game_costs_no_try(daily):
    attempt = daily.begin().session.attempt
    daily.page.run("new")
    assert (daily.session.attempt, daily.notices) == (
        attempt,
        ["This try is under way. Ctrl+R gives it up."],
    )


def test_what_is_shared_is_the_same_wherever_the_mines_and_the_moves_were(daily):
    daily.go_back(1).clear().go_back(0).begin().end(won=False).page.run("new")
    daily.begin().page.run("hint")
    assert str(daily.page.adviser.card.lines[0]) == "This shows in your result."
    assert not daily.page.session.attempt.assisted
    daily.page.run("hint")
    daily.end(won=True).page.run(command_now(daily.page, ["Enter"]))
    assert daily.shared == [
        "demine daily 2027-01-15 (Hard)\n💥✅ 2.0 s, 2 tries, with hints\n2-day streak"
    ]


def test_a_streak_lasts_until_today_is_over_and_yesterday_can_save_it(daily):
    daily.clear().sleep(1).go_back(0).clear()
    assert [daily.diary.streak, daily.sleep(1).diary.streak] == [2, 2]
    assert (daily.sleep(1).diary.streak, daily.diary.streak_at_stake) == (0, 2)
    assert daily.go_back(1).clear().diary.streak == 3


def test_an_older_day_fills_the_calendar_but_not_the_streak(daily):
    daily.clear().go_back(1).clear().go_back(2).clear().go_back(3).begin().end(won=False)
    month = month_of(daily.diary.today, daily.diary)
    assert (daily.diary.streak, month.title, month.score) == (2, "January", "3 of 15")
    assert [square.state for square in month.squares[10:16]] == [
        *(State.UNTRIED, State.TRIED, State.CLEARED_LATE),
        *(State.CLEARED, State.CLEARED, State.TO_COME),
    ]


def test_at_midnight_an_untouched_board_gives_way_and_a_begun_one_stays(daily):
    first = daily.diary.today
    assert daily.sleep(1).session.game.grid == daily_board(first + timedelta(1)).grid
    attempt = daily.begin().session.attempt
    daily.sleep(1).end(won=True)
    assert (daily.session.attempt, daily.diary.streak, daily.diary.is_waiting) == (attempt, 1, True)
    for tab in ("play", "daily"):
        daily.pages.run(tab)
    daily.player.settle()
    assert daily.session.attempt.day == str(first + timedelta(2))


def test_a_game_left_for_nights_is_resumed_on_its_day_and_still_counts(daily, join):
    attempt, first = daily.begin().session.attempt, daily.diary.today
    daily.player.on(A).close()
    later = days_later(join, 3)
    assert (picture(later.player.game), later.page.day) == ("HHH/121/000", first + timedelta(3))
    resumed = later.go_back(3).session
    assert (resumed.attempt.id, resumed.paused) == (attempt.id, True)
    assert picture(resumed.game) == picture(attempt.game)
    day = later.end(won=True).diary[first]
    assert (day.tries, day.counts) == (1, True)


def test_a_daily_game_is_never_resumed_on_the_play_page(daily, join):
    daily.begin().player.close()
    assert join().game.status == "ready"


def test_a_try_waits_while_another_day_is_played(daily):
    attempt = daily.begin().session.attempt
    daily.go_back(4).clear().go_back(0)
    assert (daily.session.attempt, daily.session.paused) == (attempt, True)
    assert attempt.stopwatch.elapsed_ms == 2000


def test_a_flight_westward_keeps_the_streak_and_one_over_the_date_line_can(daily):
    daily.clear().sleep(1).go_back(0).clear().sleep(-1)
    assert (daily.diary.streak, daily.diary.is_waiting) == (2, False)
    daily.sleep(3).go_back(0).clear().go_back(1).clear()
    assert daily.diary.streak == 4


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="this system cannot change its zone so")
def test_the_desktops_clock_follows_a_change_of_time_zone(monkeypatch):
    clock, days = SystemClock(lambda delay, callback: None), []
    for zone in ("WEST+12", "EAST-12"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            days.append(clock.today())
    time.tzset()
    assert days[1] - days[0] == timedelta(1)


def test_tomorrow_cannot_be_played(daily):
    daily.go_back(-1)
    assert (daily.page.day, daily.notices) == (daily.diary.today, ["That day has not come yet."])


def test_the_calendar_stays_between_the_first_day_and_today():
    today = date(2027, 3, 15)
    assert stepped(date(2027, 1, 31), today, months=1) == date(2027, 2, 28)
    assert stepped(date(2027, 2, 28), today, months=1) == stepped(today, today, days=7) == today
    assert stepped(date.min, today, months=-1) == stepped(date.min, today, days=-7) == date.min


def test_daily_games_are_in_the_history_but_in_no_kinds_records(daily, join):
    [entry] = daily.clear().player.history()
    store = daily.player.store
    assert (entry.day, entry.ranked, store.standings()) == ("2027-01-15", False, [])
    assert store.ledger.count(Selection(origin=Origin.DAILY)) == 1
    store.ledger.set_removed([entry.id], True)
    assert Daily(join()).diary.streak == 1


def test_the_calendar_shows_a_win_that_cannot_be_saved(join, home):
    home.write_text("not a folder")
    daily = Daily(join()).clear()
    daily.diary.refresh()
    daily.player.settle()
    assert daily.diary.streak == 1


@pytest.mark.parametrize("typed", ["2026-12-25", " 2026/12/25", "２０２６-12-25"])  # noqa: RUF001
def test_the_command_prints_a_days_board_and_stores_nothing(capsys, home, typed):
    [line] = run(capsys, "daily", "--json", "--date", typed).json
    grid, start = daily_board(date(2026, 12, 25))
    assert (line["date"], line["layout"]) == ("2026-12-25", str(grid).split())
    assert (line["first"], parse_code(line["code"])) == ([*divmod(start, 14)], (grid, start))
    assert not home.exists()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("25.12.2026", "YYYY-MM-DD"), ("2027-02-29", "no day"), ("9999-01-01", "has not come yet")],
)
def test_the_command_refuses_a_date_that_cannot_be_played(capsys, typed, cause):
    assert_refused(run(capsys, "daily", "--date", typed), cause)
