#!/usr/bin/env python3
"""Set up whatever is missing, then run `demine` with these arguments."""

import os
import subprocess
import sys

from tools.environment import prepare

if __name__ == "__main__":
    command = [str(prepare(testing=False)), "-m", "demine", *sys.argv[1:]]
    if os.name == "nt":  # there, exec would hand the console back while the game runs
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)
