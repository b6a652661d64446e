"""What the daily deck keeps for this device alone."""

from lucky7.formats.daily import signature
from lucky7.people.players import MAX_NAME
from web.store.memos import Memo

# The name that this device's links carry.
SIGNATURE: Memo[str] = Memo(
    "daily-name",
    lambda fields: signature(fields.text("name", MAX_NAME, "")),
    lambda name: {"name": name},
)

# The latest runs that went out in a link, so that none comes back as a friend's.
MOST_SHARED = 20
SHARED: Memo[tuple[str, ...]] = Memo(
    "daily-shared",
    lambda fields: tuple(map(str, fields.items("runs", 0, MOST_SHARED))),
    lambda runs: {"runs": runs},
)
