import pytest

from demine import formats
from demine.app.figures import AT_THE_END, RARER, RUNNING
from demine.app.study.review.page import ReviewPage
from demine.core.scores import distances
from tests.support import A, run, shared


def values(figures):
    return {figure.label: figure.value for figure in figures}


def test_the_counters_are_the_same_for_layouts_that_look_the_same(join):
    shown = []
    # The flag is right on the first and wrong on the second, whose 3BV is another too.
    for layout in ("*....../......./.....**", ".*...../......./..*...*"):
        player = join().on(layout)
        player.open(1, 1 if layout[0] == "*" else 0)
        player.flag(0, 0)
        player.wait(2000)
        shown.append(values(player.page.counters.figures()))
    assert shown[0] == shown[1]
    assert shown[0] == {
        "Clicks": "2",
        "Clicks/s": "1.00",
        "Path": "–",
        "Left": "1",
        "Right": "1",
        "Chords": "0",
    }


def test_the_counters_keep_up_with_the_pointer_and_agree_with_the_end(player):
    page, controls = player.on(A).page, player.controls
    for row, column in ((0.5, 0.5), (2.5, 0.5), (9, 9), (8, 8), (2.5, 2.5), (2.5, 2.5), (0.5, 1.5)):
        player.wait(100)
        controls.trace(row, column)
        running = values(page.counters.figures())
    assert (
        running["Path"]
        == str(round(distances(player.session.attempt.pointer, player.game.rules.spec)[-1]))
        == "100"
    )
    for button, cell in (("right", 4), ("middle", -1), ("left", 1)):  # the first two miss
        controls.press(button, cell)
        controls.release(button, cell)
    page.details.toggle()
    for figures in (page.counters.figures(), page.details.figures):
        assert [values(figures)[name] for name in ("Left", "Right", "Chords", "Path")] == [
            "2",
            "1",
            "1",
            "100",
        ]


def test_the_path_starts_where_the_pointer_was_at_the_first_click(player):
    player.on(A, start=False).controls.trace(2.5, 0.5)
    player.open(2, 0)
    player.wait(100)
    player.controls.trace(2.5, 2.5)
    assert values(player.page.counters.figures())["Path"] == "32"


def test_the_rarer_figures_are_never_there_before_the_end(player):
    player.page.details.toggle()
    player.on(A).open(0, 0)
    assert len(player.page.details.figures) == len(AT_THE_END)
    player.do("undo")
    assert player.page.details.figures == []


@pytest.mark.parametrize("name", ["avf-expert-01.avf", "evf-expert-02.evf", "rmv-beginner-02.rmv"])
def test_a_reviews_figures_run_up_to_those_of_inspect(player, capsys, name):
    path = shared("replays", name)
    page = ReviewPage(player.page, formats.read(path.read_bytes()).record)
    page.start(playing=False)
    player.settle()
    clicks = []
    for step in range(page.player.last_step + 1):
        page.go_to_step(step)
        now = values(page.figures.now(RUNNING + RARER))
        clicks.append(int(now["Clicks"]))
    [line] = run(capsys, "inspect", "--json", path).json
    assert clicks == sorted(set(clicks))
    assert [now[label] for label in ("3BV", "Right", "Effective", "Path", "STNB", "ZiNi")] == [
        *map(str, (line["bbbv"], line["right"], line["effective_clicks"])),
        *(f"{round(line['path']):,}", f"{line['stnb']:.1f}", str(line["zini"])),
    ]
