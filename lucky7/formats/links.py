"""Games, or a solo deck, as the text that follows `#/link/` in an address."""

from __future__ import annotations

import binascii
import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from typing import NamedTuple

from lucky7.engine.decks import RULES
from lucky7.engine.rules import Rules
from lucky7.engine.start import MAX_TARGET
from lucky7.errors import BadSave
from lucky7.formats import rosters
from lucky7.formats.backup import Backup, device_in
from lucky7.formats.fields import LARGEST, Fields, stamped
from lucky7.formats.saves import AnyGame, everyone_in
from lucky7.formats.text import decode, read_json
from lucky7.games.played import Options, PlayedGame
from lucky7.games.record import PLAY, Header
from lucky7.games.sheet import MAX_ROUNDS
from lucky7.people.joining import roster_of
from lucky7.people.players import YOU, new_id
from lucky7.people.roster import Roster
from lucky7.phrases import Phrase

LONGEST = 16_000  # characters of data
MOST_INFLATED = 250_000  # bytes of JSON

# iMessage splits an address that runs for about 300 characters with no hyphen.
BREAK = ".-"
_LONG_RUN = re.compile(r"[^-]{200}(?=[^-])")
_DATA = re.compile(r"[A-Za-z0-9_-]*")


class SharedDeck(NamedTuple):
    rules: Rules
    target: int
    seed: int
    rounds: int | None = None  # how many the sender needed

    @classmethod
    def of(cls, game: AnyGame) -> SharedDeck | None:
        """Only a solo game with the app's own dealer has a deck to pass on."""
        if not (isinstance(game, PlayedGame) and game.dealer and len(game.players) == 1):
            return None
        result = game.result
        rounds = len(result.rounds) if result.winner is not None and result.counts else None
        return cls(game.header.rules, game.header.target, game.dealer.seed, rounds)

    def among(self, stored: Iterable[str]) -> bool:
        """Whether one of these stored games had the same seed. None is parsed, for speed."""
        return any(map(re.compile(rf'"seed": ?{self.seed}\b').search, stored))

    def deal(self, now: int, known: bool = False) -> PlayedGame:
        header = Header(new_id(), PLAY, now, self.rules, self.target)
        game = PlayedGame(header, [YOU], Options(), self.seed)
        game.known_deck = known
        return game


def write(shared: Backup | SharedDeck) -> str | None:
    """Return None if it is too long for a link. The first game is the one that it is about."""
    if isinstance(shared, SharedDeck):
        data = stamped(kind="deck", **{**shared._asdict(), "rules": shared.rules.name})
    else:
        first, *more = shared.games
        roster, seated = shared.roster, _seated(shared.games)
        # Most often the games say all there is to say of their players, and a code is crowded.
        told = rosters.to_json(roster).keys() <= rosters.to_json(Roster()).keys()
        told &= not roster.merged and {*roster.regulars} == {*seated.regulars}
        rare = {
            "more": more,
            "device": shared.device,
            "roster": not told and rosters.to_json(roster),
        }
        data = stamped(
            kind="game", game=first, **{key: value for key, value in rare.items() if value}
        )
    if len(plain := json.dumps(data, separators=(",", ":")).encode()) > MOST_INFLATED:
        return None
    packed = urlsafe_b64encode(zlib.compress(plain, 9)).rstrip(b"=").decode()
    return _LONG_RUN.sub(rf"\g<0>{BREAK}", packed) if len(packed) <= LONGEST else None


def read(text: str) -> Backup | SharedDeck:
    """The games are not checked until they are merged."""
    fields = Fields.stamped(read_json(decode(_unpacked(text))), "link")
    if fields.one_of("kind", ("game", "deck")) == "game":
        games = [fields.data.get("game"), *fields.items("more", 0, LARGEST)]
        seated = _seated(games)
        roster = rosters.from_json(fields.data["roster"]) if fields.has("roster") else seated
        return Backup(roster, games, device=device_in(fields))
    return SharedDeck(
        RULES[fields.one_of("rules", RULES)],
        fields.whole("target", 1, MAX_TARGET),
        fields.whole("seed", 0, LARGEST),
        fields.whole("rounds", 1, MAX_ROUNDS) if fields.has("rounds") else None,
    )


def _seated(games: list[object]) -> Roster:
    return roster_of(p for game in games for p in everyone_in(Fields.stamped(game, "game")))


def _unpacked(text: str) -> bytes:
    if len(text) > 2 * LONGEST:
        raise BadSave(Phrase("It is far longer than any link that Lucky Seven makes."))
    # A message may add a full stop or a bracket, or break the line. The checksum has the last word.
    found = _DATA.match(re.sub(r"\s|%0[AaDd]|%20", "", text).replace(BREAK, ""))
    data = found[0] if found else ""
    inflater = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode((data[:-1] if len(data) % 4 == 1 else data) + "==")
        plain = inflater.decompress(packed, MOST_INFLATED + 1)
    except (binascii.Error, zlib.error):
        raise BadSave(
            Phrase("It was changed on the way, or it is not a Lucky Seven link.")
        ) from None
    if len(plain) > MOST_INFLATED:
        raise BadSave(Phrase("It unpacks to far more than any game."))
    if not inflater.eof:
        raise BadSave(Phrase("It stops before its end, so it was cut short."))
    return plain
