"""The words and figures of a game's result."""

from typing import NamedTuple

from demine.app import entry_words
from demine.core.history import Entry, Rank, Result
from demine.core.moves import Action, Move
from demine.language import commas, number, seconds, sentence, sentences, tr, tr_count


class Summary(NamedTuple):
    won: bool
    headline: str
    figures: dict[str, str]  # by label; the time is first

    def __str__(self) -> str:
        figures = list(self.figures.items())[
            1 if self.won else 0 :
        ]  # a win's headline has the time
        listed = commas(tr("{label} {figure}", label=name, figure=value) for name, value in figures)
        return sentences(self.headline, sentence(listed))


def summarise(entry: Entry, last: Move | None) -> Summary:
    won = entry.result is Result.WON
    if won:
        headline = tr("You won in {time}!", time=seconds(entry.time_ms))
    elif last and last.action is Action.CHORD:
        headline = tr("You lost: a wrong flag made that chord open a mine.")
    else:
        headline = tr("You lost: that was a mine.")
    figures = {
        tr("Time"): seconds(entry.time_ms),
        tr("3BV"): str(entry.bbbv) if won else f"{entry.solved_bbbv}/{entry.bbbv}",
        tr("3BV/s"): entry_words.speed(entry),
        tr("Clicks"): number(entry.clicks),
        tr("Efficiency"): entry_words.efficiency(entry),
    }
    return Summary(won, headline, figures)


def why_unranked(entry: Entry) -> str:
    return tr("Not ranked: {why}.", why=entry_words.remarks(entry))


def standing(entry: Entry, rank: Rank) -> str:
    kind = entry.rules.title
    if rank.place == 1:
        return tr("A new best time on {kind}: rank 1 of {wins}.", kind=kind, wins=number(rank.wins))
    return tr_count(
        "Rank {rank} of your {count} ranked win on {kind}.",
        "Rank {rank} of your {count} ranked wins on {kind}.",
        rank.wins,
        rank=number(rank.place),
        kind=kind,
    )
