"""A regular's page: form, best hand, rivals, honours and style."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from lucky7.people.groups import EVERYONE
from lucky7.people.players import Player
from lucky7.records.counting import SOLO
from lucky7.records.league import League
from lucky7.records.profile import BestRound, HeadToHead, Profile
from lucky7.records.spans import Span
from web.records import rows, words
from web.ui import cards, parts
from web.ui.faces import face
from web.ui.honours import wins_text
from web.ui.icons import icon
from web.ui.league import to_page
from web.ui.parts import button, labelled
from web.ui.voice import name_of
from web.words import N_, _, date, ngettext, number, percent

RECENT = 10  # places
RIVALS = 8  # the rest fold away
# Translators: how someone plays, beside the others. No word may depend on their gender.
STYLES = {
    "bold": N_("Takes more risks than the table"),
    "careful": N_("Plays safer than the table"),
    "usual": N_("Busts about as often as the table"),
}


class Figures(NamedTuple):
    player: Player
    profile: Profile
    leagues: list[League]  # those in which they have played
    place: int | None  # in the season under way
    titles: list[tuple[League, Span]]
    best: tuple[BestRound, list[str]] | None  # with its cards, if they are known


def view(page: Figures, editable: bool, back: str, games: Node) -> Node:
    player, profile = page.player, page.profile
    # Translators: a button on a regular's page, to change their name and face.
    edit = labelled(f"edit {player.id}", "pencil", _("Edit"), "button quiet")
    return h.main(".page.figures-page.person")[
        parts.top_bar(
            h.span(".unseen")[name_of(player)], _leagues(page), editable and edit, back=back
        ),
        h.div(".scroll", tabindex="0", role="region", aria_label=name_of(player))[
            h.div(".column")[
                h.div(".half")[_portrait(page), _best_hand(page), _rivals(profile, back)],
                games and h.div(".half")[_honours(page), _style(profile), games],
            ]
        ],
    ]


def _leagues(page: Figures) -> Node:
    names = {league.group.id: words.league_name(league) for league in page.leagues}
    chosen = page.profile.league.group.id
    return len(names) > 1 and parts.select("league", names, chosen, aria_label=_("Which league"))


def _portrait(page: Figures) -> Node:
    profile, solo = page.profile, page.profile.league.group.id == SOLO
    played = words.games_text(len(profile.games)) if profile.games else _("No games yet")
    if profile.games and not solo:
        # Translators: {wins} is "7 wins", and {games} is "40 games".
        played = _("{wins} in {games}", wins=wins_text(profile.wins), games=played)
    place = page.place and _("Number {place} this season", place=page.place)
    return h.header(class_=["person-top", parts.colour(page.player)])[
        face(page.player),
        h.h2[h.bdi[name_of(page.player)]],
        place and h.p(".place-now")[place],
        h.p[played],
        bool(profile.games) and not solo and rows.form(profile.placings[-RECENT:]),
    ]


def _best_hand(page: Figures) -> Node:
    if not page.best:
        return None
    best, held = page.best
    header = best.record.header
    points = ngettext("{count} point", "{count} points", best.points)
    in_order = sorted(
        (header.rules.cards[card] for card in held), key=lambda c: (not c.is_number, c.value)
    )
    return h.section(".best-hand")[
        h.h2[
            button(f"go history/{header.id}", "stretched")[
                _("Best hand") if held else _("Best round")
            ],
            " ",
            h.small[" · ".join((points, date(header.started, "date")))],
        ],
        bool(held) and h.div(style=f"--cards:{max(7, len(held))}")[map(cards.face, in_order)],
    ]


def _rivals(profile: Profile, back: str) -> Node:
    rivals, nemesis = profile.rivals, profile.nemesis

    def row(rival: HeadToHead) -> Node:
        page, name = to_page(rival.player, back), parts.name_tag(rival.player)
        said = _("Ahead {ahead}, behind {behind}", ahead=rival.ahead, behind=rival.behind)
        share = (rival.met + rival.ahead - rival.behind) / (2 * rival.met)
        return h.li[
            h.div[
                button(page, "stretched")[name] if page else name,
                # Translators: the rival who beats them most. One short word.
                rival is nemesis and h.small[_("nemesis")],
            ],
            h.i(style=f"--share:{share:.2f}"),
            h.b(role="img", aria_label=said)[f"{rival.ahead}–{rival.behind}"],
        ]

    return (
        bool(rivals)
        and h.section[
            h.h2[_("Head to head")],
            h.ul(".rivalries")[map(row, rivals[:RIVALS])],
            bool(rivals[RIVALS:])
            and h.details[
                h.summary[_("Show everyone")], h.ul(".rivalries")[map(row, rivals[RIVALS:])]
            ],
        ]
    )


def _honours(page: Figures) -> Node:
    profile = page.profile
    now, longest = (0, 0) if profile.league.group.id == SOLO else profile.streaks
    earned = [("trophy", _("Champion"), _title(league, span)) for league, span in page.titles]
    if now > 1:
        earned.append(("zap", _("On a run"), _in_a_row(now)))
    if longest > max(1, now):
        earned.append(("zap", _("Longest run"), _in_a_row(longest)))
    if profile.comeback:
        behind = _("From {points} behind", points=profile.comeback)
        earned.append(("chart-line", _("The comeback"), behind))
    if flip7s := profile.own.flip7s:
        earned.append(("star", _("Flip 7"), ngettext("{count} time", "{count} times", flip7s)))
    return (
        bool(earned)
        and h.section[
            h.h2[_("Honours")],
            h.ul(".honour-tiles")[
                (
                    h.li(class_={"title": emblem == "trophy"})[
                        icon(emblem), h.b[name], h.small[feat]
                    ]
                    for emblem, name, feat in earned
                )
            ],
        ]
    )


def _title(league: League, span: Span) -> str:
    where = [] if league.group.id == EVERYONE else [words.league_name(league)]
    return " · ".join((*where, words.span_name(span)))


def _in_a_row(wins: int) -> str:
    return ngettext("{count} win in a row", "{count} wins in a row", wins)


def _style(profile: Profile) -> Node:
    own, table = profile.own, profile.table
    best = max((best.points for best in profile.best_rounds), default=0)
    averages = [number(a, 1) if (a := r.average) is not None else "" for r in (own, table)]
    rates = [percent(b) if (b := r.bust_rate) is not None else "" for r in (own, table)]
    figures = {_("Average round"): averages, _("Bust rate"): rates}
    known = {name: pair for name, pair in figures.items() if pair[0]}
    if not known:
        return h.p(".about")[_("A few more rounds will show how this player compares.")]
    return h.section[
        h.h2[_(STYLES[profile.style]) if profile.style else _("Round by round")],
        h.dl(".beside-table")[
            (
                h.div[
                    h.dt[name],
                    h.dd[h.b[mine], others and h.small[_("The table: {figure}", figure=others)]],
                ]
                for name, (mine, others) in known.items()
            ),
            bool(best) and h.div[h.dt[_("Best round")], h.dd[h.b[best]]],
        ],
    ]
