"""The dialogs that share a result or a link."""

import re
from typing import NamedTuple

import htpy as h
from htpy import Node

from web.ui import parts
from web.ui.parts import labelled
from web.words import _, ngettext

SCANNABLE = 1900  # characters: beyond this, a code's squares are too small on a phone
QUIET_ZONE = 4
GAME, SERIES = "game", "series"


class Link(NamedTuple):
    address: str  # "" where a file stands in for it
    code: Node
    sheet: bool  # a share sheet would take it


def result(
    title: str,
    drawing: Node,
    ready: bool,
    failed: bool,
    by_hand: str,
    sends_files: bool,
    sends_text: bool,
    games: int,
) -> Node:
    text = "share.copy", "copy", _("Copy text")
    file = "share.save_file", "download", _("Save picture")
    if sends_text:
        text = "share.send_text", "share-2", _("Share text")
    if sends_files:
        file = "share.send_file", "share-2", _("Share picture")
    return parts.dialog(
        title or _("Share the result"),
        failed
        and parts.problem(_("This browser could not make the picture. The text still works.")),
        by_hand and h.textarea(readonly=True, aria_label=_("The result as text"))[by_hand],
        bool(games)
        and h.div(".send-games")[
            h.p[
                ngettext("Put the game on another device", "Put the games on another device", games)
            ],
            # Translators: a button: send games to another device, as a link or a file.
            labelled("share.send", "link", _("Send"), "button small"),
        ],
        drawing,
        foot=(labelled(*text), labelled(*file, "button primary", disabled=not ready)),
        style="sharing",
    )


def games(link: Link, count: int, scope: str) -> Node:
    """`scope` is "" unless the game belongs to a series."""
    scopes = {GAME: _("This game"), SERIES: _("The series")}
    what = ngettext(
        "It holds {count} game and its players, and nothing else.",
        "It holds {count} games and their players, and nothing else.",
        count,
    )
    chooser = scope and parts.segments("scope", _("What to send"), scopes, scope)
    return _link(_("Send to another device"), link, what, first=chooser)


def hand_over(link: Link, solo_game: str, holds: bool) -> Node:
    return _link(
        _("Hand to another device"),
        link,
        _("The game carries on there from this point."),
        holds and link.code and labelled("share.scanned", "check", _("They have scanned it")),
        solo_game and labelled(f"share.deck {solo_game}", "layers", _("Deal a friend this deck")),
    )


def deck(link: Link) -> Node:
    return _link(
        _("Deal a friend this deck"), link, _("It deals the same cards in the same order.")
    )


def _link(title: str, link: Link, what: str, *more: Node, first: Node = None) -> Node:
    address, code, sheet = link
    if code:
        how = _("Scan this with the other device, or send it the link.")
    elif address:
        how = _("Send the link to the other device. It is too long for a code to scan.")
    else:
        how = _("Save the file, then on the other device choose History and Restore.")
    save = "share.save_file", "download", _("Save as a file")
    copy = "share.copy", "copy", _("Copy link")
    share = "share.send_text" if address else "share.send_file", "share-2", _("Share")
    if address:
        *others, main = (copy, share) if sheet else (save, copy)
    else:
        *others, main = (save, share) if sheet else (save,)
    field = {"type": "text", "value": address, "data-link": address}
    return parts.dialog(
        title,
        first,
        code,
        h.div(".by-the-code")[
            h.p[how, " ", what],
            address and h.input(field, readonly=True, aria_label=_("Link")),
            more,
        ],
        foot=([labelled(*other) for other in others], labelled(*main, "button primary")),
        style="sharing",
    )


def qr_code(address: str) -> Node:
    """None if there is no address, or it is too long to scan."""
    if not 0 < len(address) <= SCANNABLE:
        return None
    import segno

    # The data is compressed, so it looks random under any mask, and trying all eight is slow.
    rows = segno.make_qr(address, error="L", mask=2).matrix
    strokes = "".join(
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    side = len(rows) + 2 * QUIET_ZONE
    box = f"-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"
    return h.svg(".qr", viewBox=box, role="img", aria_label=_("A QR code of the link"))[
        h.path(d=strokes)
    ]
