"""Why a move is the best, in a sentence said to whoever must choose."""

from collections.abc import Sequence

from lucky7.engine.state import State
from lucky7.engine.steps import why_no_stay
from lucky7.people.players import Player
from lucky7.strategy.coach import Kind, reason
from web.ui.voice import name_of
from web.words import N_, _, percent, worded

SENTENCES: dict[Kind, str] = {
    "finishes": N_("Staying takes you to {total}, which finishes the game."),
    "finishes ahead": N_("Staying takes you to {total}, {gap} ahead of {name}."),
    "hard to pass": N_("Staying takes you to {total}. {name} would need {gap} more to beat you."),
    "hope": N_("Your best hope is to keep your {points} and see {name} slip."),
    "guard lead": N_("Staying puts you {gap} ahead of {name}, a lead not worth the {risk} risk."),
    "nearly there": N_("Staying leaves only {gap} to go, so more is not worth the {risk} risk."),
    "too risky": N_(
        "With {points} at stake, one more card is not worth the {risk} risk of a bust."
    ),
    "short of finisher": N_("Staying leaves you {gap} short of {name}, who has enough to win."),
    "level with finisher": N_("Staying only draws you level with {name}, at the finish."),
    "shielded": N_("Your Second Chance covers a duplicate."),
    "safe": N_("No number can bust you."),
    "pays": N_("With {points} at stake, one more card is worth the {risk} risk of a bust."),
    "catch up": N_(
        "Staying leaves you {gap} behind {name}, so catching up is worth the {risk} risk."
    ),
    "short of target": N_("Staying leaves {gap} still to go, so more is worth the {risk} risk."),
    "chased": N_(
        "{name} is still in and needs {gap} more to beat you, so the {risk} risk is worth it."
    ),
    "chased with shield": N_(
        "{name} is still in with a Second Chance, and needs {gap} more to beat you."
    ),
    "rival close": N_(
        "{name} is still in and needs {gap} more to finish, so {total} is unlikely to do."
    ),
    "only you": N_("Only you can be given {card}."),
    "only rival": N_("Only {name} can be given {card}."),
    "keep pick": N_("Keeping {card} lets you choose the cards."),
    "pass pick": N_("{card} does you more good in {name}’s hands than in your own."),
    "protect": N_("{name} is the rival it costs you least to protect."),
    "flip yourself": N_("You gain more than a rival would lose: your risk of a bust is {risk}."),
    "one more": N_(
        "It holds {name} to {points} and one more card, whose risk of a bust is {risk}."
    ),
    "force": N_("{name} has {points} at stake, and the first card’s risk of a bust is {risk}."),
    "keep modifier": N_("{card} does no more good anywhere else."),
    "strongest": N_("{name} is your strongest rival, heading for a total of {total}."),
    "dock": N_("{card} helps you most when it comes off {name}’s round."),
    "freeze yourself": N_("Freezing yourself makes sure of your {points}."),
    "freeze": N_("A Freeze stops {name} at {points} for the round, and {total} in all."),
    "freeze short": N_("A Freeze stops {name} on {total}, {gap} short of you."),
    "freeze ahead": N_("A Freeze stops {name} on {total}, and {gap} more would then beat that."),
    "force winner": N_("{name} is set to win with {total}, and this may bring a bust."),
    "force empty": N_("The cards may bust {name}, and your own round stays safe."),
    "flip to pass": N_("You need {gap} more to beat {name}, and this is your best way there."),
    "stops": N_("This stops {name}, who was set to win with {total}."),
    "flip7": N_("This completes your Flip 7."),
    "busts": N_("This busts {name}."),
    "busts two": N_("This busts {name} and {other}."),
    "busts both": N_("This busts {name}, though you bust too."),
    "shed": N_("This rids you of {card}, so your cards count again."),
    "no change": N_("This leaves every score as it is, which suits you best."),
    "changes yours": N_("This takes your round from {was} to {now}."),
    "changes theirs": N_("This takes {name}’s round from {was} to {now}."),
    "changes both": N_("This takes you from {was} to {now}, and {name} from {before} to {after}."),
    "changes two": N_("This takes {name} from {was} to {now}, {other} from {before} to {after}."),
    "bonus against": N_("Taking 15 off leaves {name} on a total of {total}."),
    "bonus kept": N_("Keeping the 15 takes you to {total}."),
    "wins": N_("This wins the game, whatever the cards do."),
}


def why(state: State, best: str, players: Sequence[Player]) -> str:
    facts = reason(state, best)
    if facts.kind == "no stay":
        return worded(why_no_stay(state, state.due.seat))
    names = [name_of(players[seat]) for seat in facts.rivals]
    figures = [points for change in facts.changes for points in change]
    return _(
        SENTENCES[facts.kind],
        card=facts.card,
        points=facts.points,
        total=facts.total,
        gap=facts.gap,
        risk=percent(facts.risk),
        **dict(zip(("name", "other"), names, strict=False)),
        **dict(zip(("was", "now", "before", "after"), figures, strict=False)),
    )
