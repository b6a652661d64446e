"""Answers to the questions about who is who, which work over any screen."""

from lucky7.errors import BadSetup
from lucky7.people import regulars
from lucky7.people.players import Player
from lucky7.people.roster import Roster
from web.host import Host
from web.people.questions import SameOrOther
from web.screen import action
from web.ui.voice import name_of
from web.words import _


async def tables(app: Host) -> list[list[Player]]:
    """Return the players of every game, finished or not."""
    finished = [record.players for record in await app.store.finished()]
    return finished + [game.record.players for game in app.store.under_way()]


async def merged(app: Host, former: Player, into: Player) -> Roster:
    """Return the roster with the two as one person. Raises BadSetup if they ever met."""
    met_at, roster = await tables(app), app.store.roster()
    if regulars.met(roster, former.id, into.id, met_at):
        names = {"old": name_of(former), "name": name_of(into)}
        raise BadSetup(_("{old} and {name} sat in the same game, so they are two people.", **names))
    regulars.merge(roster, former.id, into.id)
    return roster


@action
async def correct(app: Host) -> None:
    if not isinstance(question := app.dialog, SameOrOther):
        return
    roster = app.store.roster()
    was, owner = roster.current(question.was), roster.named(question.name)
    if owner and owner.id != was.id:
        try:
            roster = await merged(app, was, owner)
        except BadSetup as error:
            app.say(str(error))
            return
    else:
        regulars.change(roster, was._replace(name=question.name))
    if app.dialog is question:
        app.store.save_roster(roster)
        replace(app)


@action
def replace(app: Host) -> None:
    if isinstance(question := app.dialog, SameOrOther):
        app.dialog = ""
        question.then()


@action
def claim(app: Host, former: str, regular_id: str = "") -> None:
    """Without a regular, the answer is that they are two people."""
    roster = app.store.roster()
    if roster.find(regular_id):
        regulars.merge(roster, former, regular_id)
    else:
        roster.declined.add(former)
    app.store.save_roster(roster)
    app.screen.catch_up()
