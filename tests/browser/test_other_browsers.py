"""The main journeys in Firefox and WebKitGTK, over WebDriver.

Each browser is skipped if it is not installed, unless ALL_BROWSERS=1 demands it.
"""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from glob import glob

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import NEXT_TAP
from tests.browser.library import check_library
from tests.browser.loading import RUN, WRAPPER


def need(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("ALL_BROWSERS") else pytest.skip)(f"{names[0]} not found")
    return found


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(need("geckodriver"), env={**os.environ, "HOME": home})
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit(home):
    driver, options = need("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = need("MiniBrowser", *glob("/usr/lib/*/webkit2gtk-*/MiniBrowser"))
    options.add_argument("--automation")
    # WebKitGTK has no headless mode.
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = {**os.environ, "HOME": home, "DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver, env=env)
            with webdriver.WebKitGTK(options, service) as browser:
                yield browser
        finally:
            screen.terminate()


class Visitor:
    def __init__(self, browser):
        self.browser = browser
        self.wait = WebDriverWait(browser, 90, 0.05, [StaleElementReferenceException])

    def find(self, selector):
        return self.wait.until(lambda browser: browser.find_element(By.CSS_SELECTOR, selector))

    def open(self, address=None):
        self.browser.get(address) if address else self.browser.refresh()
        self.find("html[data-ready]")

    def tap(self, *actions):
        for action in actions:
            self.find("html:not([data-resting]) #shield[hidden]")
            self.find(f'[data-act="{action}"]:enabled').click()

    def in_python(self, code):
        run = f"return ({RUN})(arguments[0])"
        return json.loads(self.browser.execute_script(run, WRAPPER.format(code)))

    def totals(self):
        totals = self.browser.find_elements(By.CSS_SELECTOR, "[data-total]")
        return [int(total.get_attribute("data-total")) for total in totals]


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_scoring_playing_reloading_and_the_history(launch, address, site, tmp_path):
    with launch(str(tmp_path)) as browser:
        browser.set_window_size(500, 900)
        me = Visitor(browser)
        me.open(address)
        me.tap("go score")
        me.find("[name=name-0]").send_keys("Zoë")
        me.tap("start", "card 12", "card 11", "next", "card 5")
        me.open()
        me.tap("card x2", "next")
        assert me.totals() == [23, 10]
        me.find("[name=typed]").send_keys("180")
        me.tap("next", "count_it", "bust")
        assert me.find(".verdict h2").text == "Zoë wins"

        me.tap("go", "go play")
        me.find("#target-100").click()
        me.tap("start")
        me.find("[data-move]")
        cards = [card.get_attribute("id") for card in browser.find_elements(By.CLASS_NAME, "slot")]
        me.open()
        assert [
            card.get_attribute("id") for card in browser.find_elements(By.CLASS_NAME, "slot")
        ] == cards
        assert me.find("#dock").rect["y"] + 60 < browser.execute_script("return innerHeight")
        tap = f"return ({NEXT_TAP})(20) === 'won'"
        WebDriverWait(browser, 400, 0.1).until(lambda _: browser.execute_script(tap))
        assert "wins" in me.find(".verdict h2").text

        me.tap("go", "go history")
        me.find("#kind-friends").click()
        me.wait.until(lambda _: "Zoë" in me.find("main").text)

        me.open((site / "lucky7.html").resolve().as_uri())
        me.tap("go score", "start", "card 7", "next", "bust")
        assert me.totals() == [7, 0]


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_trimmed_runtime_and_its_error_paths(launch, address, site, tmp_path):
    with launch(str(tmp_path)) as browser:
        browser.set_script_timeout(90)
        me = Visitor(browser)
        me.open(address)
        me.find("html[data-offline]")
        me.open()  # from the service worker's copy
        me.tap("go history", "open menu")
        me.find("input[type=file]")
        check_library(site, me.in_python)
