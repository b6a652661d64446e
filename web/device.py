"""What the app asks of the device that it runs on. `web.browser` is the real one."""

from asyncio import AbstractEventLoop
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Literal, NamedTuple, Protocol

Cancel = Callable[[], None]


def nothing() -> None:
    """The way to cancel work that is not running."""


class StorageError(Exception):
    """Storage is full or blocked."""


class Flight(NamedTuple):
    """A card to be seen moving, between two element ids."""

    source: str
    destination: str
    length: float  # milliseconds
    # It "turns" over on the pile first, is "dealt" straight off it, "travels" between two places,
    # or "leaves" the table.
    manner: Literal["turns", "dealt", "travels", "leaves"]


class Page(NamedTuple):
    route: str
    title: str
    body: str
    dialog: str = ""
    toast: str = ""
    notice: str = ""
    flights: Sequence[Flight] = ()
    remember: bool = False  # worth showing on the next visit, before Python is there
    keep_awake: bool = False
    table: str = "felt"
    dialog_faces: str = ""  # the classes of an edge of a flat table


class File(NamedTuple):
    name: str
    content: bytes
    media_type: str


class Storage(Protocol):
    """Small texts, written at once. Reading blocked storage finds nothing."""

    def get(self, key: str) -> str | None: ...
    def keys(self) -> list[str]: ...
    def remove(self, key: str) -> None: ...
    def set(self, key: str, text: str) -> None:
        """Raises StorageError."""


# From a key and its text, the text to keep. None stands for no text.
Change = Callable[[str, str | None], str | None]


class Archive(Protocol):
    """Texts by key, in a database. A call may raise StorageError, or never answer."""

    async def get(self, key: str) -> str | None: ...
    async def count(self) -> int: ...
    async def page(self, after: str, size: int) -> dict[str, str]:
        """Return the next texts in order of key."""

    async def update(self, keys: Collection[str], change: Change) -> None:
        """Change all these texts or none, with no other tab's write in between."""

    def disconnect(self) -> None:
        """The next call connects anew."""


class Device(Protocol):
    storage: Storage
    archive: Archive  # finished games, by id
    spare: Archive  # what `storage` had no room for
    loop: AbstractEventLoop

    def now(self) -> int:
        """Milliseconds since 1970."""

    def later(self, milliseconds: float, then: Callable[[], None]) -> Cancel: ...
    def show(self, page: Page) -> None: ...
    def set_address(self, route: str, dialog: str, push: bool) -> None:
        """Record where the app is, so that a reload and the Back button find it."""

    def announce(self, lines: Sequence[str]) -> None:
        """Tell a screen reader."""

    def focus(self, element: str) -> None:
        """Give the keyboard to the element of this id, once the next page is shown."""

    def cue(self, name: str) -> None:
        """A sound and a buzz. With no name, only get the speaker ready."""

    def find_voices(self) -> None:
        """A browser takes a moment to list them, so ask before they are needed."""

    def speak(self, text: str, language: str) -> bool:
        """Stop speaking, and say this. False if the device itself has no voice for it."""

    @property
    def speaks_privately(self) -> bool:
        """The browser can tell which voices send nothing to a speech service."""

    @property
    def may_dim(self) -> bool:
        """The screen is known to go dark during a game, whatever the app asks."""

    def is_roomy(self, long: bool) -> bool:
        """Whether people can sit round the screen; with `long`, two or three to a side."""

    def full_screen(self, on: bool) -> None: ...
    def copy(self, text: str) -> Awaitable[bool]:
        """Like `paste` and `share`, it starts at once: a browser allows it only within a tap."""

    def paste(self) -> Awaitable[str]: ...
    def download(self, name: str, content: bytes, media_type: str) -> None: ...
    async def download_from(self, address: str) -> bool:
        """One of the site's own files. False if the site cannot be reached."""

    def home_address(self) -> str:
        """The app's own address, for links to it."""

    @property
    def installed(self) -> bool:
        """Started from the home screen, with no browser round it."""

    @property
    def apple(self) -> bool:
        """An iPhone or an iPad, where the installed app and Safari each have their own storage."""

    @property
    def decimal_comma(self) -> bool:
        """The browser's locale, whatever the app's language, writes one and a half as 1,5."""

    def just_tapped(self) -> bool:
        """Whether a share sheet would still open."""

    def can_share(self, media_type: str) -> bool:
        """Whether there is a share sheet that takes such a file; "" asks about text."""

    def share(self, text: str, file: File | None) -> Awaitable[bool | None]:
        """False if the share sheet could not be opened, and None if the person closed it."""

    async def picture(self, svg: str) -> bytes | None:
        """A drawing as a PNG, in the page's styles."""

    async def keep_storage(self) -> bool:
        """Ask that what is stored is never erased unasked, and tell whether that is granted."""

    async def load_extras(self) -> bool:
        """Make the modules that come late importable."""

    async def use_language(self, code: str) -> bool:
        """Fetch its catalogue and give it to `web.words`. False if it could not be fetched."""

    def log_fault(self, text: str) -> None:
        """For developers, not for the screen."""

    def reload(self) -> None: ...
