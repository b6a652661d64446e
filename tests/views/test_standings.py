import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from lucky7.bots import BOTS
from lucky7.engine.judge import Terms
from lucky7.games.record import Result
from lucky7.people.emblems import EMBLEMS, SIGNS, emblem_of
from lucky7.people.players import COLOURS, YOU, Player
from tests.helpers import ROOT, new_match, new_tally
from tests.views.fake import Tab, elements
from web.ui import faces, parts
from web.ui.standings import headline, standings
from web.ui.track import track

ANN, BEN, CY = (Player(name, name, n) for n, name in enumerate(("Ann", "Ben", "Cy")))


def after(*rounds, marks=""):
    seats = len(rounds[0])
    return Result([0] * seats, list(rounds), [marks or "." * seats] * len(rounds))


@pytest.mark.parametrize(
    ("rounds", "said"),
    [
        ([[10, 30], [40, 0]], ("Ann takes the lead", "150 more wins it")),
        ([[30, 10], [40, 25]], ("Ann stays in front", "130 more wins it")),
        ([[60, 10], [0, 45]], ("Ben closes in", "5 behind")),
        ([[0, 0]], ("Level at the top", "200 more wins it")),
        ([[205, 205]], ("Level at the top", "Another round decides it")),
        ([[30], [12]], ("42 of 200", "158 more wins it")),
    ],
)
def test_the_headline_says_what_the_round_did(rounds, said):
    assert headline([ANN, BEN][: len(rounds[0])], after(*rounds), Terms(200)) == said


def test_someone_alone_with_bots_is_spoken_to():
    assert headline([YOU, BEN], after([9, 3]), Terms(200))[0] == "You take the lead"


def test_standings_are_in_rank_with_true_totals_and_who_moved():
    result = after([30, 20, 10], [0, None, 60], marks="b.7")
    markup = parts.html(standings([ANN, BEN, CY], result, Terms(200), arrows=True))
    found = elements(markup)
    totals = [(e["data-seat"], e["data-total"]) for e in found if "data-seat" in e]
    assert totals == [("C", "70"), ("A", "30"), ("B", "20")]
    moves = [e["aria-label"] for e in found if e.get("role") == "img"]
    assert moves == ["Up 2 places", "Down 1 place", "Down 1 place"]
    assert all(text in markup for text in ("+60", "10 →", "Flip 7", "bust", "sat out", "needs 130"))


def pegs(totals, width, gap):
    """Where the browser would put each peg, in pixels."""
    players = [Player(str(n), "x", n % COLOURS) for n in range(len(totals))]
    sums = re.findall(r"--at:([^;]+)", str(track(players, totals, 200)))
    sums = [s.replace("cqw", f"*{width / 100}").replace("em", f"*{gap}") for s in sums]
    return [eval(s, {"min": lambda *limits: min(limits)}) for s in sums]


@pytest.mark.parametrize(
    "totals", [range(18), range(191, 201), [-9, 0, 98, 99, 100, 101, 150, 230]]
)
def test_bunched_pegs_keep_their_order_and_stay_apart_and_on_the_track(totals):
    spots = pegs(totals, 280, 10)
    ranked = sorted(spots)
    assert min(b - a for a, b in pairwise(ranked)) > 9.99
    assert 0 <= ranked[0] <= ranked[-1] <= 280
    assert [total for _, total in sorted(zip(spots, totals, strict=True))] == sorted(totals)


def test_level_pegs_stand_abreast():
    assert pegs([0, 0], 280, 20) == [0, 0]
    assert pegs([90, 10, 90, 90], 400, 20) == [180, 20, 180, 180]
    assert re.findall(r"--lane:([^\"]+)", str(track([ANN, BEN], [0, 0], 200))) == ["-1", "1"]


def test_pegs_with_room_stand_on_their_totals():
    assert pegs([50, 150, 100], 400, 20) == [100, 300, 200]


def test_every_face_in_every_mood_is_drawn():
    drawn = {e.get("id") for e in ElementTree.parse(ROOT / "web/ui/faces.svg").iter()}
    players = [Player("x", name, 0, bot) for bot in BOTS for name in "abc"]
    players += [Player("x", "x", emblem=emblem) for emblem in EMBLEMS]
    used = "".join(faces.face(player, mood) for player in players for mood in ("", *faces.MOODS))
    assert set(re.findall(r'href="#([^"]+)', used)) - drawn == set()


def test_people_stored_with_no_emblem_differ_wherever_their_colours_do():
    emblems = [emblem_of(Player(who, "x", n)) for n in range(COLOURS) for who in "ab"]
    assert sorted(emblems) == sorted(SIGNS)


def heading(tab):
    return re.sub("<[^>]+>", "", re.search("<h2>(.*?)</h2>", tab.device.page.body)[1])


def test_a_win_has_a_podium_and_every_total_once():
    tab = Tab.showing(new_tally("=20 =60 =5 =33 =48", seats=5, target=50))
    assert (heading(tab), tab.totals) == ("Ben wins", [20, 60, 5, 33, 48])
    assert tab.find(data_moment="win")
    assert "By 12 points · 1 round" in tab.text


@pytest.mark.parametrize(
    ("scores", "steps"), [("=60 =9 =5 =5", 2), ("=60 =9 =9 =5", 3), ("=60 =9 =9 =9", 1)]
)
def test_a_tie_is_never_split_between_the_podium_and_the_list(scores, steps):
    tab = Tab.showing(new_tally(scores, seats=4, target=50))
    assert (len(tab.find(**{"class": "step"})), len(tab.totals)) == (steps, 4)


def test_the_heading_says_wins_to_you_and_of_a_shared_win_too():
    alone = new_match("12 stay", seats=1, target=10)
    assert heading(Tab.showing(alone)) == "First to 10 wins. Done in 1 round"
    duel = new_match("12 3 stay stay", target=10)
    duel.players[0] = YOU
    assert heading(Tab.showing(duel)) == "First to 10 wins. You win"
    tab = Tab("score").fill("shared", "on").fill("target", "100").tap("start")
    tab.fill("typed", "120").tap("next").fill("typed", "120").tap("next")
    assert heading(tab) == "First to 100 wins. A shared win: Player 1 and Player 2"
    assert len(tab.find(href="#e-crown")) == 2
