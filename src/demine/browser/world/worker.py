"""What Python can ask of the Worker. `web/src/worker/worker.ts` is the other end."""

from typing import Protocol

from demine.browser.frame import Host


class Worker(Host, Protocol):
    def log(self, details: str) -> None:
        """Write an error to the browser's console."""

    def wake(self, delay_ms: int) -> None:
        """Give the loop its next turn after this long, or with -1 only once there is a message."""

    def pull(self) -> None:
        """Take the history's lock and bring its files up to date. A "pulled" message follows."""

    def push(self) -> None:
        """Store what has changed in the files and free the lock. A "pushed" message follows."""


class Stacks(Protocol):
    """Sets a call aside in its middle, as a thread would be. Not every browser can."""

    def pause(self, ticket: int) -> None:
        """Let other turns be taken, and return once one of them has resumed this ticket."""

    def resume(self, ticket: int) -> None:
        """Have that call go on as soon as this turn has ended."""
