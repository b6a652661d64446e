"""What a restore did, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lucky7.errors import BadSave
from lucky7.games.record import Record
from web.store.backups import Outcome
from web.ui.voice import isolated, name_of, standings_line
from web.words import _, date, listed, ngettext, worded


class Report(NamedTuple):
    headline: str
    lines: Sequence[str]
    trouble: bool = False


def of_refusal(why: BadSave) -> Report:
    line = " ".join((worded(why), _("Nothing here was changed.")))
    return Report(_("That file was not restored."), [line], True)


def of_outcome(outcome: Outcome) -> Report:
    lines = [*_troubles(outcome), *_games(outcome), *_the_rest(outcome)]
    restored, missed = outcome.added + outcome.updated, outcome.not_stored + len(outcome.damaged)
    headline = ngettext("Restored {count} game.", "Restored {count} games.", restored)
    if missed:
        left_out = ngettext("{count} was left out.", "{count} were left out.", missed)
        return Report(" ".join((headline, left_out)), lines, True)
    if outcome.rest_not_stored:
        return Report(_("Not all of that backup could be stored."), lines, True)
    return Report(headline if restored else _("No new games in that backup."), lines)


def _troubles(outcome: Outcome) -> Iterator[str]:
    for place, why in outcome.damaged:
        yield _("Game {number} in the file was left out. {why}", number=place, why=why)
    if count := outcome.not_stored:
        yield ngettext(
            "{count} game could not be stored.", "{count} games could not be stored.", count
        )
    if outcome.rest_not_stored:
        yield _("The regulars, settings or progress could not be stored.")
    if count or outcome.rest_not_stored:
        yield _("This browser’s storage is full or blocked. Keep the file.")


def _games(outcome: Outcome) -> Iterator[str]:
    if count := outcome.updated:
        yield ngettext(
            "{count} game brought up to date.", "{count} games brought up to date.", count
        )
    if count := outcome.under_way:
        yield ngettext(
            "{count} game under way, on the home screen.",
            "{count} games under way, on the home screen.",
            count,
        )
    if count := outcome.already - outcome.further_here:
        yield ngettext("{count} game already here.", "{count} games already here.", count)
    if count := outcome.further_here:
        yield ngettext(
            "{count} game is further on or corrected here, so left alone.",
            "{count} games are further on or corrected here, so left alone.",
            count,
        )
    for game in outcome.both_kept:
        yield _("Differs here, so both are kept and one counts: {game}", game=_named(game))
    for game in outcome.no_review:
        yield _(
            "Keeps its scores but has no review, as it does not replay: {game}", game=_named(game)
        )


def _the_rest(outcome: Outcome) -> Iterator[str]:
    if added := outcome.people.added:
        yield _("New to the regulars: {names}.", names=_some(added))
    if matched := outcome.people.matched:
        yield _("Taken to be the regular of the same name here: {names}.", names=_some(matched))
    if outcome.you:
        yield _("The file’s games played as “You” count for {name}.", name=name_of(outcome.you))
    if outcome.preferences:
        yield _("Settings and set-ups came back where this device had none.")
    if outcome.progress:
        yield _("Progress in the file was added to this device’s.")
    if count := outcome.unreadable:
        yield ngettext(
            "The file also holds {count} save that could not be read when it was made.",
            "The file also holds {count} saves that could not be read when it was made.",
            count,
        )


def _named(game: Record) -> str:
    started = game.header.started
    return " · ".join((date(started), date(started, "time"), standings_line(game)))


def _some(names: Sequence[str], most: int = 8) -> str:
    rest = [ngettext("{count} more", "{count} more", len(names) - most)] if names[most:] else []
    return listed([*map(isolated, names[:most]), *rest])
