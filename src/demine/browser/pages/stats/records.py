"""The section of Stats with the best wins, and the standings of every kind of board."""

from functools import partial

from demine.app.stats import records, tables, words
from demine.app.stats.page import StatsPage
from demine.browser.nodes import Child, Node, card, node, segments, switch, text
from demine.browser.pages.stats.tables import meanings, table
from demine.core.selection import Order
from demine.language import tr


def records_section(page: StatsPage) -> list[Child]:
    best, columns = page.records, tables.standing_columns()
    choices = (
        segments(*best.styles, best.pick_style),
        switch(words.LEAST, best.about_the_least, best.has_a_least, best.use_the_least),
    )
    standings = map(tables.standing_row, page.standings)
    kinds = table(words.KINDS, columns, standings, page.show_kind, tellsTheRest=True)
    return [
        node("record-choices", children=choices),
        node("abreast", children=[_best_card(page, order) for order in records.MEASURES]),
        card(text(words.KINDS, "heading"), kinds | {"chosen": page.kind}, name=words.KINDS, gap=4),
        meanings(column[:2] for column in (*tables.history_columns(), *columns)),
    ]


def _best_card(page: StatsPage, order: Order) -> Node:
    best, title = page.records, records.TITLES[order]
    place, *others = records.columns(order)
    columns = [place._replace(name=tr("No.")), *others]
    if rows := best.rows(order):
        watch = partial(page.watch, order)
        body: Child = table(title, columns, rows, watch, does=tr("Watch the replay"))
    else:
        body = text(best.if_none if best.wins else tr("One moment…"), "quiet")
    return card(text(title, "heading"), body, name=title, gap=4)
