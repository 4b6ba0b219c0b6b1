"""The site without a network, through an update, and when a download fails."""

import time
from collections import Counter

import pytest
from playwright.sync_api import Error

from tools.web.serving import serving
from web.tests import probes
from web.tests.boards import Board, grid_of, link_to
from web.tests.hosting import files_of, hosting, next_version, version_of
from web.tests.inside import call, load_numpy
from web.tests.visiting import PATIENCE_MS, Visit

_KEPT = """async () => {
  const shelf = await caches.open(`demine ${location.pathname}`);
  const release = await (await shelf.match("release.json"))?.json();
  const { active } = await navigator.serviceWorker.getRegistration() ?? {};
  const script = new URL("sw.js", location).href;
  const isOurs = active?.state === "activated" && active.scriptURL === script;
  return [isOurs && release?.version, (await shelf.keys()).map(request => request.url)];
}"""


@pytest.fixture
def files(site):
    return files_of(site)


@pytest.fixture
def host(tmp_path, files):
    with hosting(tmp_path / "host") as host:
        host.put(files)
        yield host


@pytest.fixture
def player(host, visit):
    """In this order the host outlives the tab, which may still be fetching its service worker."""
    player = visit(service_workers="allow")
    player.address = host.address
    return player


def running(visit):
    return visit.page.locator("meta[name=version]").get_attribute("content")


def until_kept(visit, files, such_that=lambda addresses: True):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while (kept := visit.page.evaluate(_KEPT))[0] != version_of(files) or not such_that(kept[1]):
        assert time.monotonic() < deadline, kept
        visit.page.wait_for_timeout(50)


def unplug(host, visit):
    """From now on, only the service worker can have the files."""
    host.is_down = True
    visit.context.new_cdp_session(visit.page).send("Network.clearBrowserCache")


def forget_failed_requests(visit):
    visit.errors[:] = [each for each in visit.errors if "Failed to load resource" not in each]


def test_one_visit_to_one_host_is_enough_to_play_without_a_network(player, host, files):
    asked = []
    player.context.on("request", lambda request: asked.append(request.url))
    until_kept(player.open(), files)
    assert not [path for path in host.sent if "numpy" in path]
    load_numpy(player)
    until_kept(player, files, lambda kept: any("numpy" in each for each in kept))
    downloads = Counter(path for path in host.sent if path.endswith((".bin", ".js", ".css")))
    assert {path: count for path, count in downloads.items() if count > 1} == {}
    assert any(each.endswith(".bin") for each in asked)  # so the Worker's requests are seen too
    assert [each for each in asked if not each.startswith((host.address, "blob:", "data:"))] == []

    with serving(host.folder) as elsewhere, pytest.raises(Error, match="Failed to fetch"):
        player.page.evaluate("address => fetch(address, { mode: 'no-cors' })", elsewhere)
    player.errors[:] = [each for each in player.errors if "Content Security Policy" not in each]

    unplug(host, player)
    player.page.goto("about:blank")
    Board(player.open(link_to(grid_of()))).win(grid_of())
    load_numpy(player)
    assert call(player, probes.file_of, "numpy")
    licences = player.page.evaluate("fetch('licences.txt').then(answer => answer.text())")
    for work in ("Preact", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy"):
        assert work in licences


def test_an_update_comes_whole_or_not_at_all_and_leaves_other_tabs_alone(player, host, files):
    newer = next_version(files)
    host.put(files, under="copy")
    until_kept(player.open(link_to(grid_of())), files)
    Board(player).open(0)
    copy = Visit(player.context, f"{host.address}copy/", touch=False)
    until_kept(copy.open(), files)
    copy.page.goto("about:blank")

    host.put(newer)
    game = next(path for path in newer if path.startswith("assets/~ame"))
    (host.folder / game).write_bytes(newer[game][:1000])  # it is still being uploaded
    second = player.another_tab()
    assert running(second) == version_of(files)

    host.put(newer)
    second.page.reload(wait_until="commit")
    until_kept(second, newer)
    if running(second) != version_of(newer):  # on a busy machine, the opening did not wait for it
        second.page.reload(wait_until="commit")
    assert running(second.until_loaded()) == version_of(newer)

    # The first tab plays on, and can still have every file of its own version.
    assert running(player) == version_of(files)
    unplug(host, player)
    scripts = [path for path in files if path.startswith("assets/") and path.endswith(".js")]
    fetch = "paths => Promise.all(paths.map(async path => (await fetch(path)).text()))"
    assert player.page.evaluate(fetch, scripts) == [files[path].decode() for path in scripts]
    Board(player).win(grid_of(), start=80)

    # Once it has gone, so do they. The other copy keeps its own.
    host.is_down = False
    player.page.close()
    second.reload()
    until_kept(second, newer, lambda kept: f"{host.address}{scripts[0]}" not in kept)
    unplug(host, second)
    assert running(copy.open()) == version_of(files)
    assert copy.page.get_by_role("alert").count() == 0
    forget_failed_requests(player)


def test_a_failed_download_says_so_and_can_be_tried_again(player, host):
    faults = [{"worker-": "missing"}, {"glue-": "missing"}, {"game-": "page"}, {"python-": "cut"}]
    for turn, host.faults in enumerate(faults):
        with player.page.expect_navigation(wait_until="commit"):
            player.press("Try again") if turn else player.open(wait=False)
        player.sees("A part of it could not be downloaded")
        player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        player.page.evaluate("caches.delete('demine /')")

    host.faults = {"numpy-": "page", "python-": "unzipped"}
    with player.page.expect_navigation(wait_until="commit"):
        player.press("Try again")
    Board(player.until_loaded()).open(40)
    Board(player).shows(40, r"blank|\d")

    with pytest.raises(Error, match="DownloadError"):
        load_numpy(player)
    host.faults = {}  # the browser's cache still holds the host's page under numpy's name
    load_numpy(player)
    forget_failed_requests(player)
