"""Set-ups that start from something earlier: the last table, a finished game, another form."""

from lucky7.bots import BOTS
from lucky7.errors import BadSetup
from lucky7.formats.fields import Fields, Json, player_json
from lucky7.formats.saves import AnyGame
from lucky7.games.played import PlayedGame
from lucky7.games.sheet import MAX_PLAYERS
from lucky7.people.players import Player
from lucky7.people.roster import Roster
from web.screens.setup.seating import rows_for
from web.store.form import CLOCKS, TARGETS, SetupForm
from web.store.memos import Memo
from web.words import _


def _read(fields: Fields) -> list[Player]:
    return [Fields(item, "player").player(BOTS) for item in fields.items("players", 0, MAX_PLAYERS)]


def _write(players: list[Player]) -> Json:
    return {"players": [player_json(player) for player in players]}


LAST_TABLE = Memo("last-table", _read, _write)


def form_like(game: AnyGame, roster: Roster) -> SetupForm:
    """Set up as this game, which has not begun, is."""
    header = game.header
    form = SetupForm(header.mode)
    form.rows = rows_for(game.players, roster)
    for row, start in zip(form.seats, game.result.starts, strict=True):
        form.fill(f"start-{row.key}", str(start or ""))
    target = str(header.target)
    form.fill("deck", header.rules.name)
    form.fill("target", target if target in TARGETS else "other")
    form.fill("other_target", target)
    form.fill("group", header.group)
    form.fill("series", str(header.series.best_of))
    switches = {"wait": header.rules.name == "box"}
    if isinstance(game, PlayedGame):
        options, switches["shared"] = game.options, game.opening.shared
        switches |= {"odds": options.odds, "coach": options.coach, "take_backs": options.take_backs}
        if options.clock != form.options().clock and str(options.clock) in CLOCKS:
            form.fill("clock", str(options.clock))
    else:
        switches["shared"] = game.sheet.shared
        form.fill("dealer", str([player.id for player in game.players].index(game.sheet.dealer)))
    for name, on in switches.items():
        form.fill(name, "on" if on else "")
    return form


def carry_over(source: SetupForm, form: SetupForm) -> None:
    """The same table and rules, in another mode."""
    if len(source.seats) > form.most:
        raise BadSetup(_("Real cards can be followed for up to {count} players.", count=form.most))
    form.rows = source.seats
    for name in ("deck", "wait", "target", "other_target", "series", "dealer", "group", "shared"):
        form.values[name] = source.values[name]
