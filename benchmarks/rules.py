"""Dealing and flooding, as boards grow."""

from functools import partial

from benchmarks.report import report, seconds
from demine import Game, Grid, new_game


def deal_and_flood(rows: int, columns: int) -> float:
    def work(seed: int) -> None:
        mines = rows * columns // 100
        game = new_game(rows=rows, columns=columns, mines=mines, first_click="opening", seed=seed)
        assert len(game.open(rows // 2, columns // 2)) > rows * columns * 0.9

    # A new board each time: the processor learns a small board's branches by heart.
    return min(seconds(partial(work, seed)) for seed in range(25))


def main() -> None:
    times = [deal_and_flood(*size) for size in ((100, 100), (250, 400), (1000, 1000))]
    for name, small, large in zip(("10,000", "100,000"), times, times[1:], strict=False):
        note = f"{small * 1000:.2f} ms, then {large * 1000:.2f} ms"
        report(f"deal and flood, ten times {name} cells", large / small, "×", at_most=12, note=note)
    empty = Grid(1000, 1000, 0)
    flood = min(seconds(lambda: Game.from_grid(empty).open(500, 500)) for _ in range(10))
    report("flood of an empty 1000 × 1000 board", flood * 1000, "ms", at_most=50)


if __name__ == "__main__":
    main()
