"""The trimmed interpreter and library are whole, in the browser that really runs them."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.library import check_library
from tests.browser.loading import in_python

# Pyodide takes other paths on an iPhone.
OLDEST = """
Object.defineProperty(navigator, "userAgent", {value: "iPhone"});
delete WebAssembly.Suspending;
delete WebAssembly.promising;
"""


@pytest.mark.parametrize("lacks", ["", OLDEST], ids=["newest", "oldest"])
def test_every_module_imports_and_error_paths_miss_nothing_that_was_trimmed(app, site, lacks):
    app.page.add_init_script(lacks)
    app.open().press("History")
    expect(app.page.locator(".history")).to_be_visible(timeout=30_000)
    check_library(site, partial(in_python, app.page))
