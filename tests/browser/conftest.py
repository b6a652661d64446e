"""The built site, served under a sub-path, in the Chromium found on PATH."""

import pytest

from tests.browser.driver import Driver
from tools.chromium import SITE, launch_options, serve


@pytest.fixture(scope="session")
def site():
    assert (SITE / "index.html").exists(), "Build the site first: make site"
    return SITE


@pytest.fixture(scope="session")
def address(site):
    with serve(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, **launch_options()}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    phone = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce"}
    return {**browser_context_args, **phone, "service_workers": "block"}


@pytest.fixture
def app(page, address):
    """Any page error, or any request to another host, fails the test."""
    driver = Driver(page, address)
    yield driver
    assert driver.faults == []
