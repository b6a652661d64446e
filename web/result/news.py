"""What a game changed in its league, and the records that it broke. This module comes late."""

import htpy as h
from htpy import Node

from lucky7.games.record import Record
from lucky7.people.players import Player
from lucky7.records import news
from lucky7.records.counting import FRIENDS, kind_of
from lucky7.records.news import BrokenRecord, News
from web.host import Host
from web.records import offer, reading, words
from web.ui.faces import face
from web.ui.icons import icon
from web.ui.league import headline
from web.ui.parts import button
from web.ui.voice import about, name_of
from web.words import N_, _, labelled, ngettext

RISERS = 2
# Translators: someone's new place in the league, after a game.
PLACES = {
    1: (N_("You go top"), N_("{name} goes top")),
    2: (N_("You go second"), N_("{name} goes second")),
    3: (N_("You go third"), N_("{name} goes third")),
}


async def after_game(app: Host, record: Record) -> News | None:
    book = await reading.read(app)
    among_friends = kind_of(record) == FRIENDS
    return news.news_of(book.league_of(record), record.header.id) if among_friends else None


async def after_round(app: Host, record: Record) -> str:
    """Return what to say if the round just scored is the best that the league has seen."""
    if kind_of(record) != FRIENDS:
        return ""
    league = (reading.latest(app).book or await reading.read(app)).league_of(record)
    result = record.result
    before = record._replace(result=result._replace(rounds=result.rounds[:-1]))
    now, then = (news.best_round(league.games, game) for game in (record, before))
    if not now or (then and then.figure == now.figure):
        return ""
    return _(
        "A record! {name}: {points} in one round. The best was {before}.",
        name=name_of(now.player),
        points=now.figure,
        before=then.figure if then else now.before,
    )


def view(app: Host, found: News) -> Node:
    grouped = bool(found.league.group.name)
    offered = not grouped and offer.view(app, found.league.book)
    return [*map(_record, found.broken), _league(found), offered]


def _league(found: News) -> Node:
    """A table of one game would only repeat the standings."""
    top, league = words.top_of(found.tally), found.league
    if not top or (len(found.tally.games) < 2 and not league.group.name):
        return None
    shared = [place for place, _player, _points in top]
    moves = [
        _goes(line.player, place, shared.count(place) > 1) for place, line in found.risers if place
    ]
    went_top = any(place == 1 for place, _line in found.risers)
    lines = moves[:RISERS] + [headline(top)] * (not went_top)
    name = words.league_name(league) if league.group.name else _("The league")
    return h.div(".door.league-news")[
        face(found.risers[0].line.player if found.risers else top[0][1]),
        button(f"go {words.route_of(league, found.season)}", "stretched")[lines[0]],
        h.p[" · ".join((name, *lines[1:]))],
        icon("chevron-right"),
    ]


def _goes(player: Player, place: int, shared: bool) -> str:
    if shared:
        level = N_("You draw level at number {place}"), N_("{name} draws level at number {place}")
        return about(player, *level, place=place)
    further = N_("You go up to number {place}"), N_("{name} goes up to number {place}")
    return about(player, *PLACES.get(place, further), place=place)


def _record(broken: BrokenRecord) -> Node:
    n = broken.figure
    feat = {
        "round": _("{points} in one round", points=n),
        "margin": _("A win by {points}", points=n),
        "streak": ngettext("{count} win in a row", "{count} wins in a row", n),
    }[broken.feat]
    return h.div(".broken-record")[
        face(broken.player, "pleased"),
        h.b[labelled(_("A new record"), feat)],
        h.p[h.bdi[name_of(broken.player)], " · ", _("The best was {before}", before=broken.before)],
    ]
