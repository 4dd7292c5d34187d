from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from support.browser import PATIENCE_MS, PHONE, chromium
from support.server import serving


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running in this thread, so it must not outlast a module."""
    path, quiet = chromium(), ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def address(games):
    games.mkdir(exist_ok=True)
    with serving(games) as address:
        yield address


@pytest.fixture
def visit(browser, address):
    """Opens a path on a device of its own. A script's error or a CSP breach fails the test."""
    faults = []

    def heard(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    with ExitStack() as devices:

        def visit(path="/", device=PHONE, **options):
            options = {"base_url": address, "locale": "en-GB", **device, **options}
            page = devices.enter_context(browser.new_context(**options)).new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", faults.append)
            page.on("console", heard)
            page.goto(path)
            return page

        yield visit
    assert faults == []
