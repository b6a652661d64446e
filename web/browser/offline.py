"""Keeps the app for use with no network, and offers each new version once it is all here."""

from typing import Any

from js import document, location, navigator, window
from pyodide.ffi import JsException, create_proxy

from web.app import App
from web.browser.bridge import ignore, settle
from web.words import language


def keep(app: App) -> None:
    if window.lucky7.singleFile:
        _note(app, single_file=True, offline=True)
        return
    # Another tab may change the version, and this one must then still have all of its own.
    ignore(window.lucky7.extras())
    try:
        workers = getattr(navigator, "serviceWorker", None)
    except JsException:  # the browser lets this site store nothing
        return
    if workers:
        OfflineCopy(app, workers).register()


def _note(app: App, **facts: Any) -> None:
    site = app.site._replace(**facts)
    document.documentElement.toggleAttribute("data-offline", site.offline)
    if site != app.site:
        app.site = site
        # Only the home screen shows these, and drawing elsewhere could upset someone's typing.
        if not app.route:
            app.run()


class OfflineCopy:
    def __init__(self, app: App, workers: Any) -> None:
        self._app, self._workers = app, workers
        self._registration: Any = None
        self._outdated = False  # another version's worker is in charge already
        self._updating = False
        self._look = create_proxy(lambda _: self._look_at_workers())
        for target, event, handler in (
            (workers, "message", self._checked),
            (workers, "controllerchange", self._changed),
            (window, "online", self._ask_again),
            (document, "visibilitychange", self._ask_again),
        ):
            target.addEventListener(event, create_proxy(handler))
        workers.startMessages()
        if workers.controller:  # with the server gone, registering takes seconds to answer
            workers.controller.postMessage(f"check {language()}")

    def register(self) -> None:
        """Also takes up a download that was cut off, and asks if there is a new version."""

        def registered(registration: Any) -> None:
            if registration:
                self._registration = registration
                registration.addEventListener("updatefound", self._look)
                if registration.active:
                    ignore(registration.update())
                self._look_at_workers()

        settle(self._workers.register("sw.js"), registered, lambda: None)

    def _ask_again(self, event: Any) -> None:
        if not document.hidden:
            self.register()

    def _look_at_workers(self) -> None:
        registration = self._registration
        if registration.installing:
            registration.installing.addEventListener("statechange", self._look)
        if registration.active and registration.active.state == "activated":
            registration.active.postMessage(f"check {language()}")
        elif registration.active:
            registration.active.addEventListener("statechange", self._look)
        self._offer()

    def _checked(self, event: Any) -> None:
        self._outdated = event.data.version != window.lucky7.version
        _note(self._app, offline=bool(event.data.whole))
        self._offer()

    def _waiting(self) -> Any:
        """The first version waits for a moment too, but replaces nothing."""
        return self._registration and self._registration.active and self._registration.waiting

    def _offer(self) -> None:
        # A page that came past the cache can be newer than the worker: that is no update yet.
        newer = self._waiting() or (self._outdated and self._workers.controller)
        _note(self._app, update=self._update if newer else None)

    def _update(self) -> None:
        self._updating = True
        if waiting := self._waiting():
            waiting.postMessage("take over")
        else:
            location.reload()

    def _changed(self, event: Any) -> None:
        """Every open tab hears this. Only the one that asked reloads, and not out of a game."""
        if self._updating and not self._app.route:
            location.reload()
        elif self._registration:
            self._look_at_workers()
        self._updating = False
