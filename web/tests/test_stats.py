import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from benchmarks.history import fill_history
from demine.store.sqlite_store import SqliteStore
from web.tests.visiting import PHONE

NAME = "<img src=x>" + "W" * 30
_STICKS_OUT = """() => [...document.querySelectorAll("main, .table-box, dialog .scroller")]
  .some(box => box.scrollWidth > box.clientWidth + 1)"""


@pytest.fixture
def backup(tmp_path):
    """Sixty games, of which the newest is someone else's."""
    fill_history(str(tmp_path / "made"), 60)
    path = tmp_path / "backup.sqlite3"
    SqliteStore(folder=str(tmp_path / "made")).write_backup(str(path))
    with closing(sqlite3.connect(path)) as db, db:
        newest = "started_at = (SELECT max(started_at) FROM games)"
        db.execute(f"UPDATE games SET source = 'a.evf', own = 0, player = ? WHERE {newest}", [NAME])
    return path


def bring_in(visit, backup):
    visit.open("stats").sees("No finished games yet")
    with visit.page.expect_file_chooser() as chooser:
        visit.press("Import…")
    chooser.value.set_files(backup)
    visit.press("OK")
    expect(visit.page.get_by_role("img", name="Chart of winning times")).to_be_visible()


def test_the_history_is_sorted_walked_and_changed_with_mouse_and_keys(desktop, backup):
    bring_in(desktop, backup)
    page, keys = desktop.page, desktop.page.keyboard
    assert desktop.serious_findings() == []
    desktop.press("History")
    desktop.sees("60 games")
    desktop.press("Time")
    expect(page.get_by_role("columnheader", name="Time")).to_have_attribute(
        "aria-sort", "ascending"
    )
    games = page.locator("tbody button")
    names = games.evaluate_all("all => all.map(game => game.ariaLabel)")
    games.first.click()
    keys.press("ArrowDown")
    keys.press("Delete")
    expect(page.locator(":focus")).to_have_attribute("aria-label", names[2])
    keys.press("Control+z")
    expect(page.locator(":focus")).to_have_attribute("aria-label", names[1])
    page.get_by_role("textbox", name="Page, from 1 to 2").fill("7")
    keys.press("Enter")
    expect(games).to_have_count(10)
    assert desktop.serious_findings() == []
    games.last.press("Enter")
    expect(page.get_by_role("grid", name="Board")).to_be_visible()


def test_a_finger_reaches_every_figure_on_the_smallest_phone(visit, backup):
    phone = visit(PHONE, viewport={"width": 320, "height": 568}, device_scale_factor=1)
    bring_in(phone, backup)
    page = phone.page
    page.get_by_text("What the figures mean").tap()
    phone.sees("Wins in a row, without help.")
    assert not page.evaluate(_STICKS_OUT)

    phone.press("Records")
    expect(page.get_by_role("table")).to_have_count(4)
    expect(page.get_by_role("columnheader", name="Longest")).to_be_hidden()
    expect(page.get_by_role("term").filter(has_text="Longest").first).to_be_visible()
    assert (page.evaluate(_STICKS_OUT), phone.serious_findings()) == (False, [])

    phone.press("History")
    page.get_by_role("table", name="History").get_by_role("row").nth(1).tap()
    expect(page.get_by_role("dialog")).to_contain_text(NAME)
    assert (page.evaluate(_STICKS_OUT), phone.serious_findings()) == (False, [])
    phone.press("Remove")
    phone.sees("59 games")
    phone.use(page.locator(".notice").get_by_role("button", name="Undo"))
    phone.sees("60 games")
