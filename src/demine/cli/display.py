"""Whether a window can be shown here, and what to do about it if not."""

import os
import sys


def why_no_window() -> str | None:
    """Start Qt and return None, or return the obstacle and its remedy."""
    wanted = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    if not wanted and sys.platform not in ("win32", "darwin"):
        return f"there is no display (the window needs a desktop or `ssh -X`{_libraries()})"
    try:
        from demine.gui.start import connect_to_display
    except ImportError as error:
        return f"Qt cannot load ({error}; the window needs PySide6-Essentials{_libraries()})"
    if connect_to_display():
        return None
    return f"Qt cannot open the display (the window needs a running desktop{_libraries()})"


def _libraries() -> str:
    from demine.cli.debian import QT_PACKAGES, install_command, missing

    packages = missing(QT_PACKAGES)
    return f", and: {install_command(packages)}" if packages else ""
