"""Puts a game together with the dealer that its mode needs."""

from demine.core.game import Dealer, Game
from demine.core.grid import Grid
from demine.core.randomness import chosen_seed
from demine.core.rules import FirstClick, Mode, Rules, choose_rules
from demine.dealer.classic import deal_classic


def new_game(
    preset: str | None = None,
    *,
    rows: int | None = None,
    columns: int | None = None,
    mines: int | None = None,
    first_click: str | None = None,
    mode: str | None = None,
    logic: str | None = None,
    seed: int | None = None,
) -> Game:
    """Start a game from a preset (`standard` by default), changing whatever else is given.

    >>> game = new_game("expert", first_click="opening", seed=7)
    >>> game.status, game.mines_left
    ('ready', 99)
    """
    rules = choose_rules(
        preset,
        rows=rows,
        columns=columns,
        mines=mines,
        first_click=first_click,
        mode=mode,
        logic=logic,
    )
    return start_game(rules, seed)


def start_game(rules: Rules, seed: int | None = None) -> Game:
    rules = rules.checked()
    seed = chosen_seed(seed)
    grid = (
        Grid(rules.rows, rules.columns, rules.mines, seed)
        if rules.first_click == FirstClick.ANY
        else None
    )
    return Game(rules, seed, grid, dealer_for(rules))


def dealer_for(rules: Rules) -> Dealer:
    # Imported here, so that a classic game never loads the solver.
    if rules.mode == Mode.NO_GUESS:
        from demine.dealer.no_guess import deal_no_guess

        return deal_no_guess
    if rules.mode == Mode.FAIR:
        from demine.dealer.fair import deal_fair

        return deal_fair
    return deal_classic
