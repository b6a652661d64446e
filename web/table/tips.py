"""Each special card explains itself the first time that it turns up on a device."""

from lucky7.engine.cards import Card
from lucky7.formats.fields import Fields
from web.store.memos import Memo
from web.store.store import Store


def _read(fields: Fields) -> frozenset[str]:
    return frozenset(fields.text("cards", 2000, "").split())


CARDS_SEEN = Memo[frozenset[str]](
    "cards-seen", _read, lambda seen: {"cards": " ".join(sorted(seen))}, frozenset.union
)


def family(card: Card) -> str:
    """The plus cards differ only in their number, and so do the minus cards."""
    if card.plus:
        return "plus" if card.plus > 0 else "minus"
    return card.text


def is_new(store: Store, card: Card) -> bool:
    return bool(card.about) and family(card) not in store.get(CARDS_SEEN)


def note(store: Store, card: Card) -> None:
    """Call this once the explanation has been shown, so that skipping ahead does not use it up."""
    if is_new(store, card):
        store.put(CARDS_SEEN, frozenset([family(card)]))
