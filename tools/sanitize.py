"""Runs tests on a separate build of the compiled modules that checks its use of memory.

    .venv/bin/python -m tools.sanitize [--bounds-only] [PYTEST ARGUMENTS]

The build has Cython's bounds checks, and AddressSanitizer where GCC on Linux can supply it. It is
made from a copy of the source in a temporary folder, so the normal build is left alone.

This file is also the pytest plugin that proves that the tests have loaded that build.
"""

import importlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.environment import ROOT, compiled_modules

TESTS = ("tests/core", "tests/solver", "tests/dealer", "tests/formats")
BUILD_FILES = ("setup.py", "pyproject.toml", "README.md", "LICENSE")
PYTEST = (
    *("-m", "pytest", "-q", "--numprocesses=auto", "--dist=worksteal", "-p", "tools.sanitize"),
    # Most compiled functions cannot raise, so a failed bounds check there shows only as this.
    *("-W", "error::pytest.PytestUnraisableExceptionWarning"),
)


def main(arguments: list[str]) -> int:
    tests = [word for word in arguments if word != "--bounds-only"] or TESTS
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        sanitizer = {} if "--bounds-only" in arguments else _sanitizer_variables(folder)
        if sanitizer:
            print("Building with AddressSanitizer and bounds checks.", flush=True)
        else:
            print("Building with bounds checks alone, NOT AddressSanitizer.", flush=True)
            print("Reads and writes through bare pointers will go unchecked.", flush=True)
        checks = {"DEMINE_CHECKS": "address" if sanitizer else "bounds"}
        if not _build(folder, checks):
            return 1
        source = str(folder / "src")
        variables = checks | sanitizer | {"PYTHONPATH": source, "DEMINE_CHECKED_SOURCE": source}
        command = [sys.executable, *PYTEST, *tests]
        status = subprocess.call(command, cwd=ROOT, env=os.environ | variables)
        # Reports go to files, as pytest loses what a dying process prints.
        reports = [path.read_text(errors="replace") for path in folder.glob("report.*")]
        errors = [report for report in reports if "ERROR" in report]
        if errors:
            print(errors[0].partition("Shadow bytes")[0])
            print(f"Processes in which AddressSanitizer found an error: {len(errors)}")
    return 1 if status or errors else 0


def _sanitizer_variables(folder: Path) -> dict[str, str]:
    """Return the variables under which Python runs with AddressSanitizer; none if it cannot."""
    if sys.platform != "linux":
        return {}
    compiler = os.environ.get("CC", "cc").split()
    try:
        asked = subprocess.check_output([*compiler, "-print-file-name=libasan.so"], text=True)
        library = Path(asked.strip())
        if not library.is_absolute():  # the compiler repeats a name that it cannot find
            return {}
        options = (
            "detect_leaks=0",  # Python does not free everything at its exit
            "allocator_may_return_null=1",  # a MemoryError, as in the normal build
            "max_malloc_fill_size=1048576",  # junk in new memory, to show up code that needs zeros
            f"log_path={folder}/report",
        )
        variables = {
            "LD_PRELOAD": str(library),  # Python itself was built without it
            "PYTHONMALLOC": "malloc",  # Python's own allocator would hide where small objects end
            "ASAN_OPTIONS": ":".join(options),
        }
        trial = os.environ | variables | {"ASAN_OPTIONS": "detect_leaks=0"}
        subprocess.run([sys.executable, "-c", ""], env=trial, check=True, timeout=60)
    except (OSError, subprocess.SubprocessError):
        return {}
    return variables


def _build(folder: Path, checks: dict[str, str]) -> bool:
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.egg-info")
    shutil.copytree(ROOT / "src", folder / "src", ignore=built)
    for name in BUILD_FILES:
        shutil.copy(ROOT / name, folder)
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    result = subprocess.run(
        command, cwd=folder, env=os.environ | checks, capture_output=True, text=True
    )
    if result.returncode:
        print(result.stdout, result.stderr, "The checked build failed.", sep="\n")
    return result.returncode == 0


def pytest_configure() -> None:
    """Stop each pytest process unless every compiled module comes from the checked build."""
    source, checks = os.environ["DEMINE_CHECKED_SOURCE"], os.environ["DEMINE_CHECKS"]
    for name in compiled_modules():
        path = Path(importlib.import_module(name).__file__ or "")
        if not path.is_relative_to(source) or path.suffix == ".py":
            raise SystemExit(f"{name} is not from the checked build, but from {path}")
        if checks == "address" and b"__asan_report_load" not in path.read_bytes():
            raise SystemExit(f"{name} was built without AddressSanitizer")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
