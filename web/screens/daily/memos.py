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
