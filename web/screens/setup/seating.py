"""Who the form's rows stand for: each with a name, an id, a colour and an emblem of their own."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count
from typing import TypeVar

from lucky7.bots import LADDER
from lucky7.games.record import PLAY
from lucky7.people import regulars
from lucky7.people.emblems import SIGNS, emblem_of, set_apart
from lucky7.people.players import COLOURS, YOU, Player, clean_name, is_regular, told_apart
from lucky7.people.roster import Roster
from web.store.form import SeatRow, SetupForm
from web.ui import opponents

BOT_NAMES = ("Fig", "Dot", "Taro", "Momo", "Rex", "Kiki", "Bolt", "Lulu", "Zed", "Coco")
NEWCOMER = "newcomer"  # stands for an id until the game starts
RECENT = 24  # regulars whom a newcomer should not look like

T = TypeVar("T")


def default_names(form: SetupForm) -> list[str]:
    """What each row is called if it is left blank."""
    alone = form.mode == PLAY and sum(not row.bot for row in form.seats) == 1
    kept = {row.was.name for row in form.rows if row.was}
    free = (name for name in BOT_NAMES if name not in kept)
    # By key, so that a bot keeps its name when its seat is moved.
    plain = sorted(r.key for r in form.rows if r.bot and r.bot not in LADDER and not r.was)
    bots = dict(zip(plain, free, strict=False))

    def default(place: int, row: SeatRow) -> str:
        if row.was and (alone or row.was.id != YOU.id):
            return row.was.name
        if row.bot:
            return bots.get(row.key) or opponents.player(row.bot).name
        return YOU.name if alone and row.taken else f"Player {place + 1}"  # not translated

    return [default(place, row) for place, row in enumerate(form.rows)]


def preview(form: SetupForm, roster: Roster) -> list[Player]:
    """A player for each row, as the game would seat them. The roster is left as it is."""
    rows, defaults = form.rows, default_names(form)
    typed = [clean_name(row.name) for row in rows]
    names: dict[int, str] = {}
    for place in sorted(range(len(rows)), key=lambda n: (not typed[n], bool(rows[n].bot))):
        names[place] = told_apart(typed[place] or defaults[place], names.values())
    known = [
        _known(row, names[place], bool(typed[place]), roster) for place, row in enumerate(rows)
    ]

    def claim(place: int) -> tuple[bool, bool, int]:
        """A choice made here comes first, then a look that someone has already."""
        row = rows[place]
        return row.colour is None and not row.emblem, known[place] is None, row.key

    seated: dict[int, Player] = {}
    for place in sorted(range(len(rows)), key=claim):
        row, others = rows[place], seated.values()
        player = known[place] or _stranger(row, place, bool(typed[place]), others, roster)
        taken = {other.id for other in (*others, *known[:place], *known[place + 1 :]) if other}
        if player.id in taken and player.id != NEWCOMER:
            ids = (f"{row.bot or 'guest'}-{number}" for number in count(place + 1))
            player = player._replace(id=next(free for free in ids if free not in taken))
        if row.bot or not (known[place] and typed[place]):  # a regular keeps their own spelling
            player = player._replace(name=names[place])
        seated[place] = set_apart(_as_chosen(player, row), others)
    return [seated[place] for place in range(len(rows))]


def sit_down(form: SetupForm, roster: Roster, starts: Sequence[int]) -> list[Player]:
    """Everyone with a name of their own becomes a regular; the rest are guests."""
    form.rows = form.seats
    players = preview(form, roster)
    # Backwards, since the roster puts whoever it seats first.
    for place in reversed(range(len(players))):
        row, player = form.rows[place], players[place]
        if row.bot or not clean_name(row.name):
            continue
        regular = roster.seat(player.name)
        players[place] = player._replace(id=regular.id)
        # A look that only gives way to a neighbour's lasts for this game alone.
        lasting = players[place] if player.id == NEWCOMER else _as_chosen(regular, row)
        regular = regular._replace(
            colour=lasting.colour,
            emblem=lasting.emblem,
            child=lasting.child,
            head_start=max(0, starts[place]) * lasting.child,
        )
        regulars.change(roster, regular)
        form.rows[place] = SeatRow(row.key, row.name, start=row.start, regular=regular.id)
    return players


def rows_for(players: Sequence[Player], roster: Roster) -> list[SeatRow]:
    """The rows that seat these players again, under today's names."""
    rows = []
    for key, player in enumerate(players):
        if not is_regular(player):
            rows.append(SeatRow(key, bot=player.bot, was=player))
        else:
            now = roster.current(player)
            rows.append(SeatRow(key, now.name, start=start_of(now), regular=roster.today(now.id)))
    return rows


def start_of(regular: Player | None) -> str:
    """Return a child's usual head start, as it would be typed."""
    return str(regular.head_start) if regular and regular.child and regular.head_start else ""


def under_todays_names(form: SetupForm, roster: Roster, last_table: Sequence[Player]) -> None:
    """Keep a remembered form from bringing back a name that was since changed or forgotten."""
    ids, seen = {player.name: player.id for player in last_table}, set()
    for row in form.named:
        if not (who := roster.today(row.regular or ids.get(row.name, ""))):
            continue
        regular = roster.find(who)
        if regular or who in roster.former:
            name = regular.name if regular and who not in seen else ""
            form.rows[form.rows.index(row)] = row._replace(name=name, regular=who if name else "")
        seen.add(who)


def renamed(form: SetupForm, roster: Roster) -> tuple[SeatRow, Player] | None:
    """Find a row whose regular's name was typed over, by no name from elsewhere at the table."""
    names = [clean_name(row.name) for row in form.named]
    before = {row.regular for row in form.rows}
    for row, name in zip(form.named, names, strict=True):
        was, owner = roster.find(row.regular), roster.named(name)
        moved = owner and owner != was and owner.id in before
        if was and was.name not in names and not moved:
            return row, was
    return None


def _known(row: SeatRow, name: str, typed: bool, roster: Roster) -> Player | None:
    if row.bot:
        return row.was or (opponents.player(row.bot) if row.bot in LADDER else None)
    if typed:
        return roster.named(name)
    if row.was and row.was.name == name:
        return row.was
    return YOU if name == YOU.name else None


def _stranger(
    row: SeatRow, place: int, typed: bool, others: Collection[Player], roster: Roster
) -> Player:
    """Looks like nobody at the table, and like as few regulars as can be."""
    recent = [] if row.bot else roster.regulars[:RECENT]
    colour = _rarest(range(COLOURS), [p.colour for p in others], [p.colour for p in recent])
    if row.bot:
        return Player(f"{row.bot}-{place + 1}", "", colour, row.bot)
    near = [emblem_of(other) for other in others if not other.bot]
    emblem = _rarest(SIGNS, near, [emblem_of(regular) for regular in recent])
    return Player(NEWCOMER if typed else f"guest-{place + 1}", "", colour, "", emblem)


def _rarest(choices: Iterable[T], near: list[T], far: list[T]) -> T:
    return min(choices, key=lambda choice: (near.count(choice), far.count(choice)))


def _as_chosen(player: Player, row: SeatRow) -> Player:
    if row.child is not None:
        player = player._replace(child=row.child)
    if row.colour is None and not row.emblem:
        return player
    colour = player.colour if row.colour is None else row.colour
    return player._replace(colour=colour, emblem=row.emblem or emblem_of(player))
