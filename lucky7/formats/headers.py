"""The fields that every stored game begins with."""

from lucky7.engine.decks import RULES
from lucky7.engine.start import MAX_TARGET
from lucky7.formats.fields import LAST_MOMENT, Fields, Json
from lucky7.games.record import (
    FOLLOW,
    LENGTHS,
    MAX_NOTE,
    MAX_SERIES,
    PLAY,
    SCORE,
    Header,
    Note,
    Series,
)


def to_json(header: Header) -> Json:
    """What most games lack is left out."""
    unsaid = Header._field_defaults
    data = {k: v for k, v in header._asdict().items() if k not in unsaid or v != unsaid[k]}
    data["rules"] = header.rules.name
    if "series" in data:
        data["series"] = header.series._asdict() | {"earlier": [*header.series.earlier]}
    if "note" in data:
        data["note"] = header.note._asdict()
    return data


def read(fields: Fields) -> Header:
    return Header(
        fields.id(),
        fields.one_of("mode", (PLAY, FOLLOW, SCORE)),
        fields.whole("started", 0, LAST_MOMENT),
        RULES[fields.one_of("rules", RULES)],
        fields.whole("target", 1, MAX_TARGET),
        series=_series(fields.inner("series")) if fields.has("series") else Series(),
        ended=fields.whole("ended", 0, LAST_MOMENT) if fields.has("ended") else 0,
        note=_note(fields.inner("note")) if fields.has("note") else Note(),
        group=fields.id("group") if fields.has("group") else "",
        counted=fields.flag("counted") if fields.has("counted") else None,
        totals_only=fields.flag("totals_only"),
    )


def _series(fields: Fields) -> Series:
    if (best_of := fields.whole("best_of", 0, max(LENGTHS))) not in LENGTHS:
        raise fields.bad("best_of")
    return Series(best_of, fields.id_list("earlier", MAX_SERIES), fields.flag("last"))


def _note(fields: Fields) -> Note:
    return Note(fields.text("text", MAX_NOTE), fields.whole("written", 0, LAST_MOMENT))
