"""The Study page in a tab: its start, a review and a position."""

import json
import re
from base64 import b64decode

import pytest

from demine import Position
from demine.app.figures import RUNNING, figure
from demine.app.study.position.sketch import Total
from demine.browser import links
from demine.core.cells import FLAG
from demine.core.game import Game
from demine.core.moves import Action, Move
from demine.core.rules import Rules
from tests.browser.bringing import Bringer
from tests.browser.reading import for_people
from tests.browser.tabs import SITE
from tests.formats.samples import REPLAYS, evf
from tests.pseudo_language import readable
from tests.sketches import scanned
from tests.support import game_on

GUESS = "position=4x3x3-1HHH-HHHH-HHHH"
OF_A_DESK = re.compile(r"\bclick(s|ing)?\b(?<!first click)|\bkeys?\b|wheel|drop it|Ctrl", re.I)
DOUBTS = {0: (2, 3), 5: (FLAG,)}


def model(page):
    return page.tab.pages.current


def place(page):
    return page.regions["layout"]["place"]


def lost_game():
    """A needless guess at its second move, and a known mine at its third."""
    game = game_on("..*../...../....*/...*.")
    for time_ms, cell in ((0, 0), (1000, 4), (3000, 2)):
        game.apply(Move(Action.OPEN, cell, time_ms))
    return game.record()


def tap(page, cell):
    model(page).pointing.press("left", cell)
    model(page).pointing.release("left", cell)
    page.wait()


def timeline(page, act, *value):
    page.take("act", act=page.nodes("timeline")[0][act], value=value)
    return page.nodes("timeline")[0]


def record_updates(page):
    updates, send = [], page.send
    page.send = lambda update: (updates.append(update), send(update))
    return updates


@pytest.fixture
def review(page):
    page.tab.pages.review(lost_game())
    page.wait()
    return page


def test_the_empty_page_leads_to_a_game_a_file_and_a_blank_board(open_page):
    page = open_page("study")
    page.press("Open…", "Paste")
    assert page.happened("choose")
    assert page.happened("paste")
    assert "Your last position" not in page.words
    page.press("Set up", "Close", "Reopen")
    assert page.control("Analyse or edit")["chosen"] == "edit"
    page.press("Close", "Play a game")
    assert place(page) == "play"


def test_a_loss_opens_on_its_last_move_and_proves_it(review):
    assert "Move 3 of 3" in review.words
    assert "The red cell was certainly a mine." in review.words
    review.press("Proof")
    assert review.regions["front"]
    assert not review.regions["dock"]  # a phone needs its room for the proof


def test_the_timeline_goes_by_keys_by_marks_and_by_time(review):
    assert timeline(review, "steer", "Home")["step"] == 0
    assert timeline(review, "steer", "Right")["step"] == 1
    assert timeline(review, "toStep", 2)["share"] == 1
    assert timeline(review, "toShare", 0.5)["step"] == 2
    assert timeline(review, "toShare", -3)["step"] == 0
    assert timeline(review, "toShare", 7)["step"] == 3


def test_a_replay_goes_at_the_chosen_speed_and_sends_its_graph_only_once(review):
    updates = record_updates(review)
    review.wait(5000)
    graphs = [each for each in updates if '"curve"' in each]
    assert json.loads(graphs[-1])["bar"]["children"][-1]["contents"]["graph"]["curve"][-1] == [1, 0]
    timeline(review, "toStep", 0)
    review.press("Speed: 1×", "4×", "Play")
    updates.clear()
    for _ in range(10):
        review.wait(16)
    assert model(review).player.time_ms == 640
    assert len([each for each in updates if '"timeline"' in each]) == 10
    assert not [each for each in updates if '"parcels"' in each]


def test_a_review_leads_on_to_playing_and_to_practice(review):
    review.press("Play on from here")
    assert review.tab.pages.play.session.game.status == "playing"
    review.run("study")
    review.press("Practise these")
    assert review.tab.pages.tab == "puzzles"


def test_a_reviews_link_holds_its_board_and_its_first_click(review):
    review.run("copy_link")
    grid, start = links.read(review.happened("copy")[0]["text"].removeprefix(f"{SITE}#"))
    assert (grid.layout, start) == (game_on("..*../...../....*/...*.").grid.layout, 0)


def test_a_game_in_which_nothing_was_opened_has_no_link(page):
    (game := Game(Rules(9, 9, 10))).apply(Move(Action.FLAG, 0, 0))
    page.tab.pages.review(game.record())
    page.run("copy_link")
    assert "no board to share" in page.words


def test_back_and_forward_go_between_a_position_its_review_and_the_page_before(review):
    review.press("Study this position")
    assert review.control("Back to the review")
    for wanted in ("study/review", "study/position", "study/review", "play"):
        review.take("back", place=wanted)
        assert place(review) == wanted


def test_a_long_step_back_closes_both_the_position_and_its_review(review):
    review.press("Study this position")
    review.take("back", place="study")
    assert place(review) == "study"


def test_a_position_lists_its_guesses_and_rings_the_one_that_is_picked(open_page):
    page = open_page(GUESS)
    page.wait(1000)
    page.take("act", act=page.nodes("guesses")[0]["act"], value=[1])
    assert page.nodes("guesses")[0]["rows"][1][1][0] == "Ringed cell"
    assert model(page).scene.marks.ringed == (model(page).outlook.guesses[1].cell,)
    page.press("Play it out")
    assert page.tab.pages.play.scene.cells[0] == 1


def test_the_address_follows_the_editor_and_opens_the_same_position(open_page):
    page = open_page(GUESS)
    page.set("Analyse or edit", "edit")
    page.set("What a click sets", 2)
    tap(page, 3)
    page.set("Rows", 2)
    page.set("Mines in all", 4)
    page.press("Undo", "Undo", "Redo")
    address = page.regions["layout"]["address"]
    assert address == "position=4x2x3-1HH2-HHHH"
    assert model(open_page(address)).draft.now == model(page).draft.now


def test_a_total_that_is_at_fault_can_be_mended_and_a_size_is_held_to_the_limits(open_page):
    page = open_page("position=3x2x0-1HH-HHH")
    page.press("Use 1 mine")
    assert page.control("Mines in all")["value"] == 1
    page.set("Analyse or edit", "edit")
    page.set("Rows", 0)
    assert page.control("Rows")["value"] == 2
    assert page.regions["notice"]


def test_a_position_is_shared_as_a_link_or_as_text(open_page):
    page = open_page(GUESS)
    page.press("Share", "Copy a link to this position", "Share", "Copy as text")
    link, text = (each["text"] for each in page.happened("copy"))
    assert link == f"{SITE}#{GUESS}"
    assert Position.parse(text) == links.read(GUESS)


def test_a_reload_does_not_make_up_a_total_that_was_unknown(page, open_page):
    page.tab.pages.study(scanned("3x2x0\n1HH\nHHH", {}, Total.UNKNOWN))
    page.wait()
    again = open_page(page.regions["layout"]["address"])
    assert "How many mines?" in again.words
    assert "value" not in again.control("Mines in all")


def test_a_screenshots_doubts_are_settled_in_turn_and_its_picture_is_sent_once(page):
    updates = record_updates(page)
    page.tab.pages.study(sketch := scanned("3x2x2\n1HH\nHHH", DOUBTS))
    page.wait()
    picture = page.nodes("parcels")[0]["contents"]["picture"]
    assert b64decode(picture["colours"]) == sketch.screenshot.pixels.data
    page.press("Compare")
    assert len(page.nodes("overlay")[0]["child"]["rings"]) == 2
    page.set("What is at row 1, column 1?", 2)
    page.set("What is at row 2, column 3?", FLAG)
    assert str(model(page).draft.now.position) == "3x2x2\n2HH\nHHF"
    assert not page.nodes("cells")
    assert len([each for each in updates if picture["colours"] in each]) == 1


def test_a_players_name_from_a_file_is_only_words(page, tmp_path):
    Bringer(page, tmp_path).files(("game", evf(name=b"<i>Ada\x1b</i>")))
    assert page.nodes("names")[0]["subtitle"].endswith("Played by <i>Ada </i>")


def everything_said(page, folder):
    seen, bring, pages = set(), Bringer(page, folder), page.tab.pages

    def look(*commands):
        for command in ("", *commands):
            page.run(command) if command else page.wait(500)
            nodes = [each for each in page.nodes() if each["kind"] != "parcels"]
            shown = [{k: v for k, v in each.items() if isinstance(v, str)} for each in nodes]
            lists = [each.get(k) for each in nodes for k in ("rows", "values", "columns", "items")]
            seen.update(for_people([shown, lists]))
        page.take("back", place=place(page))

    look("study")
    pages.review(lost_game())
    look("odds", "hint", "hint_back", "copy_link")
    pages.study(scanned("3x2x2\n1HH\nHHH", DOUBTS))
    look("edit", "copy_link", "edit", "close")
    for files, purpose in (([], "folder"), ([("", b"")], "open"), ([("", b"1H\nHH")], "open")):
        bring.files(*files, purpose=purpose)
        look()
    bring.files(("1", REPLAYS["avf"]), ("2", b""))
    look()
    bring.files(("3", b"GIF89a"))
    look()
    bring.answer(failure="offline")
    look()
    assert len(seen) > 90
    return {each for each in seen if not each.startswith("under/")} - {"thumbnail", "one-cell"}


@pytest.mark.parametrize("touch", [False, True])
def test_no_text_bypasses_the_catalogue(pseudo_language, open_page, tmp_path, touch):
    said = everything_said(open_page(touch=touch), tmp_path)
    assert {text for text in said if readable(text)} == set()


def test_a_finger_is_told_of_no_keys_or_clicks(open_page, tmp_path):
    said = everything_said(open_page("study", touch=True), tmp_path)
    figures = {figure(name, None).meaning for name in RUNNING}  # they count a game's clicks
    assert {text for text in said - figures if OF_A_DESK.search(text)} == set()
