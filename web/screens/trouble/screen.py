"""What is left when something unexpected goes wrong."""

from collections.abc import Awaitable

from htpy import Node

from lucky7 import __version__
from web.host import Host
from web.screen import Screen, action
from web.screens.trouble import views
from web.words import _


class TroubleScreen(Screen):
    def __init__(self, app: Host, error: Exception) -> None:
        super().__init__(app)
        self.title = _("Something went wrong")
        trace, place = error.__traceback__, ""
        while trace:
            place = f"{trace.tb_frame.f_globals.get('__name__')}, line {trace.tb_lineno}"
            trace = trace.tb_next
        self.game = app.screen.report
        self.fault = f"Lucky Seven {__version__}: {error!r} in {place}"
        app.device.log_fault(self.fault)
        self.copied: bool | None = None

    def view(self) -> Node:
        by_hand = self.report if self.copied is False else ""
        return views.view(not self.app.store.failing, bool(self.copied), by_hand)

    @property
    def report(self) -> str:
        return f"{self.game}\n{self.fault}".strip()

    @action
    def reload(self) -> None:
        self.app.device.reload()

    @action
    def copy(self) -> None:
        async def done(copied: Awaitable[bool]) -> None:
            self.copied = await copied

        self.app.start(done(self.app.device.copy(self.report)))
