"""Trains the network of `solver/guessing/network.py`. `tools/train_runoff.py` runs this."""

from dataclasses import dataclass

import numpy as np

from demine.solver.guessing.network import HIDDEN

BATCH = 512
RATE = 0.006
DECAY = 0.15
# For each pass, how far the targets trust the rest of a game, and not the network's own opinion of
# the next guess. The games are unbiased, but the opinion is steadier once there is one.
TRUST = (1.0, 0.6, 0.5, 0.3, 0.3, 0.3, 0.3, 0.3)


@dataclass(frozen=True, slots=True)
class Example:
    """The positions just after one guess of a play-out."""

    features: np.ndarray  # a row for each
    survival: float  # of the next guess; or, after the last, of all the rest of the game
    is_last: bool


def forward(weights: list[np.ndarray], inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the eighth roots of the chances, and the hidden units' sums."""
    sums = inputs @ weights[0] + weights[1]
    hidden = sums[:, :HIDDEN]
    loss = sums[:, HIDDEN] + (hidden / (1 + abs(hidden))) @ weights[2]
    return 1 / (1 + np.maximum(loss, -1) / 8), hidden


def gradients(
    weights: list[np.ndarray], inputs: np.ndarray, targets: np.ndarray, shares: np.ndarray
) -> list[np.ndarray]:
    root, hidden = forward(weights, inputs)
    slope, damping = (targets - root**8) * root * shares / len(inputs), 1 / (1 + abs(hidden))
    by_sum = np.column_stack([slope[:, None] * weights[2] * damping**2, slope])
    return [inputs.T @ by_sum, by_sum.sum(axis=0), slope @ (hidden * damping)]


def targets_for(examples: list[Example], opinions: np.ndarray, trust: float) -> np.ndarray:
    targets = np.array([example.survival for example in examples], np.float32)
    for at in reversed(range(len(examples))):
        if not examples[at].is_last:
            targets[at] *= trust * targets[at + 1] + (1 - trust) * opinions[at + 1]
    return targets


def fit_network(examples: list[Example], seed: int) -> tuple[float, ...]:
    """Return the network's weights, fitted by Adam. Each game's examples must be in order."""
    rows = np.array([len(example.features) for example in examples])
    raw = np.concatenate([example.features for example in examples])
    # Many features nearly repeat each other. Training is far quicker on uncorrelated mixtures.
    middle, spread = raw.mean(axis=0), raw.std(axis=0) + 1e-3
    variances, axes = np.linalg.eigh(np.cov(raw / spread, rowvar=False))
    mixing = (axes / np.sqrt(variances + 0.03)) @ axes.T / spread[:, None]
    inputs, shares = (raw - middle) @ mixing, np.repeat(rows**-0.5, rows)

    generator = np.random.default_rng(seed)
    shapes = ((raw.shape[1], HIDDEN + 1), 0.05), (HIDDEN + 1, 0.5), (HIDDEN, 0.03)
    weights = [generator.normal(0, scale, shape) for shape, scale in shapes]
    weights[0][:, HIDDEN], weights[1][HIDDEN] = 0, 0.7  # it starts by calling everything even
    means, squares = ([0 * each for each in weights] for _ in range(2))
    starts, step = range(0, len(inputs), BATCH), 0
    for trust in TRUST:
        opinions = forward(weights, inputs[rows.cumsum() - 1])[0] ** 8
        targets = np.repeat(targets_for(examples, opinions, trust), rows)
        order = generator.permutation(len(inputs))
        for start in starts:
            batch, step = order[start : start + BATCH], step + 1
            rate = RATE * min(step / 100, 1) * (1 - step / len(starts) / len(TRUST))
            slopes = gradients(weights, inputs[batch], targets[batch], shares[batch])
            for part, slope in enumerate(slopes):
                means[part] += 0.1 * (slope - means[part])
                squares[part] += 0.002 * (slope**2 - squares[part])
                move = means[part] / (np.sqrt(squares[part] / (1 - 0.998**step)) + 1e-8)
                weights[part] -= rate * (move + (0 if part == 1 else DECAY) * weights[part])
    first = mixing @ weights[0]
    return tuple(np.concatenate([first.ravel(), weights[1] - middle @ first, weights[2]]).tolist())
