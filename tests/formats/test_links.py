import base64
import json
import re
import time
import zlib
from random import Random

import pytest

from lucky7.errors import BadSave, NewerSave
from lucky7.formats import links, saves
from lucky7.formats.links import SharedDeck
from tests.helpers import DATA, STARTED, new_match, new_tally
from tests.night import link_to, mangled, played, played_on, scratched

GAME_LINK, DECK_LINK = ((DATA / f"link-{k}-format-1.txt").read_text() for k in ("game", "deck"))


def packed(plain):
    return base64.urlsafe_b64encode(zlib.compress(plain, 9)).decode().rstrip("=")


def unpacked(link):
    return json.loads(
        zlib.decompress(base64.urlsafe_b64decode(link.strip().replace(".-", "") + "=="))
    )


def test_links_made_by_the_first_release_still_open():
    game, deck = saves.from_json(links.read(GAME_LINK).games[0]), links.read(DECK_LINK)
    assert [player.name for player in game.players] == ["Zoë", "Ben"]
    assert game.state.totals == [31, 59]
    assert (deck.rules.name, deck.target, deck.seed, deck.rounds) == ("vengeance", 100, 7, 6)


@pytest.mark.parametrize(
    "game",
    [
        played(90, rules="brutal", seats=4),
        new_tally("=20 =31 12 x2"),
        new_match("5", mode="follow"),
    ],
)
def test_a_game_arrives_as_it_left(game):
    link = link_to(game)
    assert re.fullmatch(r"[\w.-]+", link)
    assert links.read(link).games == [saves.to_json(game)]


def test_a_link_never_runs_long_without_a_hyphen():
    """iMessage would split it there."""
    games = [played(seats=6, seed=seed) for seed in range(5)]
    link = link_to(*games)
    assert links.BREAK in link and max(map(len, link.split("-"))) <= 201
    assert links.read(link).games == [json.loads(saves.dumps(game)) for game in games]


def test_a_friend_is_dealt_the_same_cards():
    mine = played(seats=1, seed=99, target=100)
    deck = links.read(links.write(SharedDeck.of(mine)))
    assert deck.rounds == len(mine.rounds)
    assert played_on(deck.deal(STARTED)).moves == mine.moves


def test_only_a_solo_game_with_the_app_s_dealer_has_a_deck():
    others = new_match(), new_match(seats=1, mode="follow"), new_tally(seats=1)
    assert [SharedDeck.of(game) for game in others] == [None] * 3


def test_a_game_too_long_for_a_link_gets_none():
    assert link_to(played(seats=10, target=9999)) is None


@pytest.mark.parametrize("spoil", ["{}.", "{})", "{}=", "{}%20", "{}?utm_source=chat", " {}\r\n"])
def test_what_a_message_adds_to_a_link_is_ignored(spoil):
    assert links.read(spoil.format(DECK_LINK.strip())) == links.read(DECK_LINK)


def test_a_link_cut_short_anywhere_is_refused_as_that():
    for length in range(len(GAME_LINK.strip())):
        with pytest.raises(BadSave, match="cut short"):
            links.read(GAME_LINK[:length])


def test_a_newer_version_s_link_says_so():
    with pytest.raises(NewerSave):
        links.read(packed(json.dumps(unpacked(DECK_LINK) | {"format": 4}).encode()))


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (packed(b" " * 20_000_000), "unpacks to far more"),
        ("A" * 5_000_000, "far longer"),
        (packed(b"[" * 90_000), "nested"),
        (packed(b'{"a":' * 15_000), "nested"),
        (packed(b'{"app": "other"}'), "not a Lucky Seven link"),
        ("hello-there", "changed on the way"),
    ],
    ids=range(6),
)
def test_a_monstrous_or_foreign_link_is_refused_quickly(link, cause):
    start = time.process_time()
    with pytest.raises(BadSave, match=cause):
        links.read(link)
    assert time.process_time() - start < 0.2


def test_mangled_and_scratched_links_load_or_are_refused():
    rng, loaded = Random(7), 0
    samples = GAME_LINK, DECK_LINK, link_to(new_tally("=20 =31 12 x2"))
    for sample in samples * 300:
        plain = json.dumps(mangled(unpacked(sample), rng)).encode()
        spoilt = scratched(sample.encode(), rng).decode("latin-1")
        for link in packed(plain), packed(scratched(plain, rng)), spoilt:
            try:
                loaded += bool(links.read(link))
            except BadSave as error:
                assert str(error).endswith(".")
    assert 20 < loaded < 900
