"""Driving the board in real Chromium."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 120_000
"""A first search may have to compile."""

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")

expect.set_options(timeout=PATIENCE_MS)


def lacking(what):
    reason = f"{what} is not installed; `.ci/browser` installs it"
    if os.environ.get("HORTUS_BROWSER") == "required":
        pytest.fail(reason)
    pytest.skip(reason)


def chromium():
    return next(filter(None, map(shutil.which, _CHROMIUMS)), None) or lacking("Chromium")


def button(page, name, **how):
    return page.get_by_role("button", name=name, **how).first


def tap(page, control, route):
    """Press a control, or a button by its name, and wait until the route's answer is drawn."""
    control = button(page, control) if isinstance(control, str) else control
    control.wait_for()  # Or the answer that first draws it would be taken for that to the press.
    with page.expect_response(f"**/api/board/{route}?*"):
        control.click()
    expect(page.locator(".screen")).to_have_attribute("aria-busy", "false")


def check_looks(page):
    """axe finds no serious fault, and nothing sticks out sideways."""
    if not _AXE.exists():
        lacking("axe-core")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert [(fault["id"], fault["nodes"][0]["html"][:200]) for fault in serious] == []
    too_wide = """[...document.querySelectorAll('html, .screen, .table, .panel, dialog')]
        .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className)"""
    assert page.evaluate(too_wide) == []
