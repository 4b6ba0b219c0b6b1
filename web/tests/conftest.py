"""The tests of the built site. DEMINE_SITE names a folder to test, in place of a fresh build."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tools.web.building import build
from tools.web.serving import serving
from web.tests.visiting import DESKTOP, PHONE, Visit, chromium_options


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The desktop's side of a test never touches the real data folder."""
    monkeypatch.setenv("DEMINE_HOME", str(tmp_path / "home"))


@pytest.fixture(scope="session")
def site():
    return Path(os.environ.get("DEMINE_SITE") or build())


@pytest.fixture(scope="session")
def address(site):
    with serving(site, under="some/folder") as served:
        yield served


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with playwright.chromium.launch(**chromium_options()) as launched:
        yield launched


@pytest.fixture
def visit(browser, address):
    """Open a tab in a browser that has never seen the site. It must end without an error."""
    visits = []

    def visit(device=DESKTOP, **options):
        options = {"service_workers": "block", "reduced_motion": "reduce"} | device | options
        context = browser.new_context(**options)
        visits.append(Visit(context, address, touch=options.get("has_touch", False)))
        return visits[-1]

    yield visit
    for each in visits:
        each.context.close()
    assert [error for each in visits for error in each.errors] == []


@pytest.fixture
def desktop(visit):
    return visit(DESKTOP)


@pytest.fixture
def phone(visit):
    return visit(PHONE)


@pytest.fixture(params=["desktop", "phone"])
def either(request):
    return request.getfixturevalue(request.param)
