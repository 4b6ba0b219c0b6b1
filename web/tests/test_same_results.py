"""The site's Python is whole, is compiled, and gives what this one gives.

It is one test, since each would have to load Python again.
"""

import pytest

from tools.environment import compiled_modules
from web.tests import probes
from web.tests.inside import call, load_numpy


def test_the_sites_python_is_compiled_and_whole_and_agrees_with_the_native_one(desktop):
    desktop.open()
    files = [call(desktop, probes.file_of, module) for module in compiled_modules()]
    assert [file for file in files if not file.endswith(".so")] == []

    assert call(desktop, probes.dailies) == probes.dailies()
    assert call(desktop, probes.texts) == probes.texts()
    for mode, seed in (("classic", 1), ("classic", 2), ("no-guess", 3), ("fair", 4), ("fair", 5)):
        facts, chances = call(desktop, probes.game, mode, seed)
        native_facts, native_chances = probes.game(mode, seed)
        assert facts == native_facts
        assert chances == pytest.approx(native_chances, rel=1e-12, abs=0)

    # What the library lacks for demine alone must show before numpy brings more of it.
    count, failed = call(desktop, probes.failed_imports, "/modules")
    assert count > 400
    assert {name: why for name, why in failed.items() if "'numpy'" not in why} == {}
    load_numpy(desktop)
    with_numpy, failed = call(desktop, probes.failed_imports, "/modules")
    assert with_numpy > count + 100
    assert failed == {}
