# cython: infer_types=True
"""A small neural network, which turns a position's features into its chance to win."""

from collections.abc import Iterable

from demine.solver.counting.arena import Arena
from demine.solver.guessing import features

HIDDEN = 32
SIZE = (features.COUNT + 1) * (HIDDEN + 1) + HIDDEN

# Copied, so that the compiled module holds them as C integers.
_INPUTS: int = features.COUNT
_HIDDEN: int = HIDDEN
_SIZE: int = SIZE


class Network:
    """One hidden layer, and a straight path beside it. Their sum is about -log(chance).

    The weights are a row for each feature and one for the biases, with a column for each hidden
    unit and one for the straight path; then the hidden units' own weights. It uses nothing but
    arithmetic, since `exp` may round differently from one machine to the next.
    """

    def __init__(self, weights: Iterable[float]) -> None:
        values = [float(weight) for weight in weights]
        if len(values) != _SIZE:
            raise ValueError(f"the network has {_SIZE} weights, not {len(values)}")
        self._arena = arena = Arena()
        self._weights = arena.floats(_SIZE)
        self._sums = arena.floats(_HIDDEN + 1)
        for place in range(_SIZE):
            self._weights[place] = values[place]

    def chance(self, inputs: list[float]) -> float:
        weights, sums, width = self._weights, self._sums, _HIDDEN + 1
        for unit in range(width):
            sums[unit] = weights[_INPUTS * width + unit]
        for feature in range(_INPUTS):
            value, row = inputs[feature], feature * width
            if value != 0.0:
                for unit in range(width):
                    sums[unit] += value * weights[row + unit]
        loss: float = sums[_HIDDEN]
        for unit in range(_HIDDEN):
            loss += weights[(_INPUTS + 1) * width + unit] * sums[unit] / (1.0 + abs(sums[unit]))
        root = 1.0 / (1.0 + max(loss, -1.0) / 8.0)  # the eighth root of about exp(-loss)
        root *= root
        root *= root
        return root * root
