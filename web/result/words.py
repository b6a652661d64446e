"""How a past game is described."""

from lucky7.engine.notation import signed
from lucky7.engine.rules import Rules
from lucky7.games.record import FOLLOW, PLAY, SCORE, Record
from web.result.views import verdict
from web.ui.voice import name_of
from web.words import N_, _, date, labelled, ngettext, worded

MODES = {PLAY: N_("Played in the app"), SCORE: N_("Scored"), FOLLOW: N_("Followed with real cards")}


def rules_title(rules: Rules) -> str:
    if rules.name == "box":
        return _("{rules}, action cards wait", rules=_("Base"))
    return _("Base") if rules.name == "lucky7" else worded(rules.title)


def first_to(target: int) -> str:
    return _("First to {target}", target=target)


def length(record: Record) -> str:
    result, finish = record.result, record.finish
    facts = [
        first_to(finish.target if finish else record.header.target),
        ngettext("{count} round", "{count} rounds", len(result.rounds)),
    ]
    return " · ".join([*facts, _("Ended early")] if result.early else facts)


def terms(record: Record) -> str:
    played = _("Totals only") if record.header.totals_only else length(record)
    return " · ".join((rules_title(record.header.rules), played))


def result_text(record: Record) -> str:
    lines = (
        labelled(f"{place}. {name_of(record.players[seat])}", signed(total))
        for place, seat, total in record.result.places
    )
    return "\n".join((verdict(record), *lines, terms(record), date(record.header.started)))
