"""The keyboard: what a press is called, and what it does."""

from demine.gui.keys.names import key_of, written_key

__all__ = ["key_of", "written_key"]
