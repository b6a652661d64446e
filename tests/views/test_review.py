import asyncio
import re
from random import Random
from string import Formatter
from typing import get_args

import pytest

from lucky7.bots import bot_named
from lucky7.games.played import APP, PERSON
from lucky7.games.retry import Retry
from lucky7.people.players import YOU
from lucky7.strategy import coach
from tests.helpers import new_match, position, random_move
from tests.night import backup_of, start_restoring
from tests.views.fake import Tab
from web.coach import grades
from web.coach.reasons import SENTENCES, why


def played_like(bot, seed=1, seats=2, started=0, **setup):
    """A lone person, choosing as this bot would."""
    game = new_match(seats=seats, seed=seed, bots=["steady"] * (seats - 1), **setup)
    game.players[0] = YOU
    game.header = game.header._replace(started=game.header.started + started)
    rng = Random(seed)
    while not game.over:
        if not game.needs_a_person:
            game.play(game.own_move(), APP)
        else:
            game.play("next" if game.state.round_over else bot_named(bot)(game.state, rng), PERSON)
    return game


def review_of(game):
    return Tab.showing(game).tap(f"go review/{game.header.id}").wait(1000)


def lost_by_staying(**setup):
    return new_match("12 5 stay stay", target=10, **setup)


class TestReview:
    def test_it_leads_with_a_verdict_and_the_costliest_choice(self):
        text = review_of(lost_by_staying()).tap("person 1").text
        lead = r"One choice let you down Your worst choice took (\S+) off your chance to win."
        cost = re.search(lead + " The costliest choice Round 1", text)[1]
        assert f"Hit Best {cost}" in text
        assert re.search(r"Your chance to win Hit Best \d\d\.\d% Stay Your choice 0%", text)
        assert "Staying leaves you 7 short of Ann" in text

    def test_costs_are_headed_and_sized(self):
        tab = review_of(played_like("casual", seed=2))
        assert "Mistakes Chance to win lost" in tab.text and "points at stake" in tab.text
        while "more" in tab.actions():
            tab.tap("more")
        costs = [float(cost) for cost in re.findall(r"lost: ([\d.]+)%", tab.text)]
        bars = tab.device.page.body.partition('class="mistakes"')[2]
        parts = [float(part) for part in re.findall(r"--part:([\d.]+)", bars)]
        assert len(costs) > 4 and costs == sorted(costs, reverse=True) and costs[0] > costs[-1]
        assert parts == pytest.approx([parts[0] * cost / costs[0] for cost in costs], abs=0.02)

    def test_solo_figures_are_in_rounds(self):
        text = review_of(played_like("pip", seats=1, target=40)).text
        assert re.search(r"Rounds lost: [\d.]+ rounds", text)
        assert re.search(r"Your choices \+[\d.]+ rounds At the end \d+\.0 rounds", text)

    def test_a_loser_who_played_well_is_told_so(self):
        tab = review_of(new_match("12 9 stay hit 9", target=10)).tap("person 1")
        assert "Well played, but unlucky Sound choices: 1 of 1. Luck took 50% off" in tab.text
        assert not any(action.startswith("again") for action in tab.actions())

    def test_a_lucky_winner_is_told_so(self):
        assert (
            "You won, but gave chances away"
            in review_of(new_match("12 1 hit 11 stay hit 10 hit 9 stay", target=20)).text
        )

    def test_the_replay_opens_at_the_end_and_steps_back(self):
        game = played_like("casual", target=60)
        tab = review_of(game).tap("open replay")
        assert "turn 1" not in tab.actions()
        assert f"Round {game.state.round} " in tab.text.rpartition("Chance to win")[2]
        assert "Before the first card." in tab.fill("step", "0").text
        assert "flip" in tab.tap("turn 1").text.rpartition("Round 1")[2]

    def test_an_unfinished_game_has_none(self):
        tab = Tab.showing(new_match("12 5"))
        assert tab.visit(f"review/{tab.game.header.id}").app.route == ""


class TestAgain:
    @pytest.mark.parametrize("mode", ["play", "follow"])
    def test_the_choice_is_judged_and_nothing_is_stored(self, mode):
        game = lost_by_staying(mode=mode)
        tab = review_of(game).tap("person 1")
        stored = dict(tab.device.storage.texts)
        assert "Last time: Stay" in tab.tap("again 3").text
        assert "Better: Hit" in tab.tap("move stay").wait(9000).text
        assert "A sound choice" in tab.tap("once_more", "move hit").text
        assert tab.game.moves[4] in tab.game.state.rules.cards
        assert "One choice let you down" in tab.tap(f"go review/{game.header.id}").text
        assert tab.device.storage.texts == stored

    def test_it_survives_a_reload(self):
        tab = review_of(lost_by_staying()).tap("person 1", "again 3")
        assert "Last time: Stay" in tab.reloaded().text

    @pytest.mark.parametrize("where", ["0", "4", "-1", "x", "9" * 5000])
    def test_an_address_with_no_choice_gives_the_review(self, where):
        tab = Tab.showing(game := lost_by_staying())
        assert "Sound choices" in tab.visit(f"review/{game.header.id}/{where}").wait(500).text

    def test_the_cards_come_afresh_from_what_was_left(self):
        game = new_match("1 0 stay stay", target=1)
        cards = set()
        for seed in range(300):
            retry = Retry(game, 3, seed)
            retry.play("hit")
            cards.add(retry.own_move())
        assert len(cards) > 15 and not cards & {"0", "1"}


class TestHistory:
    def history(self, *games):
        tab = Tab()
        for game in games:
            tab.app.store.save(game)
        return tab.visit("history")

    def test_it_is_drawn_first_and_then_shows_a_trend(self):
        styles = ["pip"] * 3 + ["expert"] * 3
        games = [played_like(bot, n, started=n, target=100) for n, bot in enumerate(styles)]
        tab = self.history(*games)
        assert "Games 6" in tab.text and not tab.app.store.get(grades.GRADES)
        assert re.search(r"You Getting better \d+% → \d+%", tab.wait(1000).text)

    @pytest.mark.parametrize("job", ["backup.download", "backup.scores", "restore", "read"])
    def test_grading_gives_way_to_what_a_person_waits_for(self, job, monkeypatch):
        tab = self.history(played_like("casual", target=100))
        store, everything = tab.app.store, tab.app.store.everything

        async def slowly(*each):
            await asyncio.sleep(3)
            return await everything(*each)

        monkeypatch.setattr(store, "everything", slowly)
        if job == "restore":
            start_restoring(tab, backup_of())
        elif job == "read":
            tab.app.run(tab.app.screen.catch_up)
        else:
            tab.tap(job)
        assert not tab.wait(1000).app.store.get(grades.GRADES)
        assert tab.wait(10_000).app.store.get(grades.GRADES)

    def test_a_game_is_graded_once(self, monkeypatch):
        tab = self.history(played_like("casual", target=100)).wait(1000)
        monkeypatch.delattr(grades, "review_of")
        assert "5 more games for a trend" in tab.reloaded().wait(1000).text

    def test_grades_from_an_older_model_are_worked_out_again(self):
        game = lost_by_staying()
        stale = [grades.Grade(9, 9, [grades.Miss(2, "stay", "hit", 9000)])] * 2
        tab = self.history(game)
        tab.app.store.put(grades.GRADES, {game.header.id: grades.Graded("1 12 5", stale)})
        found = tab.result_of(grades.costliest(tab.app))
        assert found[0][1:5] == ("Ben", 3, "stay", "hit")
        assert [
            seat.choices for seat in tab.app.store.get(grades.GRADES)[game.header.id].seats
        ] == [1, 1]

    def test_puzzles_get_the_costliest_mistakes_first(self):
        game = played_like("casual", seed=2)
        tab = self.history(game)
        found = tab.result_of(grades.costliest(tab.app))
        costs = [cost for *_, cost in found]
        assert len(found) == 3 and costs == sorted(costs, reverse=True)
        assert all(game.moves[at] == move != better for _, _, at, move, better, _ in found)


class TestReasons:
    def test_every_kind_has_a_sentence(self):
        assert {*SENTENCES, "no stay"} == set(get_args(coach.Kind))

    def test_any_move_can_be_worded_and_every_blank_has_its_fact(self):
        players, met = new_match(seats=3).players, set()
        for seed, rules in enumerate(["lucky7", "brutal"] * 6):
            rng, state = Random(seed), position(rules, 3, target=100)
            while state.winner is None and state.round < 12:
                if state.due.wants not in ("card", "next"):
                    for move in state.legal()[:12]:
                        facts = coach.reason(state, move)
                        met.add(facts.kind)
                        assert why(state, move, players).endswith(".")
                        sentence = SENTENCES.get(facts.kind, "")
                        blanks = {name for _, name, _, _ in Formatter().parse(sentence)}
                        assert facts.card or "card" not in blanks
                state.play(random_move(state, rng))
        assert len(met) > 32

    @pytest.mark.parametrize(
        ("rules", "moves", "best", "sentence"),
        [
            ("box", "12 5", "hit", "With 12 at stake, one more card is worth the 12% risk"),
            ("vengeance", "0 5", "hit", "You cannot stay while holding The Zero."),
            ("vengeance", "4 9 hit steal @A", "B:9", "you from 4 to 13, and Ben from 9 to 0."),
        ],
    )
    def test_the_figures_are_the_positions(self, rules, moves, best, sentence):
        assert sentence in why(position(rules, 2, moves), best, new_match().players)
