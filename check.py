#!/usr/bin/env python3
"""Set up whatever is missing, then run lint, types and all the tests."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.environment import ROOT, prepare

UNCOMPILED_TESTS = ("tests/core", "tests/solver", "tests/dealer")


def main() -> int:
    tools = prepare(testing=True).parent
    with tempfile.TemporaryDirectory() as plain:
        without = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        shutil.copytree(ROOT / "src/demine", Path(plain, "demine"), ignore=without)
        pytest = ["pytest", "-q", "--numprocesses=auto", "--dist=worksteal"]
        steps: dict[str, tuple[list[str], dict[str, str]]] = {
            "lint": (["ruff", "check"], {}),
            "format": (["ruff", "format", "--check"], {}),
            "types": (["mypy", "--strict"], {}),
            "layers": (["lint-imports"], {}),
            "tests, uncompiled": ([*pytest, *UNCOMPILED_TESTS], {"PYTHONPATH": plain}),
            "tests": (pytest, {}),
        }
        failed = []
        for name, ((tool, *arguments), variables) in steps.items():
            print(f"\n== {name}", flush=True)
            if subprocess.call([tools / tool, *arguments], cwd=ROOT, env=os.environ | variables):
                failed.append(name)
    if failed:
        print(f"\nFailed: {'; '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
