"""Real screenshots, which are read where they lie."""

import pytest

from benchmarks import screenshots
from tests.support import shared

FORMS = {
    "as it is": lambda image: image,
    "smaller": lambda image: screenshots.scaled(image, 0.6),
    "larger": lambda image: screenshots.scaled(image, 2),
    "as JPEG": lambda image: screenshots.as_jpeg(image, 75),
    "on a desktop": lambda image: screenshots.on_a_screen(image, image.width),
}


@pytest.mark.parametrize("form", FORMS)
def test_nearly_every_sample_is_exact_and_none_is_wrong_but_sure(form):
    verdicts = {
        name: screenshots.verdict(screenshots.read(FORMS[form](image)), truth)
        for name, (image, truth) in screenshots.samples_in(shared("screenshots")).items()
    }
    assert screenshots.WRONG_BUT_SURE not in verdicts.values(), verdicts
    assert sum(said.startswith("exact") for said in verdicts.values()) >= 15, verdicts
