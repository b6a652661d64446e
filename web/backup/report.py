"""What a restore did, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lucky7.errors import BadSave
from lucky7.games.record import Record, as_today
from web.store.arrival import Novelty, TakenIn
from web.ui.voice import isolated, standings_line
from web.words import _, date, listed, ngettext, worded


class Report(NamedTuple):
    headline: str
    lines: Sequence[str]
    trouble: bool = False
    outcome: TakenIn | None = None  # for what is still to be decided


def of_refusal(why: BadSave) -> Report:
    line = " ".join((worded(why), _("Nothing here was changed.")))
    return Report(_("That file was not restored."), [line], True)


def of_outcome(outcome: TakenIn, sent: bool = False) -> Report:
    lines = [*_troubles(outcome), *_games(outcome), *people(outcome), *_unreadable(outcome)]
    taken = len(outcome.having(Novelty.NEW, Novelty.AHEAD, Novelty.APART))
    headline = ngettext("Restored {count} game.", "Restored {count} games.", taken)
    if sent:
        headline = ngettext("Added {count} game.", "Added {count} games.", taken)
    if missed := outcome.not_stored + len(outcome.damaged):
        left_out = ngettext("{count} was left out.", "{count} were left out.", missed)
        return Report(" ".join((headline, left_out)), lines, True, outcome)
    if outcome.rest_not_stored:
        return Report(_("Not all of that backup could be stored."), lines, True, outcome)
    nothing = _("No new games.") if sent else _("No new games in that backup.")
    trouble = bool(outcome.sender.damaged_progress())
    return Report(headline if taken else nothing, lines, trouble, outcome)


def damaged(outcome: TakenIn) -> Iterator[str]:
    for place, why in outcome.damaged:
        yield _("Game {number} in the file was left out. {why}", number=place, why=why)
    for why in outcome.sender.damaged_progress():
        yield _("Some progress in the file was left out. {why}", why=why)


def _troubles(outcome: TakenIn) -> Iterator[str]:
    yield from damaged(outcome)
    if count := outcome.not_stored:
        yield ngettext(
            "{count} game could not be stored.", "{count} games could not be stored.", count
        )
    if outcome.rest_not_stored:
        yield _("The regulars, settings or progress could not be stored.")
    if count or outcome.rest_not_stored:
        yield _("This browser’s storage is full or blocked. Keep the file.")


def _games(outcome: TakenIn) -> Iterator[str]:
    taken = outcome.having(Novelty.NEW, Novelty.AHEAD, Novelty.APART)
    if count := len(outcome.having(Novelty.AHEAD)):
        yield ngettext(
            "{count} game brought up to date.", "{count} games brought up to date.", count
        )
    if count := sum(not game.over for game in taken):
        yield ngettext(
            "{count} game under way, on the home screen.",
            "{count} games under way, on the home screen.",
            count,
        )
    if count := outcome.same + len(outcome.having(Novelty.SAME)):
        yield ngettext("{count} game already here.", "{count} games already here.", count)
    if count := len(outcome.having(Novelty.BEHIND)):
        yield ngettext(
            "{count} game is further on or corrected here, so left alone.",
            "{count} games are further on or corrected here, so left alone.",
            count,
        )
    for game in taken:
        if not game.replays:
            yield _(
                "Keeps its scores but has no review, as it does not replay: {game}",
                game=named(game.record, outcome),
            )


def people(outcome: TakenIn) -> Iterator[str]:
    _roster, added, matched, renamed, parted = outcome.people
    if added:
        yield _("New to the regulars: {names}.", names=_some(added))
    if matched:
        yield _("Taken to be the regular of the same name here: {names}.", names=_some(matched))
    for old, name in renamed:
        yield _("{old} is now {name}.", old=isolated(old), name=isolated(name))
    for name in parted:
        yield _(
            "{name} is a regular again, having sat in a game with the one they were merged with.",
            name=isolated(name),
        )


def _unreadable(outcome: TakenIn) -> Iterator[str]:
    if count := outcome.unreadable:
        yield ngettext(
            "The file also holds {count} save that could not be read when it was made.",
            "The file also holds {count} saves that could not be read when it was made.",
            count,
        )


def named(game: Record, outcome: TakenIn) -> str:
    game, started = as_today(game, outcome.people.roster), game.header.started
    return " · ".join((date(started), date(started, "time"), standings_line(game)))


def _some(names: Sequence[str], most: int = 8) -> str:
    rest = [ngettext("{count} more", "{count} more", len(names) - most)] if names[most:] else []
    return listed([*map(isolated, names[:most]), *rest])
