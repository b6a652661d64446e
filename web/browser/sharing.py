"""The clipboard, the share sheet and pictures."""

import asyncio
import re
from base64 import b64encode
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import js
from js import document, navigator, window
from markupsafe import escape
from pyodide.ffi import JsException, create_once_callable, to_js

from web.browser.bridge import answer, js_object
from web.device import File

PICTURE_WIDTH = 1080  # pixels
FONT_WAIT = 0.12  # seconds: Safari decodes a picture before the font inside it is ready
PATIENCE = 20  # seconds for a picture


def copy(text: str) -> Awaitable[bool]:
    return answer(lambda: navigator.clipboard.writeText(text), lambda _: True, lambda _: False)


def paste() -> Awaitable[str]:
    return answer(lambda: navigator.clipboard.readText(), str, lambda _: "")


def can_share(media_type: str) -> bool:
    if not getattr(navigator, "share", None):
        return False
    if not media_type:
        return True
    sample = File(
        f"sample.{media_type.partition('/')[2].replace('plain', 'txt')}", b"0", media_type
    )
    return bool(getattr(navigator, "canShare", None) and navigator.canShare(_parcel("", sample)))


def share(text: str, file: File | None) -> Awaitable[bool | None]:
    def refused(error: Any) -> bool | None:
        # Closing the sheet is a choice, and a second tap while it is open is no failure.
        return None if getattr(error, "name", "") in ("AbortError", "InvalidStateError") else False

    return answer(lambda: navigator.share(_parcel(text, file)), lambda _: True, refused)


def _parcel(text: str, file: File | None) -> Any:
    if not file:
        return js_object(text=text)
    attached = js.File.new(to_js([file.content]), file.name, js_object(type=file.media_type))
    # Given even an empty text, an iPhone saves it as a second file.
    return js_object(text=text, files=[attached]) if text else js_object(files=[attached])


async def picture(svg: str) -> bytes | None:
    with suppress(JsException, TimeoutError):
        return await asyncio.wait_for(_picture(svg), PATIENCE)
    return None


async def _picture(svg: str) -> bytes | None:
    """An image can see nothing outside itself, so the styles, font and faces are put inside."""
    css = "".join(rule.cssText for sheet in document.styleSheets for rule in _rules(sheet))
    for font in re.findall(r'@font-face[^}]*?url\("(?!data:)([^"]+)', css):
        with suppress(JsException):  # a font that cannot be fetched is left to the system's own
            content = await (await window.fetch(font)).arrayBuffer()
            css = css.replace(font, _data_address("font/woff2", content.to_bytes()))
    faces = js.XMLSerializer.new().serializeToString(document.querySelector("svg[hidden]"))
    inside = f"<style>{escape(css)}</style><defs>{faces}</defs>"
    whole = f"{svg.removesuffix('</svg>')}{inside}</svg>"
    image, canvas = document.createElement("img"), document.createElement("canvas")
    image.src = _data_address("image/svg+xml", whole.encode())
    await image.decode()
    canvas.width = PICTURE_WIDTH
    canvas.height = round(PICTURE_WIDTH * image.naturalHeight / image.naturalWidth)
    for wait in FONT_WAIT, 0:
        canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
        await asyncio.sleep(wait)
    encoded = asyncio.get_running_loop().create_future()
    canvas.toBlob(create_once_callable(encoded.set_result), "image/png")
    return (await blob.arrayBuffer()).to_bytes() if (blob := await encoded) else None


def _rules(sheet: Any) -> list[Any]:
    try:
        return list(sheet.cssRules)
    except JsException:  # a browser extension's, which a page may not read
        return []


def _data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"
