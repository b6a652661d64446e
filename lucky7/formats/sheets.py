"""A score sheet as JSON and back."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from lucky7.engine.cards import MOST_COPIES
from lucky7.engine.judge import Terms
from lucky7.engine.rules import Rules
from lucky7.engine.start import MAX_TARGET, MAX_TOTAL
from lucky7.errors import BadSave
from lucky7.formats.fields import Fields, Json, player_json
from lucky7.games.hand import MAX_DRAFT, Hand, Hands
from lucky7.games.periods import Period
from lucky7.games.record import Header
from lucky7.games.sheet import MAX_ENTRANTS, MAX_ROUNDS, Correction, Entrant, Sheet
from lucky7.phrases import Phrase

# Writing


def to_json(sheet: Sheet) -> Json:
    correction = sheet.correction
    rare = {
        "shared": sheet.shared,
        "spells": [_spell_json(spell) for spell in sheet.periods],
        "aside": {str(n): _by_player(h.aside) for n, h in enumerate(sheet.rounds) if h.aside},
        "correction": correction and {**correction._asdict(), "hand": _hand_json(correction.hand)},
    }
    return {
        "entrants": [_entrant_json(entrant) for entrant in sheet.entrants],
        "rounds": rounds_json(sheet.rounds),
        "dealer": sheet.dealer,
        "at_round": sheet.scored,
        "at_player": sheet.turn,
        "ended_early": sheet.ended_early,
        **{key: value for key, value in rare.items() if value},
    }


def rounds_json(rounds: Iterable[Hands]) -> list[Json]:
    return [_round_json(hands) for hands in rounds]


def _entrant_json(entrant: Entrant) -> Json:
    data = {**entrant._asdict(), "player": player_json(entrant.player)}
    return {key: value for key, value in data.items() if value != ""}


def _spell_json(spell: Period) -> Json:
    terms = {**spell.terms._asdict(), "gone": sorted(spell.gone)}
    return {"until": spell.until, **terms, "played_on": spell.played_on}


@lru_cache(maxsize=1024)  # a save at every tap writes every round again
def _round_json(hands: Hands) -> Json:
    return _by_player(hands)


def _by_player(hands: Mapping[str, Hand]) -> Json:
    return {player: _hand_json(hands[player]) for player in sorted(hands)}


def _hand_json(hand: Hand) -> Json:
    data = {**hand._asdict(), "cards": " ".join(hand.cards)}
    return {key: value for key, value in data.items() if value or type(value) is int}


# Reading


def read(fields: Fields, header: Header) -> Sheet:
    entrants = tuple(map(_entrant, fields.items("entrants", 1, MAX_ENTRANTS)))
    ids = {entrant.player.id for entrant in entrants}
    players = [entrant.player for entrant in entrants if not entrant.removed]
    if len(ids) < len(entrants):
        raise BadSave(Phrase("Two of the game's players have the same id."))
    rules, aside = header.rules, fields.inner("aside").data
    rounds = tuple(
        Hands(rules, _hands(item, ids, rules), _hands(aside.get(str(number), {}), ids, rules))
        for number, item in enumerate(fields.items("rounds", 1, MAX_ROUNDS))
    )
    fields.whole("at_round", len(rounds) - 1, len(rounds) - 1)
    sheet = Sheet(
        rules,
        header.target,
        entrants,
        rounds,
        fields.one_of("dealer", [e.player.id for e in entrants if not e.removed | e.sitting_out]),
        fields.one_of("at_player", [p.id for p in players if p.id in rounds[-1]]),
        ended_early=fields.flag("ended_early"),
        shared=fields.flag("shared"),
        periods=_spells(fields, ids, len(rounds) - 1),
    )
    if not sheet.missing or sheet.gone.intersection(sheet.missing):
        raise BadSave(Phrase("The game's last round has no hand left to enter."))
    if fields.has("correction"):
        stored = fields.inner("correction")
        round_, player = stored.whole("round", 0, sheet.scored - 1), stored.one_of("player", ids)
        hand = _hand(stored.inner("hand"), ids, rules)
        return sheet._replace(correction=Correction(round_, player, hand._replace(done=True)))
    return sheet


def _entrant(item: object) -> Entrant:
    stored = Fields(item, "entrant")
    return Entrant(
        stored.inner("player").player(),
        stored.whole("start", -MAX_TOTAL, MAX_TOTAL),
        stored.flag("sitting_out"),
        stored.flag("removed"),
        stored.id("was") if stored.has("was") else "",
    )


def _spells(fields: Fields, ids: Collection[str], scored: int) -> tuple[Period, ...]:
    spells: list[Period] = []
    for item in fields.items("spells", 0, scored):
        stored = Fields(item, "spell")
        until = stored.whole("until", spells[-1].until + 1 if spells else 1, scored)
        listed = stored.items("gone", 0, len(ids))
        gone = frozenset(Fields({"gone": who}, "spell").one_of("gone", ids) for who in listed)
        terms = Terms(stored.whole("target", 1, MAX_TARGET), stored.flag("shared"))
        spells.append(Period(until, terms, gone, stored.flag("played_on")))
    return tuple(spells)


def _hands(item: object, ids: set[str], rules: Rules) -> dict[str, Hand]:
    stored = Fields(item, "round").data
    if not ids.issuperset(stored):
        raise BadSave(Phrase("A round holds a hand for someone who is not in the game."))
    return {player: _hand(Fields(hand, "hand"), ids, rules) for player, hand in stored.items()}


def _hand(stored: Fields, ids: set[str], rules: Rules) -> Hand:
    cards = tuple(stored.text("cards", 200, "").split())
    if not all(map(rules.cards.__contains__, cards)):
        raise stored.bad("cards")
    if len(set(cards)) < len(cards) and max(map(cards.count, cards)) > MOST_COPIES:
        raise BadSave(Phrase("A hand holds more copies of one card than any table has."))
    typed = stored.whole("typed", -MAX_TOTAL, MAX_TOTAL) if stored.has("typed") else None
    bonus_to = ""
    if "bonus_to" in stored.data:
        bonus_to = stored.one_of("bonus_to", {"", *ids} if rules.bonus_choice else {""})
    done, draft = stored.flag("done"), stored.text("draft", MAX_DRAFT, "")
    return Hand(cards, stored.flag("bust"), typed, bonus_to, done, draft, stored.flag("flip7"))
