"""The weights of the run-off. `tools/train_runoff.py` writes them into `trained.json`."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Trained:
    network: tuple[float, ...]  # in the order that `network` describes
    merit: tuple[float, ...]  # one for each of a guess's terms in `runoff`


@cache
def shipped() -> Trained:
    weights = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return Trained(tuple(weights["network"]), tuple(weights["merit"]))
