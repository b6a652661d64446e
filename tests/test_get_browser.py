"""What `make test` tries, and says, on a machine with no browser."""

import pytest

from tools import get_browser

DOWNLOAD, LIBRARIES, PACKAGE = "--only-shell", "install-deps", "--no-install-recommends"


@pytest.mark.parametrize(
    ("works", "needs", "user", "installed"),
    [
        ({DOWNLOAD}, {DOWNLOAD}, 1000, [DOWNLOAD]),
        ({DOWNLOAD, LIBRARIES}, {LIBRARIES}, 0, [DOWNLOAD, LIBRARIES]),
        ({PACKAGE}, {PACKAGE}, 0, [PACKAGE]),
        ({PACKAGE, "true"}, {PACKAGE}, 1000, ["true", PACKAGE]),
        ({PACKAGE}, {PACKAGE}, 1000, []),
    ],
    ids=["Playwright's", "with libraries", "as root", "with sudo", "sudo wants a password"],
)
def test_it_installs_what_it_can_without_a_password(monkeypatch, works, needs, user, installed):
    done = []

    def ran(*command):
        assert (command[:2] == ("sudo", "-n")) == bool(user and DOWNLOAD not in command)
        done.extend(works.intersection(command))
        return not works.isdisjoint(command)

    monkeypatch.delenv("CHROMIUM", raising=False)
    monkeypatch.setattr(get_browser, "ran", ran)
    monkeypatch.setattr(get_browser, "starts", lambda: needs <= set(done))
    monkeypatch.setattr(get_browser.os, "geteuid", lambda: user)
    monkeypatch.setattr(get_browser.shutil, "which", lambda name: name in ("sudo", "apt-get"))
    assert (get_browser.provide(), done) == (bool(installed), installed)
