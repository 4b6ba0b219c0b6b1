"""The commands. Each module named in `main.COMMANDS` has `configure(parser)` and `run(args)`."""
