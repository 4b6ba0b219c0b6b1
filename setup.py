"""Compile every module that has a `.pxd` file beside it. The rest is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd files
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
}
# Fused multiply-adds round differently from Python, and a seed must give one game either way.
FLAGS = [] if os.name == "nt" else ["-O3", "-g0", "-ffp-contract=off"]

extensions = cythonize(
    [
        Extension(
            ".".join(types.with_suffix("").parts[1:]),
            [types.with_suffix(".py").as_posix()],
            extra_compile_args=FLAGS,
        )
        for types in sorted(Path("src").rglob("*.pxd"))
        if types.stem != "__init__"
    ],
    build_dir="build/cython",
    include_path=["src"],
    compiler_directives=DIRECTIVES,
)
for extension in extensions:
    extension.optional = True  # cythonize drops this; without a compiler the .py files run

setup(ext_modules=extensions, options={"build_ext": {"parallel": os.cpu_count()}})
