"""The headings of the Stats page, and what it says where it has nothing to show."""

from demine.language import later

NO_GAMES = later("No finished games yet")
HOW_TO_BEGIN = later(
    "Finish a game on the Play page, or bring in your own replays and backups, and your "
    "figures appear here."
)
NO_MATCH = later("No game matches these filters.")
WINS = later("Your wins")
CHART = later("Chart of winning times")
LOSSES = later("Why you lose")
NO_LOSSES = later("You have lost no game of this kind.")
DELAYS = later("What slows you down")
NO_DELAYS = later("No pattern has held you up so far.")
PRACTISE_TIP = later("Practise the first of these, or click any line for that one.")
LEAST = later("The ranking sites' least 3BV")
KINDS = later("Every kind of board")
