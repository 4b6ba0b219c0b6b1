"""The package as pip builds and installs it, used from another folder."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.support import ROOT

SOURCES = ("pyproject.toml", "setup.py", "README.md", "LICENSE")


def call(*command, **options):
    options = {"check": True, "stdout": subprocess.PIPE, "text": True} | options
    return subprocess.run([str(word) for word in command], **options).stdout


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "source"
    built = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__", "*.egg-info")
    shutil.copytree(ROOT / "src", folder / "src", ignore=built)
    for name in SOURCES:
        shutil.copy(ROOT / name, folder)
    return folder


def install_and_play(tmp_path, what, **variables):
    """Install into a new environment, which borrows this one's libraries. Returns --version."""
    home = tmp_path / "environment"
    venv.create(home)
    paths = sysconfig.get_paths("venv", vars={"base": str(home), "platbase": str(home)})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python, demine = Path(paths["scripts"], "python"), Path(paths["scripts"], "demine")
    pip = [python, "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation"]
    call(*pip, "--ignore-installed", what, env=os.environ | variables)
    assert str(home) in call(python, "-c", "import demine; print(demine.__file__)", cwd=home)
    options = ["--preset", "beginner", "--mode", "no-guess", "--moves", "-", "--json"]
    played = call(demine, "play", *options, input="open 4 4", cwd=home)
    assert json.loads(played)["position"][4][4] == "0"
    return call(demine, "--version", cwd=home)


def test_a_wheel_is_complete_and_compiled(source, tmp_path):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    build = ["wheel", "--no-index", "--no-deps", "--no-build-isolation", "-w", tmp_path, source]
    call(sys.executable, "-m", "pip", *build)
    (wheel,) = tmp_path.glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    data = ("py.typed", "gui/icon.svg", "vision/glyphs.npz", "solver/guessing/trained.json")
    assert {f"demine/{name}" for name in data} <= set(names)
    compiled = {name.split(".")[0] for name in names if name.endswith((".so", ".pyd"))}
    assert compiled == {name.removesuffix(".pxd") for name in names if name.endswith(".pxd")}
    assert "(compiled)" in install_and_play(tmp_path, wheel)


@pytest.mark.skipif(os.name == "nt" or not shutil.which("git"), reason="needs git, and CC")
def test_a_git_url_installs_even_without_a_compiler(source, tmp_path):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "All"]):
        call("git", *words, cwd=source)
    assert "(pure Python)" in install_and_play(tmp_path, f"git+{source.as_uri()}", CC="false")
