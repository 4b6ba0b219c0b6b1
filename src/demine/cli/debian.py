"""The Debian packages that Qt needs. The set-up script reads this file before anything is
installed, so it imports only the standard library."""

import shutil
import subprocess
from collections.abc import Sequence

QT_PACKAGES = (
    "libegl1", "libgl1", "libglib2.0-0", "libdbus-1-3", "libfontconfig1", "fonts-dejavu-core",
    "libx11-xcb1", "libxkbcommon-x11-0", "libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1",
    "libxcb-image0", "libxcb-randr0", "libxcb-render-util0", "libxcb-shape0", "libxcb-shm0",
    "libxcb-sync1", "libxcb-util1", "libxcb-xfixes0", "libxcb-xkb1",
)  # fmt: skip


def missing(packages: Sequence[str]) -> list[str]:
    """Return those that are not installed; none on a system that is not Debian's kind."""
    if not shutil.which("dpkg-query"):
        return []
    form = "${db:Status-Status} ${Package} ${Provides}\n"  # newer releases renamed some
    listing = subprocess.run(["dpkg-query", "-W", "-f", form], capture_output=True, text=True)
    installed = {
        name
        for line in listing.stdout.splitlines()
        if line.startswith("installed ")
        for name in line.replace(",", " ").split()
    }
    return [package for package in packages if package not in installed]


def install_command(packages: Sequence[str]) -> str:
    return f"sudo apt-get install {' '.join(packages)}"
