import json
from dataclasses import replace

import pytest

from benchmarks.history import fill_history
from tests.browser.reading import for_people
from tests.pseudo_language import readable
from tests.support import A

NAME = "<b>Ада</b> &amp;"


@pytest.fixture
def stats(open_page, home):
    def stats(games=0, section="history", **device):
        fill_history(str(home), games)
        page = open_page("stats", **device)
        turn_to(page, section)
        return page

    return stats


@pytest.fixture
def played(player):
    """Two losses and a win, of which the first two are imported."""
    for cell in ((0, 0), (0, 2)):
        player.on(A).open(*cell)
        player.save()
        snapshot = player.session.attempt.snapshot()
        entry = replace(snapshot.entry, id=f"{cell[1]:032}", source="a.evf", player=NAME, own=True)
        player.store.save_game(snapshot._replace(entry=entry))
    player.on(A).open(0, 1)
    player.save()


def turn_to(page, section):
    page.take("act", act=page.regions["bar"]["children"][0]["act"], value=[section])


def rows(page, name="History"):
    return [row["texts"] for row in page.control(name)["rows"]]


def use(page, part, value):
    page.take("act", act=page.control("History")[part], value=[value])


@pytest.mark.parametrize("section", ["overview", "records", "history"])
def test_an_empty_section_says_what_to_do(stats, section):
    page = stats(0, section)
    assert "No finished games yet" in page.words
    page.press("Import…")
    assert page.happened("choose") == [{"kind": "choose", "purpose": "import"}]
    page.press("Play a game")
    assert page.tab.pages.tab == "play"


def test_the_overview_charts_the_wins_of_the_kind_that_is_picked(stats):
    page = stats(90, "overview")
    for value, label in page.control("Board")["options"]:
        page.set("Board", value)
        standing = page.tab.pages.current.standings[int(value)]
        assert (standing.rules.title, standing.won) == (label, len(page.nodes("chart")[0]["dots"]))
    assert [name for name, _ in page.nodes("meanings")[0]["items"]][::2] == ["Best time", "Streak"]


def test_a_cause_of_losses_leads_to_its_practice(played, stats):
    page = stats(0, "overview")
    assert rows(page, "Why you lose")[0][0] == "Opened a known mine"
    page.set("Why you lose", 0)
    assert (page.tab.pages.tab, page.tab.pages.current.pattern is not None) == ("puzzles", True)


def test_records_are_filtered_and_open_their_replays(stats):
    page = stats(300, "records")
    kinds = [row[0] for row in rows(page, "Every kind of board")]
    page.set("Every kind of board", kinds.index("Intermediate"))
    assert min(int(row[2]) for row in rows(page, "Best times")) < 30
    page.set("The ranking sites' least 3BV", True)
    assert min(int(row[2]) for row in rows(page, "Best times")) >= 30
    page.set("Best times", 10)  # a row that is not there
    assert page.tab.pages.tab == "stats"
    page.set("Best times", 0)
    assert page.tab.pages.tab == "study"


def test_a_long_history_is_sent_a_page_at_a_time_and_any_page_can_be_reached(stats):
    page = stats(1230)
    assert "1,230 games" in page.words
    assert len(json.dumps(page.regions["panel"])) < 20_000
    first, pager = rows(page), "Page, from 1 to 25"
    page.press("Next page")
    assert not {row[0] for row in first} & {row[0] for row in rows(page)}
    page.set(pager, 9999)
    last = rows(page)
    assert (len(last), page.control("Next page")["off"]) == (30, True)
    use(page, "sort", 0)
    assert (page.control(pager)["page"], rows(page)[:30]) == (1, last[::-1])
    assert page.control("History")["sortedBy"] == [0, True]


def test_the_filters_narrow_the_history_and_say_when_nothing_is_left(stats):
    page = stats(40)
    page.set("Result", "won")
    assert {row[2] for row in rows(page)} == {"won"}
    page.set("Which games", "removed")
    assert ("No game matches these filters." in page.words, page.nodes("table")) == (True, [])


def test_the_chosen_game_is_removed_and_the_next_takes_its_place(stats):
    page = stats(51)
    before = rows(page)
    use(page, "choose", 3)
    page.run("remove")
    assert (rows(page)[3], page.control("History")["chosen"]) == (before[4], 3)
    assert "Ctrl+Z takes that back." in page.words
    page.press("Undo")
    assert rows(page) == before
    page.press("Next page", "Remove")
    assert (rows(page), page.nodes("pager")) == (before, [])


def test_a_tap_opens_a_game_with_all_its_figures_and_what_can_be_done(stats):
    page = stats(60, touch=True)
    page.press("Next page")
    tapped = rows(page)[2]
    page.set("History", 2)
    assert [value for _, value in page.nodes("facts")[0]["rows"]] == tapped[:7]
    page.press("Remove")
    assert tapped not in rows(page)
    assert "“Undo” takes that back." in " ".join(for_people(page.regions["notice"]))
    page.set("Which games", "removed")
    page.set("History", 0)
    page.press("Bring back")
    assert "0 games" in page.words


@pytest.mark.parametrize(("button", "tab"), [("Review", "study"), ("Play again", "play")])
def test_a_game_is_reviewed_or_played_again_from_its_sheet(played, stats, button, tab):
    page = stats(touch=True)
    page.set("History", 1)
    page.press(button)
    assert (page.tab.pages.tab, page.regions["dialog"]) == (tab, None)


def test_an_imported_game_is_disowned_with_its_like_and_exported(played, stats):
    page = stats()
    use(page, "choose", next(at for at, row in enumerate(rows(page)) if NAME in row[-1]))
    page.press("Not mine")
    assert NAME in page.words
    page.press("All 2 games")
    assert sum("not yours" in row[-1] for row in rows(page)) == 2
    page.press("Export…", "Export")
    assert [name.endswith(".evf") for name in page.downloads] == [True]


@pytest.mark.parametrize("is_a_phone", [False, True])
def test_no_text_bypasses_the_catalogue(pseudo_language, played, stats, is_a_phone):
    page, seen = stats(60, touch=is_a_phone), set()
    page.run("remove")
    for section in ("history", "overview", "records", "history"):
        seen.update(for_people(page.nodes()))
        turn_to(page, section)
    page.take("act", act=page.nodes("table")[0]["act"], value=[0])
    seen.update(for_people(page.regions["dialog"] or []))
    assert len(seen) > 200
    assert {text for text in seen if readable(text, NAME, "Ctrl+Z")} == set()
