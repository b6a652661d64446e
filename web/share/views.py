"""The dialogs that share a result or a link."""

import re

import htpy as h
from htpy import Node

from web.ui import parts
from web.ui.parts import labelled
from web.words import _

SCANNABLE = 1700  # characters: beyond this, a code's squares are too small on a phone
QUIET_ZONE = 4


def result(
    drawing: Node, ready: bool, failed: bool, by_hand: str, sends_files: bool, sends_text: bool
) -> Node:
    text = "share.copy", "copy", _("Copy text")
    file = "share.save_file", "download", _("Save picture")
    if sends_text:
        text = "share.send_text", "share-2", _("Share text")
    if sends_files:
        file = "share.send_file", "share-2", _("Share picture")
    return parts.dialog(
        _("Share the result"),
        failed
        and parts.problem(_("This browser could not make the picture. The text still works.")),
        by_hand and h.textarea(readonly=True, aria_label=_("The result as text"))[by_hand],
        drawing,
        foot=(labelled(*text), labelled(*file, "button primary", disabled=not ready)),
        style="sharing",
    )


def link(is_deck: bool, address: str, code: Node, sends_text: bool, solo_game: str) -> Node:
    """With no address, a file stands in for the link."""
    if code:
        how = _("Scan this with the other device, or send it the link.")
    elif address:
        how = _("Send the link to the other device. It is too long for a code to scan.")
    else:
        how = _("Save the file, then on the other device choose History and Restore.")
    if is_deck:
        what = _("It deals the same cards in the same order.")
    else:
        what = _("The game carries on there from this point.")
    save = "share.save_file", "download", _("Save as a file")
    copy = "share.copy", "copy", _("Copy link")
    if not address:
        foot: Node = labelled(*save, "button primary")
    elif sends_text:
        foot = labelled(*copy), labelled("share.send_text", "share-2", _("Share"), "button primary")
    else:
        foot = labelled(*save), labelled(*copy, "button primary")
    deal = _("Deal a friend this deck")
    return parts.dialog(
        deal if is_deck else _("Hand to another device"),
        code,
        h.div(".by-the-code")[
            h.p[how, " ", what],
            address and h.input(type="text", readonly=True, value=address, aria_label=_("Link")),
            solo_game and labelled(f"share.deck {solo_game}", "layers", deal),
        ],
        foot=foot,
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
