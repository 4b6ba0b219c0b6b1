"""Fills in the blanks of web/index.html, and makes the icons and the manifest that it names."""

import json
import re
import sys
import tempfile

from tools.web.icons import icon
from tools.web.workshop import HERE, SOURCE, BuildError, Files, cached, digest, read, run

DESCRIPTION = "A Minesweeper that never has to end on a coin flip, and explains each deduction."


def dressed(html: str) -> Files:
    """Return the page and what goes with it. Only its VERSION is still blank."""
    poster = _poster()
    light, dark = (json.loads(poster)[look]["colours"] for look in ("light", "dark"))
    files: Files = {}

    def drawn(side: int, *, cut: bool = False) -> str:
        key = digest(read(HERE, "icons.py"))
        png = cached(f"icons/{side}-{cut}", key, lambda: icon(side, cut_by_the_system=cut))
        files[path := f"assets/icon-{digest(png)[:10]}.png"] = png
        return path

    manifest = {
        "name": "demine",
        "description": DESCRIPTION,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": light["page"],
        "theme_color": light["page"],
        "categories": ["games"],
        "icons": [
            {
                "src": drawn(side, cut=purpose == "maskable"),
                "sizes": f"{side}x{side}",
                "type": "image/png",
                "purpose": purpose,
            }
            for purpose in ("any", "maskable")
            for side in (192, 512)
        ],
    }
    blanks = {
        "POSTER": poster.replace("<", "\\u003c"),  # so that no text can end its element
        "DESCRIPTION": DESCRIPTION,
        "LIGHT_PAGE": light["page"],
        "DARK_PAGE": dark["page"],
        "TAB_ICON": drawn(64),
        "TOUCH_ICON": drawn(180, cut=True),
    }
    if missing := [name for name in blanks if name not in html]:
        raise BuildError(f"web/index.html has no place for {', '.join(missing)}")
    html = re.sub(r"\s*<!--.*?-->", "", html, flags=re.DOTALL)
    html = re.sub("|".join(blanks), lambda found: blanks[found[0]], html)
    return files | {"index.html": html.encode(), "manifest.json": json.dumps(manifest).encode()}


def _poster() -> str:
    def make() -> bytes:
        with tempfile.TemporaryDirectory() as home:
            command = sys.executable, "-m", "tools.web.first_poster"
            return run("make the first poster", *command, DEMINE_HOME=home, LANGUAGE="en")

    sources = read(SOURCE, "demine/**/*.py", "demine/**/*.json"), read(HERE, "first_poster.py")
    return cached("poster", digest(*sources), make).decode().strip()
