"""What each pattern has cost the player. Apart from `tables`, as this one loads the solver."""

from demine.app.ports import Store
from demine.app.puzzles.lapses import review_new_games
from demine.app.tasks import Job
from demine.coach import patterns
from demine.core.history import Cost
from demine.language import number, seconds, tr


def current_costs(store: Store, job: Job) -> list[Cost]:
    review_new_games(store, job)
    return store.costs()


def cost_headings() -> list[str]:
    return [tr("Pattern"), tr("Games lost"), tr("Time spent hesitating")]


def cost_row(cost: Cost) -> list[str]:
    return [patterns.title(cost.pattern), number(cost.games), seconds(cost.time_ms, 0)]
