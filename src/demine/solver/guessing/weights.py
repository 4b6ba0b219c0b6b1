"""The weights by which a guess is scored. `tools/fit_weights.py` fits them to self-play."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Weights:
    """The defaults were fitted on Expert. Each is a share of the chance to win, unless it says."""

    # For `lookahead`: what the position after a guess is worth.
    being_stuck: float = 0.02  # lost if the guess proves no cell safe
    per_risk: float = 1.1  # lost for each unit of risk in the next guess
    second_choice: float = 0.33  # that risk lies this far from the lowest to the second lowest
    per_doubt: float = 0.037  # gained for each unit of doubt that leaves the frontier

    # For `guesser`: how much of a cell's risk is forgiven, as a coin flip would lose there anyway.
    per_flip_as_member: float = 0.7
    per_flip_as_wall: float = 0.65
    most_forgiven: float = 0.9  # a share of the risk
    # Gained to make up for the doubt that the pool's cells bring when they join the frontier.
    per_pool_mine_touched: float = 0.04
