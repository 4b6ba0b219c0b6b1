#!/usr/bin/env python3
"""Set up whatever is missing, then run lint, types and all the tests."""

import os
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from tools.environment import ROOT, prepare

PYTEST = ["pytest", "-q", "--numprocesses=auto", "--dist=worksteal"]
UNCOMPILED_TESTS = ["tests/core", "tests/solver", "tests/dealer"]


@dataclass(frozen=True)
class Step:
    name: str
    command: list[str]  # its first word is a program of the environment
    variables: dict[str, str] = field(default_factory=dict)


def steps(uncompiled: str) -> list[Step]:
    """List the checks. `uncompiled` is a folder with the package, less its compiled modules."""
    return [
        Step("lint", ["ruff", "check"]),
        Step("format", ["ruff", "format", "--check"]),
        Step("types", ["mypy", "--strict"]),
        Step("layers", ["lint-imports"]),
        Step("tests, uncompiled", [*PYTEST, *UNCOMPILED_TESTS], {"PYTHONPATH": uncompiled}),
        Step("tests, sanitized", ["python", "-m", "tools.sanitize"]),
        Step("tests", PYTEST),
    ]


def main() -> int:
    tools = prepare(testing=True).parent
    failed = []
    with tempfile.TemporaryDirectory() as uncompiled:
        without = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
        shutil.copytree(ROOT / "src/demine", Path(uncompiled, "demine"), ignore=without)
        for step in steps(uncompiled):
            print(f"\n== {step.name}", flush=True)
            program, *arguments = step.command
            variables = os.environ | step.variables
            if subprocess.call([tools / program, *arguments], cwd=ROOT, env=variables):
                failed.append(step.name)
    if failed:
        print(f"\nFailed: {'; '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
