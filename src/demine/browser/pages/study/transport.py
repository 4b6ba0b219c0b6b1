"""What moves through a review: the timeline, and the buttons below it or under the thumb."""

from functools import partial

from demine.app.study.review.page import ReviewPage
from demine.app.study.review.steering import KEYS_ADVICE, LEGEND, speeds, timeline_keys
from demine.browser.frame import Frame
from demine.browser.nodes import Act, Node, button, node
from demine.browser.pages.study.parcels import Parcels
from demine.language import tr, tr_in


def timeline(frame: Frame, page: ReviewPage, parcels: Parcels) -> Node:
    """Keys and screen readers move it by steps. A pointer moves it by time, as it is drawn."""
    keys = timeline_keys(page) | {"Space": page.toggle_playing}
    advice = f"{LEGEND}\n{KEYS_ADVICE}" if frame.settings.has_keyboard else LEGEND
    return node(
        "timeline",
        name=tr("Timeline"),
        advice=advice,
        graph=parcels.stamp("graph", (page.graph.curve, page.marks), partial(_graph, page)),
        caption=page.graph.caption,
        share=round(page.share, 4),
        step=page.player.step,
        steps=page.player.last_step,
        title=page.move.title,
        toStep=Act("to a step", page.go_to_step),
        toShare=Act("to a share", page.go_to_share),
        steer=Act("steer", lambda key: keys[key]()),
    )


def buttons(frame: Frame, page: ReviewPage) -> list[Node]:
    playing = (tr("Pause"), "pause") if page.playing else (tr_in("a replay", "Play"), "play")
    name, labels, chosen = speeds(page)
    choices = {
        str(label): partial(setattr, page, "speed", float(at)) for at, label in labels.items()
    }
    speed = str(labels[chosen])
    play = button(playing[0], page.toggle_playing, "main", icon=playing[1], wordless=True)
    return [
        button(tr("Back"), partial(page.step_by, -1), icon="back", wordless=True),
        play | {"shortcut": frame.key_of("pause")},
        button(tr_in("a replay", "Step"), partial(page.step_by, 1), icon="step", wordless=True),
        button(
            tr("Next moment"),
            page.next_moment,
            icon="skip",
            wordless=True,
            is_on=bool(page.moments),
        ),
        button(
            speed,
            partial(frame.choose_from, name, choices, speed),
            name=tr("Speed: {speed}", speed=speed),
            opens=True,
        ),
    ]


def _graph(page: ReviewPage) -> dict[str, object]:
    graph = page.graph
    return {
        "curve": [(round(share, 4), round(height, 3)) for share, height in graph.curve],
        "marks": [
            (round(at.share, 4), round(graph.height_of(at), 3), at.kind.name.lower(), at.step)
            for at in page.marks
        ],
    }
