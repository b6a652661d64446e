"""Keeps the screen from dimming during a game."""

import re
from typing import Any

from js import navigator

from web.browser.bridge import ignore, settle


def works_when_installed(agent: str) -> bool:
    """Before iOS 18.4, an installed app is granted the lock and nothing comes of it."""
    # not translated
    found = re.search(r"(?:iPhone OS|CPU OS|Version)[ /](\d+)[._](\d+)", agent)
    return found is not None and (int(found[1]), int(found[2])) >= (18, 4)


class WakeLock:
    def __init__(self) -> None:
        self._wanted = self._asking = False
        self._lock: Any = None

    def want(self, wanted: bool) -> None:
        """Called with every page drawn, so a lock that was refused or dropped is asked for again.

        Safari may refuse until there has been a tap, and any browser drops it when it pleases.
        """
        self._wanted = wanted
        if self._lock and (self._lock.released or not wanted):
            ignore(self._lock.release())
            self._lock = None
        if wanted and not (self._lock or self._asking) and getattr(navigator, "wakeLock", None):
            self._asking = True
            settle(navigator.wakeLock.request("screen"), self._answered, self._answered)

    def _answered(self, lock: Any = None) -> None:
        self._asking, self._lock = False, lock
        if not self._wanted:
            self.want(False)
