import json

import pytest

from lucky7.bots import LADDER
from lucky7.games.ladder import Climb, DuelWin, Rivalry, flaw
from lucky7.games.played import PERSON
from tests.helpers import new_match, position
from tests.night import backed_up, restored
from tests.views.fake import Tab
from web.game import climb as progress
from web.game.climb import CLIMB
from web.screens.played import ladder
from web.ui import opponents, parts

# Ann banks 50 a round, in four different lines, while the opponent stays on one card.
ROUNDS = [
    "12 1 hit 11 stay hit 10 hit 9 hit 8 stay next",
    "2 12 stay hit 11 hit 10 hit 9 hit 8 stay next",
    "12 2 hit 11 stay hit 10 hit 9 hit 8 stay next",
    "3 12 stay hit 11 hit 10 hit 9 hit 8",
]


def nearly_won(bot="pip", **setup):
    return new_match(" ".join(ROUNDS), bots=[bot], **{"coach": False, **setup})


def won(bot="pip", **setup):
    game = nearly_won(bot, **setup)
    game.play("stay", PERSON)
    return game


def climbed(count):
    return Climb({(bot, "lucky7"): DuelWin(204, 150) for bot in LADDER[:count]})


def ladder_at(count):
    tab = Tab()
    tab.app.store.put(CLIMB, climbed(count))
    return tab.visit("ladder")


class TestClimb:
    def test_a_win_opens_the_next_rung_in_either_deck(self):
        climb = climbed(0).after(won()).after(won("bix", rules="brutal"))
        assert climb.next_bot == "tilly"
        assert climb.wins == {("pip", "lucky7"): (200, 8), ("bix", "vengeance"): (200, 8)}

    def test_no_rung_can_be_skipped(self):
        assert climbed(1).after(won("nova")) == climbed(1)

    def test_a_loss_or_a_fuller_table_changes_nothing(self):
        lost = won()
        lost.players.reverse()
        assert not climbed(0).after(lost).wins
        three = new_match("12 1 2 stay stay stay", seats=3, bots=["pip", "pip"], target=10)
        assert not climbed(0).after(three).wins

    @pytest.mark.parametrize(
        ("name", "value", "said"),
        [
            ("helped", True, "A bot played for you."),
            ("take_backs", [3], "A move was taken back."),
            ("known_deck", True, "dealt here before"),
            ("ended_early", True, "ended early"),
        ],
    )
    def test_a_cheap_win_does_not_count_and_says_so(self, name, value, said):
        game = won()
        assert flaw(game) is None
        setattr(game, name, value)
        assert not climbed(0).after(game).wins
        shown = parts.html(ladder.view(Tab().app.store, game, Rivalry()).news)
        assert "does not count" in shown and said in shown

    def test_the_coach_or_a_short_game_is_a_flaw(self):
        assert flaw(won(coach=True)) == "coach"
        assert flaw(new_match("12 1 stay stay", bots=["pip"], target=10, coach=False)) == "short"

    def test_two_devices_keep_every_win_and_the_wider_of_two(self):
        here = Climb({("pip", "lucky7"): DuelWin(200, 190), ("bix", "lucky7"): DuelWin(210, 0)})
        there = Climb({("pip", "lucky7"): DuelWin(200, 20), ("pip", "vengeance"): DuelWin(201, 5)})
        assert here.merged(there) == there.merged(here) == Climb({**here.wins, **there.wins})
        assert CLIMB.from_json(json.loads(json.dumps(CLIMB.to_json(there)))) == there


class TestScreen:
    def test_it_opens_on_the_next_opponent_and_starts_a_fair_game(self):
        tab = ladder_at(3)
        assert "Opponent 4 of 8: Moss Bears grudges" in tab.text
        assert progress.line(tab.app.store) == "Next: Moss, 4 of 8"
        game = tab.fill("deck", "vengeance").tap("challenge").game
        assert [player.bot for player in game.players] == ["", "moss"]
        assert game.header.rules.name == "vengeance" and flaw(game) is None
        assert not game.options.take_backs

    def test_a_game_under_way_is_continued(self):
        tab = ladder_at(0)
        started = tab.tap("challenge").game.header.id
        assert "Continue" in tab.visit("ladder").text
        assert tab.tap("challenge").game.header.id == started

    def test_a_stranger_keeps_the_secret_and_cannot_be_played(self):
        tab = ladder_at(1).tap("meet otto")
        assert "Beat Moss to get this far." in tab.text and "three numbers" not in tab.text
        assert "challenge" not in tab.actions()

    def test_the_hint_waits_to_be_asked_for(self):
        tab = ladder_at(0)
        assert "stops on one card" not in tab.text
        assert "stops on one card" in tab.tap("hint").text

    def test_at_the_top_anyone_can_be_played_again(self):
        tab = ladder_at(8)
        assert progress.next_up(tab.app.store) is None and "Won 204 to 150" in tab.text
        assert tab.tap("meet bix", "challenge").game.players[1].bot == "bix"

    def test_a_backup_carries_the_climb_and_never_lowers_it(self):
        low, high = ladder_at(2), ladder_at(5)
        files = backed_up(low), backed_up(high)
        for tab, content in (low, files[1]), (high, files[0]):
            restored(tab, content)
            if tab is low:  # it is asked whose file that is
                tab.tap("backup.mine")
            assert "Opponent 6 of 8" in tab.visit("ladder").text

    def test_a_regular_can_be_the_climber(self):
        tab = Tab()
        roster = tab.app.store.roster()
        pip = roster.seat("Pip")
        tab.app.store.save_roster(roster)
        game = tab.visit("ladder").fill("player", pip.id).tap("challenge").game
        assert [(p.id, p.name) for p in game.players] == [(pip.id, "Pip"), ("pip", "Pip 2")]


class TestResult:
    def finish(self, tab, game):
        tab.app.store.save(game)
        return tab.visit(f"game/{game.header.id}").tap("move stay").wait(9000)

    def test_the_winning_move_opens_the_next_rung_for_good(self):
        tab = self.finish(Tab(), nearly_won())
        introduced = "Oh good, it is over. Next: Bix, 2 of 8 Seven or nothing!"
        assert tab.text == f"You beat Ben! Won 200 to 8 {introduced}"
        assert tab.wait(7000).text.endswith("Share Rematch Meet Bix") and introduced in tab.text
        assert "You beat" not in self.finish(tab, nearly_won()).text
        assert "Opponent 2 of 8: Bix" in tab.tap("go ladder").reloaded().text

    def test_a_win_with_the_coach_on_opens_nothing(self):
        tab = self.finish(Tab(), nearly_won(coach=True))
        assert "does not count on the ladder. The coach was on." in tab.text
        assert tab.app.store.get(CLIMB).next_bot == "pip"

    def test_the_last_win_tops_the_ladder(self):
        assert "You have beaten them all" in self.finish(ladder_at(7), nearly_won("nova")).text

    def test_a_loss_brings_the_hint(self):
        lost = won()
        lost.players.reverse()
        assert "Hint Pip stops on one card." in Tab.showing(lost).text


class TestTalk:
    def said(self, bot, before, moves, rules="lucky7"):
        state = position(rules, 2, before).after(*moves.split())
        return opponents.remark(new_match(bots=[bot]).players, state, state.log, Rivalry())

    def test_every_opponent_has_a_character(self):
        assert tuple(opponents.OPPONENTS) == LADDER

    def test_the_first_card_brings_a_greeting(self):
        assert self.said("bix", "5", "6") == (1, "Seven or nothing!")
        assert self.said("steady", "5", "6") is None

    def test_moss_says_when_a_grudge_begins_but_not_for_a_gift(self):
        assert self.said("moss", "5 6 hit freeze", "@B") == (1, "Right. Now I am cross.")
        assert self.said("moss", "5 6 hit steal @A", "B:6", "vengeance")[0] == 1
        assert self.said("moss", "chance 6 hit chance", "@B") is None
