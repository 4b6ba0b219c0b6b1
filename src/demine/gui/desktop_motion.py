"""Each desktop's own setting for reduced motion. Reading one can be slow."""

import os
import subprocess
import sys

_GET_CLIENT_AREA_ANIMATION = 0x1042


def is_reduced(*, qt_knows: bool) -> bool:
    """A Qt that has a hint of its own reads all of these but KDE's."""
    desktops = os.environ.get("XDG_CURRENT_DESKTOP", "").split(":")
    if "KDE" in desktops:
        key = ("--group", "KDE", "--key", "AnimationDurationFactor")
        return (_output("kreadconfig6", *key) or _output("kreadconfig5", *key)) == "0"
    return not qt_knows and _system_says_reduced()


def _system_says_reduced() -> bool:
    if sys.platform == "win32":
        import ctypes

        animates = ctypes.c_int(1)
        read = ctypes.windll.user32.SystemParametersInfoW
        read(_GET_CLIENT_AREA_ANIMATION, 0, ctypes.byref(animates), 0)
        return not animates.value
    if sys.platform == "darwin":
        return _output("defaults", "read", "com.apple.universalaccess", "reduceMotion") == "1"
    return (
        _output("gsettings", "get", "org.gnome.desktop.interface", "enable-animations") == "false"
    )


def _output(*command: str) -> str:
    """Return what a command prints, or nothing if it is missing or stuck."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=5)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace").strip()
