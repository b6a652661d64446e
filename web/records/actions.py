"""The answer to the offer of a group, which is made on several screens."""

from web.host import Host
from web.records.offer import DECLINED
from web.records.reading import latest
from web.screen import action


@action
def no_group(app: Host) -> None:
    if book := latest(app).book:
        people = {player.id for player in book.table_that_keeps_meeting()}
        app.store.put(DECLINED, app.store.get(DECLINED) | people)
