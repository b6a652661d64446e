"""The pieces that every screen is made of."""

from collections.abc import Mapping
from functools import lru_cache

import htpy as h
from htpy import Attribute, Element, Node
from markupsafe import Markup

from lucky7.engine.notation import signed
from lucky7.people.players import Player
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.voice import name_of
from web.words import _, colon, number


def html(node: Node) -> str:
    return str(h.fragment[node]) if node else ""


def button(action: str, style: str = "button", **attrs: Attribute) -> Element:
    """A control that sends `action` to the app. `data_key` gives it a keyboard shortcut."""
    return h.button(type="button", class_=style, data_act=action, **attrs)


@lru_cache(maxsize=256)
def icon_button(action: str, name: str, label: str, **attrs: str | bool | None) -> Markup:
    return Markup(button(action, "icon-button", aria_label=label, title=label, **attrs)[icon(name)])


def labelled(action: str, name: str, label: str, style: str = "button", **attrs: Attribute) -> Node:
    return button(action, style, **attrs)[icon(name), h.span[label]]


def big_button(action: str, title: str, detail: str, style: str = "", **attrs: Attribute) -> Node:
    return button(action, f"button main {style}", **attrs)[
        h.b[title], detail and (unseen(colon()), h.small[detail])
    ]


def menu_item(action: str, name: str, label: str) -> Node:
    return labelled(action, name, label, "menu-item")


def sound_button(on: bool) -> Markup:
    label = _("Turn sound off") if on else _("Turn sound on")
    return icon_button("sound", "volume-2" if on else "volume-x", label)


def table_chooser(table: str) -> Node:
    """A menu item that changes between deep felt and the light table."""
    return menu_item(*_other_table(table))


def table_button(table: str) -> Node:
    return icon_button(*_other_table(table))


def _other_table(table: str) -> tuple[str, str, str]:
    if table == "light":
        return "lay_table felt", "moon", _("Dark table")
    return "lay_table light", "sun", _("Light table")


def top_bar(title: Node, *tools: Node, back: str = "") -> Node:
    # Translators: a button to the screen before.
    leave = ("chevron-left", _("Back")) if back else ("house", _("Home"))
    return h.header(".top-bar")[
        icon_button(f"go {back}".strip(), *leave), h.h1(tabindex="-1")[title], tools
    ]


def page(title: str, *content: Node, foot: Node = None, back: str = "", style: str = "") -> Node:
    """A screen whose middle scrolls between a fixed top bar and fixed buttons."""
    return h.main(class_=["page", style])[
        top_bar(title or "Lucky Seven", back=back),
        h.div(".scroll", tabindex="0", role="region", aria_label=title or "Lucky Seven")[
            h.div(".column")[content]
        ],
        foot and h.div(".foot")[h.div(".column")[foot]],
    ]


def dialog(title: Node, *content: Node, foot: Node = None, style: str = "") -> Node:
    return h.div(class_=["sheet", style])[
        h.div(".sheet-top")[
            h.h2("#dialog-title", tabindex="-1")[title], icon_button("close", "x", _("Close"))
        ],
        h.div(".sheet-body", tabindex="0", role="group", aria_labelledby="dialog-title")[content],
        foot and h.div(".sheet-foot")[foot],
    ]


def waiting(text: str) -> Node:
    return h.p(".empty")[text]


def problem(text: str) -> Node:
    return text and h.p(".problem")[icon("triangle-alert"), h.span[text]]


def note(name: str, text: str, *buttons: Node) -> Node:
    return h.div(".note")[icon(name), h.p[text], buttons and h.div(".note-buttons")[buttons]]


def toast(text: str, undo: bool) -> Node:
    return h.div(".toast")[h.span[text], undo and button("undo_toast", "button small")[_("Undo")]]


def cannot_save() -> Node:
    return h.div(".cannot-save")[
        h.p[_("Lucky Seven cannot save: this browser's storage is full or blocked. Play goes on.")],
        # Translators: a verb, on a button: save all games to a file.
        button("backup.download", "button small")[_("Back up")],
    ]


def unseen(text: str) -> Node:
    """For screen readers only."""
    return h.span(".unseen")[text]


def colour(player: Player) -> str:
    return f"c{player.colour}"


def total(seat: int, points: int) -> Markup:
    letter = chr(ord("A") + seat)  # a score sheet has more seats than the notation
    figure = h.b(data_seat=letter, data_total=points)[signed(points)]
    return Markup(h.span(".total")[unseen(_("Total")), figure])


def figure(points: int) -> Node:
    """A number that may be read from any side of a flat table."""
    text = signed(points)
    return h.span(class_={"six-or-nine": "6" in text or "9" in text})[text]


def name(player: Player) -> Node:
    """A stylesheet can set a long name smaller, by the letters of its longest word."""
    text = name_of(player)
    return h.bdi(style=f"--letters:{max(map(len, text.split()), default=1)}")[text]


def name_tag(player: Player) -> Node:
    return h.span(class_=["name-tag", colour(player)])[face(player), h.bdi[name_of(player)]]


# Fields. Each sends its name and value to the screen's `fill`.


def segments(name: str, legend: str, choices: Mapping[str, str], chosen: str) -> Node:
    return h.fieldset(".segments")[
        h.legend[legend],
        h.div[
            (
                h.label[
                    h.input(
                        type="radio",
                        id=f"{name}-{value}",
                        name=name,
                        value=value,
                        checked=value == chosen,
                    ),
                    h.span[label],
                ]
                for value, label in choices.items()
            )
        ],
    ]


def switch(name: str, label: str, on: bool, about: str = "") -> Node:
    return h.label(".setting")[
        h.span[label, about and h.small[about]],
        h.input(".switch", type="checkbox", id=f"switch-{name}", name=name, checked=on),
    ]


def select(name: str, choices: Mapping[str, str], chosen: str, **attrs: Attribute) -> Node:
    return h.select(name=name, id=f"select-{name}", **attrs)[
        (h.option(value=value, selected=value == chosen)[text] for value, text in choices.items())
    ]


def chooser(name: str, label: str, choices: Mapping[str, str], chosen: str) -> Node:
    return h.div(".setting")[h.label(for_=f"select-{name}")[label], select(name, choices, chosen)]


def text_field(name: str, value: str, **attrs: Attribute) -> Node:
    """`data_enter` names the action that Enter sends."""
    plain = {"type": "text", "autocomplete": "off", "spellcheck": "false", "dir": "auto"}
    return h.input(plain, name=name, id=f"field-{name}", value=value, **attrs)


def field(label: str, name: str, value: str, **attrs: Attribute) -> Node:
    return h.label(".field")[h.span[label], text_field(name, value, **attrs)]


def progress(doing: str, done: int, total: int) -> Node:
    count = _("{done} of {total}", done=number(min(done, total)), total=number(total))
    return h.label(".meanwhile")[
        " · ".join((doing, count)) if total else doing, h.progress(value=done, max=total or 1)
    ]


def other_version(game_id: str) -> Node:
    return note("copy", _("This game has another version."), compare_versions(game_id))


def compare_versions(game_id: str) -> Node:
    return button(f"backup.versions {game_id}", "button small")[_("See what differs")]
