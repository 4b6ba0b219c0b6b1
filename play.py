#!/usr/bin/env python3
"""Set up whatever is missing, then run `demine` with these arguments.

With `--web`, build the site instead, and serve it to this computer's browser.
"""

import os
import subprocess
import sys

from tools.environment import ROOT, prepare, prepare_the_web

if __name__ == "__main__":
    python, arguments = str(prepare(testing=False)), sys.argv[1:]
    command = [python, "-m", "demine", *arguments]
    if "--web" in arguments:
        if not prepare_the_web():
            sys.exit(1)
        os.chdir(ROOT)
        command = [python, "-m", "tools.web.playing", *arguments]
    if os.name == "nt":  # there, exec would hand the console back while the game runs
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
