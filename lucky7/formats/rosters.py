"""The roster as JSON and back."""

from lucky7.engine.start import is_whole
from lucky7.formats import upgrades
from lucky7.formats.fields import LARGEST, Fields, Json, player_json, stamped
from lucky7.people.edits import HEARSAY
from lucky7.people.groups import SEASON_LENGTHS, Group, Seasons
from lucky7.people.players import Player, clean_name
from lucky7.people.roster import Roster


def to_json(roster: Roster) -> Json:
    rare = {
        "former": [_person_json(player) for player in roster.former.values()],
        "declined": sorted(roster.declined),
        "owners": dict(roster.owners),
        "groups": [group._asdict() for group in roster.groups.values()],
        "edits": dict(sorted(roster.edits.items())),
        "names": {old: sorted(names) for old, names in roster.names.items()},
        "forgotten": sorted(roster.forgotten),
    }
    return stamped(
        regulars=[_person_json(regular) for regular in roster.regulars],
        merged=dict(roster.merged),
        **{key: value for key, value in rare.items() if value},
    )


def from_json(data: object, own: bool = False) -> Roster:
    """Read this device's `own` roster or another's. The limit is kept where regulars are added."""
    fields, roster = Fields(upgrades.roster(data, own), "roster"), Roster()
    roster.regulars = _people(fields, "regulars")
    roster.former = {player.id: player for player in _people(fields, "former")}
    roster.merged, roster.owners = fields.inner("merged").ids(), fields.inner("owners").ids()
    roster.declined = set(fields.id_list("declined"))
    groups = (_group(Fields(item, "group")) for item in fields.items("groups", 0, LARGEST))
    roster.groups = {group.id: group for group in groups}
    roster.forgotten = set(fields.id_list("forgotten"))
    edits, names = fields.inner("edits"), fields.inner("names")
    roster.edits = {path: edits.count(path, HEARSAY) for path in edits.data}
    for path in roster.edits:
        Fields({"edits": path.partition("/")[0]}, "roster").id("edits")
    for old in names.data:
        listed = (Fields({"name": name}, "regular") for name in names.items(old, 0, LARGEST))
        roster.names[old] = frozenset(clean_name(name.text("name", 1000)) for name in listed)
    return roster


def _group(fields: Fields) -> Group:
    seasons = []
    for item in fields.items("seasons", 0, 100):
        match item:
            case [since, int(months), bool(head_starts)] if is_whole(since, 0, 12 * 3000):
                if months not in SEASON_LENGTHS:
                    raise fields.bad("seasons")
                seasons.append(Seasons(since, months, head_starts))
            case _:
                raise fields.bad("seasons")
    return Group(
        fields.id(),
        clean_name(fields.text("name", 1000)),
        fields.id_list("members"),
        fields.id_list("founders"),
        fields.whole("founded", 0, LARGEST),
        tuple(seasons),
    )


def _person_json(player: Player) -> Json:
    return {key: value for key, value in player_json(player).items() if key != "bot"}


def _people(fields: Fields, key: str) -> list[Player]:
    return [Fields(item, "regular").player() for item in fields.items(key, 0, LARGEST)]
