"""Files are downloaded. That is unreliable in an installed app, which uses the share sheet."""

import time
from collections.abc import Awaitable, Callable, Sequence

import htpy as h
from htpy import Node

from web.device import File
from web.host import Host
from web.screen import action
from web.ui import parts
from web.words import _, ngettext

JSON = "application/json"


def file_name(what: str, moment: int, ending: str) -> str:
    date = time.strftime("%Y-%m-%d", time.localtime(moment // 1000))
    return f"lucky7-{what}-{date}.{ending}"


def json_files(what: str, moment: int, contents: Sequence[bytes]) -> list[File]:
    parts = [f"-{n + 1}-of-{len(contents)}" if contents[1:] else "" for n in range(len(contents))]
    names = (file_name(what + part, moment, "json") for part in parts)
    return [File(name, content, JSON) for name, content in zip(names, contents, strict=True)]


def shareable(file: File) -> File:
    """Android's share sheet takes no JSON, and `canShare` does not say so. Restore reads either."""
    if file.media_type != JSON:
        return file
    return File(f"{file.name.removesuffix('.json')}.txt", file.content, "text/plain")


class Handout:
    """A dialog for files that need a tap each."""

    def __init__(self, files: Sequence[File], then: Callable[[], object]) -> None:
        self.files, self.then = files, then
        self.saved: set[int] = set()

    def __call__(self) -> Node:
        many = _("There is too much for one file. Save them all, and restore them one by one.")
        return parts.dialog(
            ngettext("Your file is ready", "Your files are ready", len(self.files)),
            len(self.files) > 1 and h.p[many],
            [
                parts.labelled(
                    f"files.save {place}",
                    "check" if place in self.saved else "download",
                    _("Save {file}", file=file.name),
                    "button" if place in self.saved else "button primary",
                )
                for place, file in enumerate(self.files)
            ],
        )


def hand_out(app: Host, *files: File, then: Callable[[], object] = lambda: None) -> None:
    """`then` runs once all of them have gone."""
    by_sheet = _by_sheet(app, files[0])
    handout = Handout([shareable(file) if by_sheet else file for file in files], then)
    # A share sheet opens only in answer to a tap, and the last one may be too long ago.
    if len(files) > 1 or (by_sheet and not app.device.just_tapped()):
        app.dialog, app.toast = handout, None
    else:
        _send(app, handout, 0)


@action
def save(app: Host, place: str) -> None:
    if isinstance(app.dialog, Handout):
        _send(app, app.dialog, int(place))


def _by_sheet(app: Host, file: File) -> bool:
    return app.device.installed and app.device.can_share(shareable(file).media_type)


def _send(app: Host, handout: Handout, place: int) -> None:
    file = handout.files[place]

    def sent(by_sheet: bool) -> None:
        if not by_sheet:
            app.device.download(*file)
        handout.saved.add(place)
        if len(handout.saved) == len(handout.files):
            if app.dialog is handout:
                app.dialog = ""
            handout.then()

    async def answered(sheet: Awaitable[bool | None]) -> None:
        if (shared := await sheet) is not None:
            sent(shared)

    if _by_sheet(app, file):
        app.toast = None
        app.start(answered(app.device.share("", file)))
    else:
        sent(False)
