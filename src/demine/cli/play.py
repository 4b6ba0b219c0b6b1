"""`demine play`: apply a move list and show the result. Stores nothing."""

from argparse import ArgumentParser, Namespace

from demine.cli.board_options import add_board_options, game_from, moves_from
from demine.cli.output import print_json
from demine.core.words import count


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--moves", required=True, metavar="FILE", help="one move a line, or -")
    add_board_options(parser)


def run(args: Namespace) -> int:
    game, _ = game_from(args)
    for move in moves_from(args.moves, game.rules):
        game.play(move)
    position = str(game.position()).splitlines()[1:]
    layout = str(game.grid).splitlines() if game.board.is_over() else []
    if args.json:
        fields = {
            "status": game.status,
            "position": position,
            "mines_left": game.mines_left,
            "safe_left": game.safe_left,
        }
        print_json(fields | {"layout": layout} if layout else fields)
        return 0
    for number, row in enumerate(position):
        print(f"{row}   {layout[number]}" if layout else row)
    left = f"{count(game.mines_left, 'mine')} and {count(game.safe_left, 'safe cell')} left"
    print(f"{game.status.capitalize()}: {left}.")
    return 0
