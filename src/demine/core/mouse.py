"""Mouse buttons become moves: one state machine for the front ends and for imported replays."""

from demine.core.cells import HIDDEN
from demine.core.moves import Action

OFF_BOARD = -1  # what the pointer is over when it is over no cell


class Mouse:
    """Each press or release returns the action it asks for at the cell under the pointer.

    `shown` is that cell's value, or OFF_BOARD. Clicks that change nothing are counted too.
    """

    def __init__(self, *, click_chords: bool = False, questions: bool = False) -> None:
        self.click_chords = click_chords  # a plain left click on a number chords
        self.questions = questions
        self.left_clicks = self.right_clicks = self.chord_clicks = 0
        self.reset()

    def reset(self) -> None:
        """Let go of every button, without a click."""
        self.left = self.right = self.middle = False
        self._shift = False
        self._spent = False  # this left press has served a chord already
        self._pending = False  # this right press has done nothing so far

    def press(self, button: str, shown: int, *, shift: bool = False) -> Action | None:
        """Press the "left", the "middle" or the "right" button."""
        if button == "right":
            return self.press_right(shown)
        self.press_left(shift) if button == "left" else self.press_middle()
        return None

    def release(self, button: str, shown: int) -> Action | None:
        """Release a button by its name, unless it has been let go of already."""
        return getattr(self, f"release_{button}")(shown) if getattr(self, button) else None

    def press_left(self, shift: bool = False) -> None:
        self.left = True
        self._spent = False
        self._shift = shift

    def release_left(self, shown: int) -> Action | None:
        action = None
        if self.right or self._shift:
            action = self._chord(shown)
        elif self.left and not self._spent:
            if self.click_chords and 0 <= shown < HIDDEN:
                action = self._chord(shown)
            else:
                self.left_clicks += 1
                action = Action.MISS if shown == OFF_BOARD else Action.OPEN
        self.left = self._shift = self._pending = False
        return action

    def press_right(self, shown: int) -> Action | None:
        self.right = True
        if self.left:
            return None
        self._pending = shown < HIDDEN
        if self._pending:
            return None
        self.right_clicks += 1
        return Action.MARK if self.questions else Action.FLAG

    def release_right(self, shown: int) -> Action | None:
        action = None
        if self.left:
            action = self._chord(shown)
            self._spent = True
        elif self._pending:
            self.right_clicks += 1
            action = Action.RIGHT_MISS
        self.right = self._shift = self._pending = False
        return action

    def press_middle(self) -> None:
        self.middle = True

    def release_middle(self, shown: int) -> Action:
        self.middle = False
        return self._chord(shown)

    def held(self, shown: int) -> Action | None:
        """Return OPEN or CHORD if letting go here would ask for one: those cells look pressed."""
        if shown == OFF_BOARD:
            return None
        if self.middle or (self.left and (self.right or self._shift)):
            return Action.CHORD
        if self.left and not self._spent:
            return Action.CHORD if self.click_chords and shown < HIDDEN else Action.OPEN
        return None

    def _chord(self, shown: int) -> Action:
        self.chord_clicks += 1
        return Action.CHORD_MISS if shown == OFF_BOARD else Action.CHORD
