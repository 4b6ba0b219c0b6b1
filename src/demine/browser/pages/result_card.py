"""How the game ended, and the question whether to play again."""

from demine.app.play import notes
from demine.app.play.game_page import GamePage
from demine.app.play.result.comparison import Comparison
from demine.app.play.result.summary import Summary
from demine.browser import nodes
from demine.browser.nodes import SPACE, Child, Node, column, even_row, node, row, text
from demine.browser.pages.pane import Pane
from demine.language import tr


def result_card(pane: Pane, page: GamePage) -> Node:
    """What is said of the game scrolls if it must. The question is always in view."""
    ending, details = page.ending, page.details
    summary, comparison, prompt = ending.summary, ending.comparison, ending.prompt
    assert summary is not None
    lost_after = "" if summary.won else f"{summary.time} {summary.unit}".strip()
    can_go_back = not summary.won and page.state().can_undo
    buttons = even_row(
        pane.command("undo", key="") if can_go_back else None,
        pane.command("retry", tr("Retry"), key="") if can_go_back else None,
        pane.command("review", tr("Review"), key=""),
        nodes.button(tr("More figures"), details.toggle, pressed=details.is_wanted),
    )
    yes, no = (
        pane.command(offer.command, offer.label, key=pane.frame.key_of(answer))
        for answer, offer in (("yes", prompt.yes), ("no", prompt.no))
    )
    return nodes.card(
        nodes.scroller(
            row(
                text(summary.headline, "title"),
                SPACE,
                nodes.badge(comparison.badge if comparison else "", "star"),
                text(lost_after, "quiet"),
            ),
            *(_win(page, summary) if summary.won else _loss(pane, page, summary)),
            buttons,
            nodes.figures(details.figures) if details.is_wanted else None,
        ),
        node("question", words=prompt.question, children=(yes | {"style": "main"}, no)),
        name=summary.headline,
        grows=True,
    )


def _win(page: GamePage, summary: Summary) -> list[Child]:
    comparison = page.ending.comparison
    words = notes.on_the_solver(page) if summary.demonstration else ""
    streak = [comparison.streak] if comparison and comparison.streak else []
    time = row(text(summary.time, "big"), text(summary.unit, "quiet"), gap=4, baseline=True)
    return [
        column(time, text(comparison.text if comparison else words, "small"), gap=4),
        _histogram(comparison) if comparison and comparison.bars else None,
        nodes.figures([*streak, *summary.figures]),
    ]


def _histogram(shown: Comparison) -> Node:
    return node(
        "histogram", bars=shown.bars, at=shown.this_bar, mine=tr("this game"), others=shown.others
    )


def _loss(pane: Pane, page: GamePage, summary: Summary) -> list[Child]:
    verdict = page.verdict
    return [
        nodes.prose([verdict.line], verdict.lead),
        pane.command("why") if verdict.can_prove else None,
        column(nodes.meter(summary.cleared, summary.progress), text(summary.progress, "small")),
    ]
