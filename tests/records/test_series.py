"""Series and awards, from scores written as a row a round: "b" is a bust, "45*" a Flip 7."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from lucky7.engine.decks import RULES
from lucky7.formats import bg_stats, saves
from lucky7.games.awards import awards
from lucky7.games.record import OPEN_ENDED, Header, Record, Result, Series
from lucky7.people.players import Player
from lucky7.people.roster import Roster
from lucky7.records.series import standing
from tests.helpers import DATA

PEOPLE = [Player(name.lower(), name) for name in ("Ann", "Bob", "Cat")]
NOON = 1_767_268_800_000  # 2026-01-01 12:00 UTC


def game(*rows, winner=0, players=PEOPLE, rules="lucky7", ended=0, **result):
    cells = [row.split() for row in rows]
    scores = [[None if c == "-" else int(c.strip("b*") or 0) for c in row] for row in cells]
    marks = ["".join("b" if c == "b" else "7" if "*" in c else "." for c in row) for row in cells]
    header = Header("game", "play", NOON, RULES[rules], 100, ended=ended)
    return Record(header, players, Result([0] * len(players), scores, marks, winner, **result))


@pytest.mark.parametrize(
    ("best_of", "winners", "champion"),
    [
        (3, "0", None),
        (3, "00", "Ann"),
        (3, "01", None),
        (3, "011", "Bob"),
        (3, "012", None),
        (3, "0122", "Cat"),
        (5, "001", None),
        (5, "0012", None),
        (5, "00102", "Ann"),
        (5, "111", "Bob"),
        (OPEN_ENDED, "00000", None),
    ],
)
def test_the_champion_is_whoever_cannot_be_caught(best_of, winners, champion):
    found = standing(
        [game("1 2 3", winner=int(seat)) for seat in winners], Roster(), best_of
    ).champion
    assert (found and found.name) == champion


def test_a_series_follows_people_from_seat_to_seat_and_counts_a_shared_win_for_each():
    games = [
        game("1 2 3"),
        game("1 2 3", players=PEOPLE[::-1], winner=2),
        game("5 5 3", shared=(0, 1)),
        game(winner=None),
    ]
    score = standing(games, Roster(), 5)
    assert [(player.name, wins) for player, wins in score.wins] == [
        ("Ann", 3),
        ("Bob", 1),
        ("Cat", 0),
    ]
    assert score.played == 3


def earned(*games):
    return {award.kind: (award.player.name, award.figure) for award in awards(games)}


def test_awards_come_from_the_scores():
    night = game("5 50* b", "5 b b", "30 10 b", "30 10 20", "31 10 20")
    assert earned(night) == {
        "comeback": ("Ann", 45),
        "best round": ("Bob", 50),
        "never bust": ("Ann", 5),
        "busts": ("Cat", 3),
    }
    assert earned(night, night)["flip7s"] == ("Bob", 2)
    assert earned(night, night)["busts"] == ("Cat", 6)
    assert earned(night, night)["best round"] == ("Bob", 50)


def test_nothing_is_awarded_for_a_tie_a_trifle_or_a_solo_game():
    assert earned(game("50 50 b", "50 40 10")) == {}
    assert earned(game("60*", "60", players=PEOPLE[:1])) == {}


def test_no_comeback_is_made_before_joining_or_after_the_win():
    assert "comeback" not in earned(game("- 40 1", "100 1 1"))
    assert "comeback" not in earned(game("100 40 1", "1 99 1"))


def test_nobody_trails_a_player_who_has_not_joined_yet_or_has_left():
    late = game("5 5 -", "90 5 1", "10 1 1")
    assert "comeback" not in earned(late._replace(result=late.result._replace(starts=[0, 0, 80])))
    assert "comeback" not in earned(game("50 1 50", "-40 1 -", "95 1 -", left=(2,)))
    assert earned(game("50 1 50", "-40 1 -", "95 1 -"))["comeback"] == ("Ann", 40)


def sent(record):
    address = urlsplit(bg_stats.link(record, Roster()))
    assert address[:3] == ("https", "app.bgstatsapp.com", "/createPlay.html")
    assert "+" not in address.query and not address.fragment
    return json.loads(parse_qs(address.query)["data"][0])


def test_bg_stats_gets_the_end_in_utc_and_names_as_typed():
    odd = [Player("zoe", "Zoë & #1+ 100%"), PEOPLE[1]]
    play = sent(game("40 105", winner=1, players=odd, ended=NOON + 25 * 60_000))
    assert (play["playDate"], play["durationMin"]) == ("2026-01-01 12:25:00", 25)
    assert play["game"]["bggId"] == 420087
    assert [tuple(player.values()) for player in play["players"]] == [
        ("Zoë & #1+ 100%", "zoe", 40, 2, False, True),
        ("Bob", "bob", 105, 1, True, False),
    ]


def test_bg_stats_gets_the_box_that_each_rule_set_is_played_with():
    ids = {rules: sent(game("105 1 1", rules=rules))["game"]["bggId"] for rules in RULES}
    assert ids == {"lucky7": 420087, "box": 420087, "vengeance": 463441, "brutal": 463441}


def test_bg_stats_gets_no_made_up_duration():
    play = sent(game("105 1 1", rules="brutal"))
    assert (play["playDate"], play["game"]["bggId"]) == ("2026-01-01 12:00:00", 463441)
    assert "durationMin" not in play
    assert "durationMin" not in sent(game("105 1 1", ended=NOON + 3 * 86_400_000))


def test_the_stored_sample_keeps_its_series_end_and_note():
    text = (DATA / "game-1-series.json").read_text()
    header = saves.loads(text).header
    assert header.series == Series(OPEN_ENDED, ("first", "second"), last=True)
    assert (header.ended - header.started, header.note.text) == (1_500_000, "At Zoë’s")
    assert json.loads(saves.dumps(saves.loads(text))) == json.loads(text) | {"format": 3}
