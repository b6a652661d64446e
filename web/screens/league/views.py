"""A league's page: who leads, the table, and what else its span has to show."""

import htpy as h
from htpy import Node

from lucky7.people.groups import EVERYONE, named
from lucky7.records.counting import BOTS
from lucky7.records.spans import ALL_TIME, MONTH, NIGHT, SEASON, Span
from lucky7.records.tally import TallyRow
from web.records import rows, words
from web.screens.league.shown import ORDERS, LeagueTable, figure
from web.ui import honours, parts
from web.ui.faces import face
from web.ui.league import points_text, to_page
from web.ui.parts import button, icon_button, labelled
from web.ui.voice import about, name_of
from web.words import N_, _, listed, ngettext

# Translators: four tabs side by side on a phone. Short.
SPANS = {NIGHT: N_("Tonight"), MONTH: N_("Month"), SEASON: N_("Season"), ALL_TIME: N_("All time")}
RECENT = 5  # places in a row
MOST_FACES = 3


def view(shown: LeagueTable, games: Node) -> Node:
    league, span = shown.league, shown.span
    spans = {kind: _(name) for kind, name in SPANS.items()}
    if span.kind == NIGHT and league.is_over(span):
        spans[NIGHT] = _("The night")
    settings = icon_button(f"go group/{league.group.id}", "pencil", _("Change this league"))
    share, back = share_title(shown), words.route_of(league, span)
    return h.main(".page.figures-page.league")[
        parts.top_bar(
            _("The league"), _leagues(shown), league.group.id != BOTS and settings, back="history"
        ),
        h.div(".scroll", tabindex="0", role="region", aria_label=_("The league"))[
            h.div(".column")[
                parts.segments("span", _("Which games"), spans, span.kind),
                h.div(".half")[_leader(shown), _table(shown)],
                bool(shown.records or shown.champions)
                and h.div(".half")[honours.awards(shown.awards, back), _champions(shown), games],
            ]
        ],
        bool(shown.leaders)
        and h.div(".foot")[
            h.div(".column")[
                h.div(".button-row")[labelled("share", "share-2", share, "button primary")]
            ]
        ],
    ]


def share_title(shown: LeagueTable) -> str:
    return _("Share the night") if shown.span.kind == NIGHT else _("Share the table")


def _leagues(shown: LeagueTable) -> Node:
    book = shown.league.book
    keys = [*(group.id for group in named(book.roster)), EVERYONE]
    if book.leagues[BOTS].games or shown.league.group.id == BOTS:
        keys.append(BOTS)
    names = {key: words.league_name(book.leagues[key]) for key in keys}
    return len(keys) > 1 and parts.select(
        "league", names, shown.league.group.id, aria_label=_("Which league")
    )


def _leader(shown: LeagueTable) -> Node:
    league, span = shown.league, shown.span

    def step(to: Span | None, name: str, label: str) -> Node:
        action = f"step {(to or span).first}"
        return span.kind != ALL_TIME and icon_button(action, name, label, id=name, disabled=not to)

    if shown.leaders:
        title = shown.headline
    else:
        title = _("Nobody has a name yet") if shown.records else _("No games yet")
    return h.header(".league-leader")[
        step(league.before(span), "chevron-left", _("Earlier")),
        h.div(".crowned")[(face(player, "pleased") for player in shown.leaders[:MOST_FACES])],
        step(league.after(span), "chevron-right", _("Later")),
        h.h2[title],
        h.p[shown.size, _holder(shown)],
    ]


def _holder(shown: LeagueTable) -> Node:
    if shown.span.kind != SEASON or shown.league.is_over(shown.span) or not shown.champions:
        return None
    holders = shown.champions[0][1]
    if len(holders) > 1:
        return h.span[_("{names} hold the title", names=listed(map(name_of, holders)))]
    return h.span[about(holders[0], N_("You hold the title"), N_("{name} holds the title"))]


def _table(shown: LeagueTable) -> Node:
    if not shown.leaders:
        unnamed = _("Type names when you set up a game, and each one gets a record here.")
        if shown.records:
            return h.p(".rule")[unnamed]
        under_way = not shown.league.is_over(shown.span) and shown.league.group.id != BOTS
        return under_way and labelled("go score", "calculator", _("Keep score"), "button primary")
    order = shown.order
    before, needed = shown.before.places(order), shown.tally.needed
    route = words.route_of(shown.league, shown.span)
    return h.section[
        parts.chooser("order", _("Sort by"), {key: _(ORDERS[key]) for key in ORDERS}, order),
        h.ol(".league-table")[
            (
                _row(shown, line, place, route, before.get(line.who), needed)
                for place, line in shown.ranked
            )
        ],
        h.p(".rule")[_("A point for each player you finish ahead of, and half for a tie.")],
    ]


def _row(
    shown: LeagueTable,
    line: TallyRow,
    place: int | None,
    route: str,
    was: int | None,
    needed: int,
) -> Node:
    player, order, name = line.player, shown.order, h.bdi[name_of(line.player)]
    points = ngettext(
        "{points} point",
        "{points} points",
        1 if line.points == 1 else 2,
        points=points_text(line.points),
    )
    if place is None:
        aside = ngettext(
            "{count} more game to be ranked", "{count} more games to be ranked", needed - line.games
        )
    else:
        aside = (line.who in shown.league.book.forgotten and _("No longer a regular")) or ""
    wins = honours.wins_text(line.wins)
    facts = [wins] if order in ("points", "share") else [points]
    page = to_page(player, route)
    return h.li(
        id=f"line-{line.who.encode().hex()}",
        class_={"first": place == 1, "unranked": place is None},
        data_player=player.name,
        data_points=f"{line.points:.1f}".removesuffix(".0"),
    )[
        h.span(".place")[place or "–", _movement(was - place) if was and place else None],
        face(player),
        h.div(".who")[
            button(page, "stretched")[name] if page else h.b[name],
            h.small[aside] if aside else rows.form(line.placings[-RECENT:]),
        ],
        h.small(".facts")[(h.span[fact] for fact in (*facts, words.games_text(line.games)))],
        h.b(".figure")[parts.unseen(f"{_(ORDERS[order])} "), figure(line, order)],
    ]


def _movement(up: int) -> Node:
    """Show how many places the last game took someone up or down."""
    if up > 0:
        said = ngettext("Up {count} place", "Up {count} places", up)
    else:
        said = ngettext("Down {count} place", "Down {count} places", -up)
    return bool(up) and h.i(class_="up" if up > 0 else "down", role="img", aria_label=said)[abs(up)]


def _champions(shown: LeagueTable) -> Node:
    return (
        bool(shown.champions)
        and h.section[
            h.h2[_("Champions")],
            h.ul(".champions")[
                (
                    h.li[
                        button(f"go {words.route_of(shown.league, season)}", "stretched")[
                            map(parts.name_tag, players)
                        ],
                        h.small[words.span_name(season)],
                    ]
                    for season, players in shown.champions
                )
            ],
        ]
    )
