import pytest

from tests.browser.tabs import Page


@pytest.fixture
def open_page():
    pages = []

    def open_page(fragment="", **device):
        pages.append(Page(fragment, **device))
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()


@pytest.fixture
def page(open_page):
    return open_page()
