"""A game as JSON and back, as docs/formats.md describes. A load is checked whole."""

from __future__ import annotations

import json

from lucky7.bots import BOTS
from lucky7.engine.judge import Terms
from lucky7.engine.notation import SEATS
from lucky7.engine.start import MAX_TARGET, MAX_TOTAL
from lucky7.errors import BadSave, IllegalMove
from lucky7.formats import headers, results, sheets, upgrades
from lucky7.formats.fields import LARGEST, Fields, Json, player_json, stamped
from lucky7.formats.text import read_json
from lucky7.games.hand import MAX_DRAFT
from lucky7.games.played import MAKERS, Options, PlayedGame
from lucky7.games.record import PLAY, SCORE, Header, Record
from lucky7.games.scored import ScoredGame
from lucky7.games.sheet import MAX_ENTRANTS, MAX_PLAYERS
from lucky7.people.players import Player
from lucky7.phrases import Phrase

AnyGame = PlayedGame | ScoredGame

MAX_MOVES = 200_000


def dumps(game: AnyGame) -> str:
    return json.dumps(to_json(game), separators=(",", ":"))


def loads(text: str) -> AnyGame:
    return from_json(read_json(text))


# Writing


def to_json(game: AnyGame) -> Json:
    data = stamped(**headers.to_json(game.header), revision=game.revision)
    data["players"] = [player_json(player) for player in game.players]
    data |= _played_json(game) if isinstance(game, PlayedGame) else sheets.to_json(game.sheet)
    if game.over:
        record = game.record
        data["result"] = results.to_json(record.result)
        if record.result.left:
            data["left"] = [player_json(record.players[seat]) for seat in record.result.left]
    return data


def _played_json(game: PlayedGame) -> Json:
    rare: Json = {"draft": game.draft, "known_deck": game.known_deck}
    if game.opening != Terms(game.header.target) or any(game.starts):
        rare["opening"] = {**game.opening._asdict(), "starts": game.starts}
    return {
        "seed": game.dealer.seed if game.dealer else None,
        "moves": " ".join(game.moves),
        "by": "".join(game.by),
        "options": {k: v for k, v in game.options._asdict().items() if v or k != "turned"},
        "away": sorted(game.away),
        "helped": game.helped,
        "take_backs": game.take_backs,
        "ended_early": game.ended_early,
        **{key: value for key, value in rare.items() if value},
    }


# Reading


def read_record(data: object) -> Record:
    """A finished game from its stored scores alone, whatever has become of its moves."""
    fields = Fields.stamped(data, "game")
    players, left = _players(fields), _left(fields)
    result = results.read(fields.inner("result"), len(players), len(left))
    return Record(headers.read(fields), players + left, result)


def record_in(text: str | None) -> Record | None:
    """None unless the text is a finished game's."""
    try:
        return read_record(read_json(text or ""))
    except BadSave:
        return None


def from_json(data: object) -> AnyGame:
    fields = Fields(upgrades.game(data), "game")
    header = headers.read(fields)
    game = _scored(fields, header) if header.mode == SCORE else _played(fields, header)
    game.revision = fields.whole("revision", 0, LARGEST)
    if fields.has("result"):
        left = _left(fields)
        game.stored_result = results.read(fields.inner("result"), len(game.players), len(left))
        if game.record.players != game.players + left:
            raise fields.bad("left")
    return game


def everyone_in(fields: Fields) -> list[Player]:
    return _players(fields) + _left(fields)


def _scored(fields: Fields, header: Header) -> ScoredGame:
    players, game = _players(fields), ScoredGame(header, sheets.read(fields, header))
    if game.players != players:
        raise BadSave(Phrase('The game\'s "players" and "entrants" do not match.'))
    return game


def _left(fields: Fields) -> list[Player]:
    return [Fields(item, "player").player() for item in fields.items("left", 0, MAX_ENTRANTS)]


def _players(fields: Fields, most: int = MAX_PLAYERS) -> list[Player]:
    bots = BOTS if fields.data.get("mode") == PLAY else ()
    players = [Fields(item, "player").player(bots) for item in fields.items("players", 1, most)]
    if len({player.id for player in players}) < len(players):
        raise BadSave(Phrase("Two of the game's players have the same id."))
    return players


def _played(fields: Fields, header: Header) -> PlayedGame:
    players, stored = _players(fields, len(SEATS)), fields.inner("options")
    options = Options(
        stored.flag("odds", True),
        stored.flag("coach", True),
        stored.whole("clock", 0, 3600),
        stored.flag("take_backs"),
        stored.whole("turned", 0, len(SEATS)) if stored.has("turned") else 0,
    )
    seed = fields.whole("seed", 0, LARGEST) if header.mode == PLAY else None
    opening, starts = Terms(header.target), []
    if fields.has("opening"):
        began = fields.inner("opening")
        opening = Terms(began.whole("target", 1, MAX_TARGET), began.flag("shared"))
        starts = began.wholes("starts", -MAX_TOTAL, MAX_TOTAL, len(players))
        if len(starts) != len(players):
            raise began.bad("starts")
    game = PlayedGame(header, players, options, seed, starts, opening)
    moves = fields.text("moves", MAX_MOVES * 6).split()
    by = fields.text("by", MAX_MOVES)
    if len(by) != len(moves) or by.strip(MAKERS):
        raise BadSave(Phrase('The game\'s "moves" and "by" do not match.'))
    try:
        game.replay(moves, by)
    except IllegalMove as error:
        raise BadSave(
            Phrase(
                "Move {number} cannot be replayed. {why}",
                number=len(game.moves) + 1,
                why=error.reason,
            )
        ) from None
    game.draft = fields.text("draft", MAX_DRAFT, "")
    game.away = set(fields.wholes("away", 0, len(players) - 1, 0 if game.real else len(players)))
    game.take_backs = fields.wholes("take_backs", 0, len(moves), MAX_MOVES)
    game.helped, game.ended_early = fields.flag("helped"), fields.flag("ended_early")
    game.known_deck = fields.flag("known_deck")
    return game
