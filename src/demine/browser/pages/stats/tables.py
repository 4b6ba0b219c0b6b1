"""The tables of the Stats page, and the meanings of their figures."""

from collections.abc import Callable, Iterable, Sequence

from demine.app.columns import Column, row_in_words
from demine.browser.nodes import Act, Node, Words, node
from demine.language import tr


def table(
    name: Words,
    columns: Sequence[Column],
    rows: Iterable[Sequence[str]],
    pick: Callable[[int], object],
    **more: object,
) -> Node:
    """`pick` gets the place of the row that is pressed. `TableNode` in table.tsx has the rest."""
    shown = [{"texts": texts, "name": row_in_words(columns, texts)} for texts in rows]
    return node(
        "table",
        name=name,
        columns=columns,
        rows=shown,
        act=row_act(name, len(shown), pick),
        **more,
    )


def row_act(name: Words, rows: int, do: Callable[[int], object]) -> Act:
    """A press on a row that has gone since the table was drawn does nothing."""
    return Act(name, lambda at: do(at) if 0 <= at < rows else None)


def meanings(pairs: Iterable[tuple[str, str]]) -> Node:
    """What a mouse finds in tooltips, folded away where a finger or a key can open it."""
    explained = {name: meaning for name, meaning in pairs if meaning}
    return node("meanings", label=tr("What the figures mean"), items=list(explained.items()))
