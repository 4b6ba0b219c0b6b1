"""The Preferences window."""

from demine.gui.dialogs.preferences.window import Preferences

__all__ = ["Preferences"]
