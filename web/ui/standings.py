"""Who is winning after a round: a headline, and everyone in rank with what the round changed."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from lucky7.engine.judge import Terms, leaders
from lucky7.engine.notation import signed
from lucky7.games.record import BUSTED, FLIPPED7, Record, Result
from lucky7.people.players import Player
from web.ui import parts
from web.ui.faces import face, reacts
from web.ui.last_round import needs
from web.ui.league import page_link
from web.ui.voice import BRIEF, about, name_of, shortened
from web.words import N_, _, gain, ngettext, pgettext

SIZES = (4, 6, 10, 14, 18)  # the stylesheet knows how much room each needs
COLUMNS = (1, 2, 3)


def headline(players: Sequence[Player], result: Result, terms: Terms) -> tuple[str, str]:
    """Say what the last round did to the lead, and what is needed now."""
    before, after = _last_two(result)
    top, reached = leaders(after), terms.reached(after)
    if not reached:
        needed = terms.need(after, top[0]).points
        # Translators: that many more points win the game.
        detail = ngettext("{count} more wins it", "{count} more wins it", needed)
    else:
        detail = "" if result.winners else _("Another round decides it")
    if len(players) == 1:
        return _("{total} of {target}", total=after[0], target=terms.target), detail
    if result.marks and set(result.marks[-1]) == {BUSTED} and not reached:
        return _("Everyone busts"), detail
    if len(top) > 1:
        return _("Level at the top"), detail
    players = [player._replace(name=shortened(player.name, BRIEF)) for player in players]
    first, second = _order(after)[:2]
    gap, gap_before = after[first] - after[second], before[first] - before[second]
    if leaders(before) != top:
        return about(players[first], N_("You take the lead"), N_("{name} takes the lead")), detail
    if gap <= gap_before / 2 and not reached:
        # Translators: on the leader, or on the target.
        title = about(players[second], N_("You close in"), N_("{name} closes in"))
        return title, _("{points} behind", points=gap)
    return about(players[first], N_("You stay in front"), N_("{name} stays in front")), detail


def standings(
    players: Sequence[Player],
    result: Result,
    terms: Terms,
    arrows: bool = False,
    notes: Sequence[str] = (),
    number: int = 0,
) -> Node:
    """Fill the height that is given. `arrows` writes "184 → 199" beside each gain.

    `notes` are said under each name. Given the round's `number`, `result` need hold no earlier one.
    """
    # Translators: a heading over the last round's scores, just before the winner is named.
    title, detail = (
        (_("The final count"), "") if result.winners else headline(players, result, terms)
    )
    before, after = _last_two(result)
    order, order_before = _order(after), _order(before)
    arrows = arrows and any(before)  # from nothing, the gain says it all
    rows = [
        h.li(
            class_={"first": _is_first(after, seat)},
            style=_slide(order_before.index(seat), row),
        )[_rank(players[seat], seat, result, before, after, terms, arrows, notes)]
        for row, seat in enumerate(order)
    ]
    # A new id for each round, so that the animation starts again.
    return h.section(".after-round.moving", id=f"after-round-{number or len(result.rounds)}")[
        h.header[h.h2[title], detail and h.p[detail]], _fitted(len(players), rows)
    ]


def final(record: Record, skip: int = 0, fitted: bool = False, back: str = "") -> Node:
    """List the places at the end, less the first `skip`. `fitted` fills the height given."""
    result = record.result
    rows = [
        h.li(class_={"first": seat in result.winners}, value=place)[
            h.div(".rank")[
                h.span(".place")[place],
                face(record.players[seat]),
                h.bdi[name_of(record.players[seat])],
                h.small[seat in result.left and _("Left the game")],
                parts.total(seat, total),
                page_link(record.players[seat], back),
            ]
        ]
        for place, seat, total in result.places[skip:]
    ]
    if fitted:
        return _fitted(len(rows), rows)
    return h.div(".ranks.listed", style=f"--rows1:{len(rows)}")[
        h.ol(aria_label=_("Standings"))[rows]
    ]


def _fitted(count: int, rows: Node) -> Node:
    """Take more columns where it is short of height."""
    size = next((size for size in SIZES if count <= size), SIZES[-1])
    heights = ";".join(f"--rows{columns}:{-(-count // columns)}" for columns in COLUMNS)
    return h.div(".ranks", tabindex="0", role="group", aria_label=_("Standings"), style=heights)[
        h.ol(class_=f"up-to-{size}")[rows]
    ]


def _last_two(result: Result) -> tuple[list[int], list[int]]:
    race = result.race
    return race[max(0, len(race) - 2)], race[-1]


def _is_first(totals: Sequence[int], seat: int) -> bool:
    top = leaders(totals)
    return seat in top and len(top) < len(totals)


def _order(totals: Sequence[int]) -> list[int]:
    return sorted(range(len(totals)), key=lambda seat: -totals[seat])


def _place(totals: Sequence[int], seat: int) -> int:
    return 1 + sum(total > totals[seat] for total in totals)


def _slide(old: int, new: int) -> str | None:
    """Say where a row comes from, in columns and rows, for each number of columns."""
    steps = (f"--x{n}:{old % n - new % n};--y{n}:{old // n - new // n}" for n in COLUMNS)
    return ";".join(steps) if old != new else None


def _rank(
    player: Player,
    seat: int,
    result: Result,
    before: Sequence[int],
    after: Sequence[int],
    terms: Terms,
    arrows: bool,
    notes: Sequence[str],
) -> Node:
    score = result.rounds[-1][seat] if result.rounds else None
    mark = result.marks[-1][seat] if result.marks else ""
    # While everyone is level, as at the start, nobody has a place to lose.
    climbed = _place(before, seat) - _place(after, seat) if len(set(before)) > 1 else 0
    racing = len(after) > 1 and not result.winners  # alone, the headline says what is needed
    needed = terms.need(after, seat).points if racing else 0
    bust = "oops" if player.child else "bust"
    mood = bust if mark == BUSTED else "pleased" if _place(after, seat) == 1 else ""
    return h.div(".rank", style=f"--was:{before[seat]};--now:{after[seat]}")[
        h.span(".place")[_place(after, seat)],
        face(player, mood if reacts(player) else ""),
        h.bdi[name_of(player)],
        h.small[
            needed > 0 and h.span(".needs")[needs(needed)],
            _moved(climbed),
            bool(notes) and h.span[notes[seat]],
            mark == FLIPPED7 and h.span(".seven")[_("Flip 7")],
        ],
        bool(result.rounds) and _gain(score, mark),
        arrows and h.span(".was")[before[seat] != after[seat] and f"{signed(before[seat])} →"],
        parts.total(seat, after[seat]),
    ]


def _moved(places: int) -> Node:
    if not places:
        return None
    if places > 0:
        way, said = "up", ngettext("Up {count} place", "Up {count} places", places)
    else:
        way, said = "down", ngettext("Down {count} place", "Down {count} places", -places)
    return h.span(class_=f"moved {way}", role="img", aria_label=said)[abs(places)]


def _gain(score: int | None, mark: str) -> Node:
    if score is None:
        return h.span(".pill")[_("sat out")]
    if mark == BUSTED and not score:
        return h.span(".pill.bad")[pgettext("state", "bust")]
    if score < 0:
        return h.span(".pill.bad")[signed(score)]
    style = "gold" if mark == FLIPPED7 else "gain" if score else ""
    return h.span(class_=["pill", style])[gain(score)]
