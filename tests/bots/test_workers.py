from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from demine.bots import workers


@pytest.mark.parametrize(
    ("platform", "jobs", "started"), [("win32", 64, 61), ("win32", 8, 8), ("linux", 64, 64)]
)
def test_windows_gets_no_more_processes_than_its_pool_takes(platform, jobs, started, monkeypatch):
    sizes = []
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(
        workers, "ProcessPoolExecutor", lambda size, initializer: nullcontext(sizes.append(size))
    )
    with workers.local_workers(jobs):
        assert sizes == [started]
