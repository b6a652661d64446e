import json
from random import Random

import pytest

from lucky7.errors import BadSave, NewerSave
from lucky7.formats import backup, rosters, saves
from lucky7.formats.copies import Copy
from lucky7.formats.long_json import read_long_json
from lucky7.formats.text import read_json
from lucky7.people.players import Player
from lucky7.people.roster import Roster
from tests.helpers import DATA, STARTED, awaited, new_match
from tests.night import backup_of, mangled, played, roster_with, scratched

SAMPLE = (DATA / "backup-format-1.json").read_bytes()
SAMPLE_DATA = json.loads(SAMPLE)


def read(content):
    return awaited(backup.read(content))


def stored(content):
    file = read(content)
    games = [Copy.read(game) for game in file.games]
    return rosters.to_json(file.roster), file.preferences, [json.loads(g.text) for g in games]


def test_a_backup_made_by_the_first_release_still_loads():
    file = read(SAMPLE)
    games = [Copy.read(game) for game in file.games]
    assert [regular.name for regular in file.roster.regulars] == ["Zoë", "Ben"]
    assert sorted(file.preferences) == ["settings", "setup:score"]
    assert [(g.record.header.mode, g.over, g.record.result.totals) for g in games] == [
        ("play", True, [52, 0]),
        ("score", True, [-8, 60]),
        ("follow", False, [0, 0]),
        ("score", False, [20, 31]),
    ]
    assert all(game.game for game in games)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("layout", [{}, {"indent": "\t", "sort_keys": True}])
def test_a_resaved_file_gives_the_same_result(encoding, layout):
    text = json.dumps(SAMPLE_DATA, ensure_ascii=False, **layout).replace("\n", "\r\n")
    assert stored(text.encode(encoding)) == stored(SAMPLE)


def test_a_file_in_an_old_code_page_is_refused_as_that():
    with pytest.raises(BadSave, match="save it again as UTF-8"):
        read(json.dumps(SAMPLE_DATA, ensure_ascii=False).encode("cp1252"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_short_inside_a_letter_is_refused_as_that(encoding):
    with pytest.raises(BadSave, match="cut short"):
        read('{"name": "Zoë'.encode(encoding)[:-1])


def test_a_file_cut_short_anywhere_is_refused_as_that():
    for length in range(1, len(SAMPLE.rstrip()), 7):
        with pytest.raises(BadSave, match="cut short"):
            read(SAMPLE[:length])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Game,Date\r\n1,2", "not a Lucky Seven backup"),
        (b'{"app": "other", "format": 1, "games": []}', "not a Lucky Seven backup"),
        (b"[]", "not a Lucky Seven backup"),
        (saves.dumps(new_match()).encode(), "not a backup"),
        (b'{"app": "lucky7", "format": 1, "kind": "backup"}', 'no "games"'),
        (b'{"games": [\n{"a": 1},\n{"a" 2}\n]}', "line 3, column 6"),
    ],
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(BadSave, match=cause):
        read(content)


def test_a_newer_version_is_refused_whole_even_if_only_one_game_is_newer():
    newer_game = {**SAMPLE_DATA["games"][0], "format": 4}
    for newer in {"format": 4}, {"games": [*SAMPLE_DATA["games"], newer_game]}:
        with pytest.raises(NewerSave):
            read(json.dumps(SAMPLE_DATA | newer).encode())


def test_the_size_limit_is_stated():
    backup.check_size(100_000_000)
    with pytest.raises(BadSave, match="100 MB"):
        backup.check_size(100_000_001)


def test_a_stored_text_that_cannot_be_read_travels_without_spoiling_the_file():
    texts = [saves.dumps(new_match()), '{"app": "lucky7", "for', '{"app": "lucky7", "format": 9}']
    content = awaited(backup.write(STARTED, map(backup.entry, texts), Roster(), {"settings": "]"}))[
        0
    ]
    assert len(read(content).games) == 1
    assert json.loads(content)["unreadable"] == [*texts[1:], "]"]


def test_brackets_and_quotes_in_a_name_are_only_text():
    ann = Player("a", '}]"\\[{ \\"')
    assert read(backup_of(roster=roster_with(ann))).roster.regulars == [ann]


def test_a_finished_game_whose_moves_no_longer_replay_keeps_its_scores():
    game = played()
    copy = Copy.read(saves.to_json(game) | {"moves": " ".join(["hit"] * len(game.moves))})
    assert copy.game is None and copy.record == game.record
    assert saves.read_record(json.loads(copy.text)) == game.record


# Anything else loads or is refused, cleanly


def loads(content):
    try:
        stored(content)
    except BadSave:
        return False
    return True


def test_mangled_and_scratched_files_load_or_are_refused():
    rng = Random(7)
    files = [json.dumps(mangled(SAMPLE_DATA, rng)).encode() for _ in range(600)]
    files += [scratched(SAMPLE, rng) for _ in range(600)]
    assert 50 < sum(map(loads, files)) < 1150


def test_reading_in_pieces_agrees_with_reading_whole():
    def answer(reader, text):
        try:
            return reader(text)
        except BadSave as error:
            return str(error)

    rng = Random(8)
    for _ in range(600):
        text = scratched(SAMPLE, rng).decode("latin-1")
        assert answer(lambda t: awaited(read_long_json(t)), text) == answer(read_json, text)


@pytest.mark.parametrize(
    ("content", "guard"),
    [
        (b"[" * 1_000_000, "too deeply"),
        (b'{"a":' * 200_000 + b"1" + b"}" * 200_000, "too deeply"),
        (b'{"games": [{"a": ' + b"[" * 100_000 + b"]" * 100_000 + b"}]}", "too deeply"),
        (b"[]]" + b"[" * 100_000, "too deeply"),
        (b'["' + b"\\" * 1_000_001, "cut short"),
        (b'{"app": "lucky7", "format": ' + b"9" * 100_000 + b"}", "too large"),
        (b"[" + b"[]," * 3_000_000, "far more"),
        (b'{"games": [' + b"0," * 10_000_000 + b"0]}", "far more"),
    ],
    ids=range(8),
)
def test_a_monstrous_file_is_stopped_by_a_guard(content, guard):
    with pytest.raises(BadSave, match=guard):
        read(content)
