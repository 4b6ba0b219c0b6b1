"""The history in a real browser: reloads, crashes, two tabs, storage that fails, and backups."""

import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from demine.core.history import Result
from demine.core.progress import unwatched
from demine.core.text import chunks_of
from demine.store.sqlite_store import SqliteStore
from web.tests.boards import Board, grid_of, link_to
from web.tests.inside import worker_of
from web.tests.visiting import PATIENCE_MS

RELEASED = Path(__file__).parents[2] / "tests/released/1.0/backup.sqlite3"
GRID = grid_of()
MINE = GRID.layout.index(1)
# No Web Locks, as on plain http, and no way to pause Python.
_OLDER_BROWSER = "delete WorkerNavigator.prototype.locks; delete WebAssembly.Suspending;"

# What IndexedDB holds of the history's file, read apart from any of the site's code.
_STORED = """async () => {
  const answer = request => new Promise(done => request.onsuccess = () => done(request.result));
  const [found] = await indexedDB.databases();
  if (!found) return "";
  const database = await answer(indexedDB.open(found.name));
  const pages = await answer(database.transaction("pages").objectStore("pages").getAll());
  database.close();
  return pages.map(page => page.bytes.toHex()).join("");
}"""


def stored_games(visit, folder):
    folder.mkdir(exist_ok=True)
    if not (pages := bytes.fromhex(visit.page.evaluate(_STORED))):
        return []
    (folder / "demine.sqlite3").write_bytes(pages)
    return SqliteStore(folder=str(folder)).newest_games()


def until_stored(visit, folder, is_there):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not is_there(games := stored_games(visit, folder)):
        assert time.monotonic() < deadline, games
        visit.page.wait_for_timeout(100)


def results(games):
    return [game.result for game in games]


def dismiss(visit):
    visit.press("OK")
    expect(visit.page.get_by_role("dialog")).to_have_count(0)


def backed_up(visit, folder):
    """Return a desktop's store, into which the tab's backup has been imported."""
    with visit.page.expect_download() as download:
        visit.from_the_menu("File", "Back up the history")
    store = SqliteStore(folder=str(folder))
    store.merge_backup(chunks_of(str(download.value.path())), unwatched)
    return store


def import_backup(visit, path, added):
    with visit.page.expect_file_chooser() as chooser:
        visit.from_the_menu("File", "Import backups and replays")
    chooser.value.set_files(path)
    visit.sees(f"Added {added} game")
    dismiss(visit)


def lose_a_game(visit):
    visit.open(link_to(GRID))
    Board(visit).shows(MINE, "covered")
    Board(visit).lose(GRID)


def test_a_game_outlasts_a_reload_and_a_crash_and_no_other_tab_takes_it(desktop, tmp_path):
    board = Board(desktop.open(link_to(GRID)))
    board.open(0)
    board.shows(0, "blank")
    until_stored(desktop, tmp_path, bool)
    # A Worker that is busy keeps its lock for a while after the reload.
    worker_of(desktop).evaluate("void setTimeout(() => { for (;;); })")
    desktop.reload().sees("Your game is as you left it.")

    other = desktop.another_tab()
    Board(other).has_size(14, 14)
    with desktop.page.expect_event("crash"), suppress(Error):
        desktop.page.goto("chrome://crash")
    other.reload().sees("Your game is as you left it.")
    board = Board(other)
    board.click(0)  # to go on
    board.shows(0, "blank")


def test_two_tabs_that_finish_at_once_keep_both_games(desktop, tmp_path):
    tabs = [desktop.open(link_to(GRID)), desktop.another_tab(link_to(GRID))]
    for tab in tabs:
        Board(tab).open(0)
        Board(tab).shows(0, "blank")
    # With the lock held here, both results wait for it, and are then stored back to back.
    desktop.page.evaluate(
        """async () => {
          const [{ name }] = await indexedDB.databases();
          await new Promise(held => navigator.locks.request(
            name, () => new Promise(free => held(window.free = free))).catch(() => {}));
        }"""
    )
    Board(tabs[0]).open(MINE)
    Board(tabs[1]).open(80)
    Board(tabs[0]).shows(MINE, "exploded mine")
    Board(tabs[1]).shows(80, r"\d")
    desktop.page.evaluate("free()")
    both = {Result.WON, Result.LOST}
    until_stored(desktop, tmp_path, lambda games: set(results(games)) == both)
    assert set(results(backed_up(desktop, tmp_path / "desktop").newest_games())) == both


def test_no_game_is_lost_to_a_full_quota_or_a_cleared_database(desktop, tmp_path):
    devtools = desktop.open(link_to(GRID)).context.new_cdp_session(desktop.page)
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(desktop.address))
    worker_of(desktop).evaluate(
        """() => {
          self.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function (value, key) {
            if (value.number > 1) throw new DOMException("", "QuotaExceededError");
            return put.call(this, value, key);
          };
        }"""
    )
    board = Board(desktop)
    board.open(0)
    desktop.sees("This browser has no more room for your games.")
    dismiss(desktop)
    board.click(0)  # to go on
    board.shows(0, "blank")
    board.open(MINE)
    desktop.sees("Play again")
    assert stored_games(desktop, tmp_path) == []

    # Another tab stores a game meanwhile, so that the two histories have to be merged.
    other = desktop.another_tab(link_to(GRID))
    Board(other).win(GRID)
    until_stored(other, tmp_path, lambda games: results(games) == [Result.WON])
    other.page.close()
    worker_of(desktop).evaluate("void (IDBObjectStore.prototype.put = put)")
    until_stored(desktop, tmp_path, lambda games: results(games) == [Result.WON, Result.LOST])

    devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})
    lose_a_game(desktop)
    until_stored(desktop, tmp_path, lambda games: len(games) == 3)
    expect(desktop.page.get_by_role("dialog")).to_have_count(0)


def test_without_storage_it_says_so_and_backups_move_both_ways(visit, tmp_path):
    tab = visit(timezone_id="Pacific/Kiritimati")

    def as_if_older(route):
        script = route.fetch()
        route.fulfill(response=script, body=_OLDER_BROWSER + script.text())

    tab.context.route("**/worker-*.js", as_if_older)
    tab.open().sees("This browser gives demine nowhere to keep your games.")
    dismiss(tab)
    lose_a_game(tab)
    tab.sees("Play again")

    desktop = SqliteStore(folder=str(tmp_path / "released"))
    released = desktop.merge_backup(chunks_of(str(RELEASED)), unwatched).added
    import_backup(tab, RELEASED, released)
    back = backed_up(tab, tmp_path / "back")
    assert back.count_games() == released + 1
    for entry in desktop.newest_games():
        assert back.load_game(entry.id) == desktop.load_game(entry.id)
    assert tab.page.evaluate("indexedDB.databases()") == []

    local = "python.runPython('import time; time.strftime(\"%d %H\", time.localtime(43200))')"
    assert worker_of(tab).evaluate(local) == "01 01"


def test_a_slow_deal_can_be_cancelled(desktop):
    desktop.open().from_the_menu("Game", "Custom")
    form = desktop.page.get_by_role("dialog")
    for name, value in {"Rows": "200", "Columns": "200", "Mines": "30000"}.items():
        form.get_by_label(name).fill(value)
    form.get_by_label("Mode").select_option("no-guess")
    form.get_by_role("button", name="Play").click()
    board = Board(desktop)
    board.has_size(200, 200)
    board.open(20_100)
    desktop.sees("Laying the mines…")
    desktop.press("Cancel")
    expect(desktop.page.locator(".progress")).to_have_count(0)
    expect(form).to_have_count(0)  # where the dealer's refusal would be, had it gone on
    board.flag(20_100)
    board.shows(20_100, "flag")
