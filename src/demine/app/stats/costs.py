"""What each pattern has cost the player. Apart from `tables`, as this one loads the solver."""

from typing import NamedTuple

from demine.app.ports import Store
from demine.app.puzzles.exercise import WHAT_IS_DUE, subject_name
from demine.app.puzzles.lapses import review_new_games
from demine.app.tasks import Job
from demine.coach import patterns
from demine.core.history import Cost
from demine.language import duration, number, tr, tr_count


class CostLine(NamedTuple):
    subject: str  # to practise. A pattern that a later release stored has no drills here.
    name: str
    figure: str


def current_costs(store: Store, job: Job) -> list[Cost]:
    review_new_games(store, job)
    return store.costs()


def cost_headings() -> list[str]:
    return [tr("Pattern"), tr("Games lost"), tr("Time spent hesitating")]


def cost_row(cost: Cost) -> list[str]:
    return [patterns.title(cost.pattern), number(cost.games), duration(cost.time_ms, 0)]


def by_games_lost(costs: list[Cost]) -> list[CostLine]:
    return [
        _line(cost, tr_count("{count} game", "{count} games", cost.games))
        for cost in sorted(costs, key=lambda cost: -cost.games)
        if cost.games
    ]


def by_time_spent(costs: list[Cost]) -> list[CostLine]:
    return [
        _line(cost, duration(cost.time_ms))
        for cost in sorted(costs, key=lambda cost: -cost.time_ms)
        if cost.time_ms
    ]


def _line(cost: Cost, figure: str) -> CostLine:
    subject = cost.pattern if cost.pattern in patterns.PATTERNS else WHAT_IS_DUE
    return CostLine(subject, subject_name(cost.pattern), figure)
