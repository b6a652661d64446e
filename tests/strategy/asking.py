from lucky7.pauses import at_once
from lucky7.strategy import coach, options


def advise(state):
    return at_once(coach.advise(state))


def chances(state):
    return at_once(options.worth(state))
