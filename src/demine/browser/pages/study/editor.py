"""The editor's controls: what a cell is set to, the board's size, and undo."""

from collections.abc import Callable, Sequence

from demine.app.board.speech import of_symbol
from demine.app.study.position import labels
from demine.app.study.position.page import PositionPage
from demine.app.study.position.pen import TOOLS
from demine.browser.looks import current_look, look_data
from demine.browser.nodes import Act, Node, button, card, column, node, row, scroller, text
from demine.browser.pages.study.advised import AdvisedPane
from demine.browser.pages.study.outlook import verdict
from demine.language import tr


def parts(pane: AdvisedPane, page: PositionPage) -> tuple[Node, Node, Node]:
    """Return the card for beside the board, that for a phone, and what is under the thumb."""
    scene, draft, frame = page.scene, page.draft, pane.frame
    sets = tr("What a click sets") if frame.settings.has_keyboard else tr("What a tap sets")
    pens = cells(pane, sets, TOOLS, page.pen.tool, page.use_tool) | {"kind": "pens"}
    how = text(labels.how_to_edit(page), "small")
    sizes = row(
        amount(tr("Rows"), scene.rows, lambda rows: page.set_size(rows, scene.columns)),
        amount(tr("Columns"), scene.columns, lambda columns: page.set_size(scene.rows, columns)),
        wraps=True,
    )
    said = column(verdict(page), text(page.outlook.chance_in_words), gap=4)
    undo = pane.command("undo", icon="undo", wordless=True, is_on=draft.can_undo)
    redo = pane.command("redo", tr("Redo"), icon="redo", wordless=True, is_on=draft.can_redo)
    title, name = tr("All cells"), tr("The editor")
    change_all = button(title, lambda: frame.choose_from(title, page.changes_to_all()), opens=True)
    body = scroller(column(pens, how, gap=4), sizes, said)
    return (
        card(body, row(undo, redo, change_all), name=name, grows=True, gap=8),
        card(said, sizes, row(change_all, redo), how, name=name),
        pens | {"last": undo},
    )


def cells(
    pane: AdvisedPane, name: str, values: Sequence[int], chosen: int, pick: Callable[[int], object]
) -> Node:
    """Buttons that look like cells of the board."""
    look = current_look(pane.frame)
    return node(
        "cells",
        name=name,
        look=pane.parcels.stamp("look", look, lambda: look_data(look, TOOLS)),
        values=[(value, of_symbol(value)) for value in values],
        chosen=chosen,
        act=Act(name, pick),
    )


def amount(name: str, value: int | None, ask: Callable[[int], object]) -> Node:
    """A field for a whole number, which asks for it once it has been typed in full."""
    return node("amount", name=name, value=value, act=Act(name, ask))
