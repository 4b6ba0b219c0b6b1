"""What a front end tells a page of its pointer."""

from typing import Literal

Button = Literal["left", "right", "middle"]


class Pointing:
    """What a front end tells of its pointer. A board that is only looked at ignores it all."""

    @property
    def takes_the_wheel(self) -> bool:
        """Even then, it scrolls a board that is too large to show whole."""
        return False

    def press(self, button: Button, cell: int, *, shift: bool = False) -> None:
        """A button goes down over `cell`, or over NO_CELL."""

    def release(self, button: Button, cell: int) -> None:
        """A button comes up."""

    def hover(self, cell: int) -> None:
        """The pointer moves with a button down."""

    def long_press(self) -> None:
        """The left button has stayed down in one place."""

    def let_go(self) -> None:
        """The buttons that are down will never come up as a click."""

    def turn(self, cell: int, notches: int) -> None:
        """The wheel turns over a cell: up, if by more than 0."""

    def trace(self, row: float, column: float, ago_ms: int = 0) -> None:
        """The pointer is here, or was a moment ago, in fractions of a cell."""
