"""The keys that the page is to hand over. All others are left to the browser."""

from demine.app.board.page import BoardPage
from demine.app.commands.keys import ANSWERS, key_map, keys_of
from demine.app.commands.table import COMMANDS, Scope
from demine.app.pages import Pages
from demine.app.presses import ESCAPE

_PASTE = "Ctrl+V"  # the browser's own paste event needs no permission
_RELOAD = "Ctrl+R"


def keys_in_use(pages: Pages) -> list[str]:
    page, settings = pages.current, pages.play.services.settings.now

    def is_of_use(name: str) -> bool:
        command = COMMANDS[name]
        if command.at_cursor and not isinstance(page, BoardPage):
            return False
        is_taken = page.offers(name) or command.scope is not Scope.PAGE
        return is_taken and command.is_for(browser=True)

    keys = {key for name, each in key_map(settings).items() if is_of_use(name) for key in each}
    if page is pages.game:
        keys |= {key for answer in ANSWERS for key in keys_of(settings, answer)}
    else:  # nobody who presses it there means to give up the game on the Play page
        keys.discard(_RELOAD)
    keys |= {"Backspace" if letter == "\b" else letter for letter in page.letters}
    return sorted((keys | {ESCAPE}) - {_PASTE})
