"""Many games at once. Importing this registers `demine/Minesweeper-v0` with Gymnasium."""

from importlib.util import find_spec

if find_spec("gymnasium"):  # the `gym` extra
    import gymnasium

    gymnasium.register("demine/Minesweeper-v0", "demine.bots.environment:MinesweeperEnv")
