"""The errors that are not faults of ours. Their message is for the player, and names the cause.

Any other exception is a fault: it goes to the log, and never passes for bad input.
"""

from demine.language import sentences, tr


class InputError(ValueError):
    """Something that was asked for or handed in cannot work."""


class RulesError(InputError):
    """No game can have this size, mine count or mode."""


class FormatError(InputError):
    """A file, a text or a stored game is not what it should be."""


class FileError(InputError):
    """The system refuses to read or write a file."""


class StoreError(InputError):
    """The history cannot be read or written."""


class LockedError(StoreError):
    """Another program holds the history's lock, so a later try may work."""


def cause_of(error: Exception) -> str:
    """Return an error's message. For the system's, that is without its number and file name."""
    return getattr(error, "strerror", None) or str(error)


def describe_fault(log: str | None) -> str:
    """Say that there was a fault, and where it has been logged, if anywhere."""
    problem = tr("Something went wrong inside demine.")
    return sentences(problem, tr("The details are in {path}.", path=log)) if log else problem
