"""Which games go into the figures, and what their rounds can be trusted to tell."""

from lucky7.games.record import BUSTED, SCORE, Record

FRIENDS, BOTS, SOLO = "friends", "bots", "solo"


def kind_of(record: Record) -> str:
    if any(player.bot for player in record.players):
        return BOTS
    return SOLO if len(record.players) == 1 else FRIENDS


def counts(record: Record) -> bool:
    """Go by what someone said. Unasked, an early end counts from half way to the target."""
    header, result = record.header, record.result
    if header.counted is not None:
        return header.counted and result.played
    return result.played and (not result.early or 2 * max(result.totals) >= header.target)


def head_start(record: Record) -> bool:
    """Whether someone began ahead. A late player's starting score only lets them catch up."""
    result = record.result
    if not (any(result.starts) and result.rounds):
        return False
    first_round = zip(result.starts, result.rounds[0], strict=True)
    return len({start for start, score in first_round if score is not None}) > 1


def busts_known(record: Record) -> list[int]:
    """Return, for each seat, how many of its rounds are known to have been busts or not.

    On a score sheet a bare 0 may have been a bust. Where Bust was never used, the other rounds
    are left out too, or they would add up to a player who never busts.
    """
    result = record.result
    columns = list(zip(*result.rounds, strict=True))
    played = [len(scores) - scores.count(None) for scores in columns]
    if record.header.mode != SCORE:
        return played
    marks = "".join(result.marks)
    busts = [marks[seat :: len(columns)].count(BUSTED) for seat in range(len(columns))]
    unsure = [scores.count(0) - marked for scores, marked in zip(columns, busts, strict=True)]
    if record.header.rules.below_zero:  # a bust may then cost points
        for seat, scores in enumerate(columns):
            unsure[seat] += sum(score < 0 for score in filter(None, scores))
    if not any(busts):
        return [0] * len(played)
    return [
        0 if zeros and not marked else rounds - zeros
        for rounds, zeros, marked in zip(played, unsure, busts, strict=True)
    ]
