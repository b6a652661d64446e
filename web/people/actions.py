"""The answer to whether a namesake's games are a regular's, which works over any screen."""

from lucky7.people import regulars
from web.host import Host
from web.screen import action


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
