"""`demine review`: judge each move of a replay, or of a move list on a board."""

from argparse import ArgumentParser, Namespace

from demine.cli.board_options import add_board_options, chooses_board, game_from, moves_from
from demine.cli.output import naming, print_json
from demine.coach.review import Judged, Review, review
from demine.core.moves import Record
from demine.core.text import read_file
from demine.core.words import count, percent, place, seconds


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a replay, or -")
    parser.add_argument("--moves", metavar="FILE", help="a move list to play on the board, or -")
    add_board_options(parser)


def run(args: Namespace) -> int:
    record = _played(args) if args.file is None else _replayed(args)
    found = review(record)
    if args.json:
        _print_fields(found, record)
    else:
        _print_for_people(found, record.rules.columns)
    return 0


def _replayed(args: Namespace) -> Record:
    from demine.formats import Replay, read

    if args.moves is not None or chooses_board(args):
        raise ValueError("give either a replay FILE or a board with --moves, not both")
    with naming(args.file):
        replay = read(read_file(args.file))
        if not isinstance(replay, Replay):
            raise ValueError("it holds no moves: review a replay, or use --board with --moves")
    return replay.record


def _played(args: Namespace) -> Record:
    if args.moves is None or (args.board is None and args.seed is None):
        raise ValueError("give a replay FILE, or --moves with the game's --board or --seed")
    game, _ = game_from(args)
    for move in moves_from(args.moves, game.rules):
        game.play(move)
    return game.record()


def _print_fields(found: Review, record: Record) -> None:
    moves = [
        {
            "cell": divmod(move.cell, record.rules.columns),
            "action": record.moves[move.number].action.name.lower(),
            "kind": move.kind,
            "risk": move.risk,
            "best_risk": move.best_risk,
            "time_ms": move.time_ms,
            "text": move.text,
        }
        for move in found.moves
    ]
    print_json(
        {
            "verdict": found.verdict,
            "text": found.sentence,
            "survival": found.survival,
            "moves": moves,
        }
    )


def _print_for_people(found: Review, columns: int) -> None:
    order = {move.number: nth for nth, move in enumerate(found.moves, 1)}

    def heading(move: Judged) -> str:
        when = f" at {seconds(move.time_ms)}" if move.time_ms else ""
        return f"Move {order[move.number]}{when}, {place(divmod(move.cell, columns))}"

    print(found.sentence)
    safe = sum(move.kind == "safe" for move in found.moves)
    print(f"{count(len(found.moves), 'move')} opened cells, {safe:,} of them certainly safe.")
    for move in found.moves:
        if move.kind not in ("first", "safe"):
            print(f"{heading(move)}: {move.kind.replace('-', ' ')}. {move.text}")
    if found.survival < 1 and found.verdict in ("bad-luck", "mistake"):
        print(f"The chance of surviving all the guesses was {percent(found.survival)}.")
    for move in found.hesitations:
        print(f"{heading(move)}: came after a pause of {seconds(move.think_ms)}.")
