from lucky7.people import regulars
from lucky7.people.players import Player
from tests.night import roster_with

ANN, BEN, ANNIE = Player("a", "Ann", 0), Player("b", "Ben", 1), Player("c", "Annie", 2)


def test_another_device_s_ann_is_this_one_s_ann():
    here, there = roster_with(ANN), roster_with(Player("x", "ann"), BEN)
    there.merged = {"old": "x"}
    assert regulars.join(here, there) == (["Ben"], ["Ann"])
    assert (here.regulars, here.merged) == ([ANN, BEN], {"x": "a", "old": "a"})
    assert regulars.join(here, there) == ([], [])


def test_opposite_merges_on_two_devices_leave_one_person():
    here, there = roster_with(ANN, ANNIE), roster_with(ANN, ANNIE)
    regulars.merge(here, ANNIE.id, ANN.id)
    regulars.merge(there, ANN.id, ANNIE.id)
    regulars.join(here, there)
    assert (here.regulars, here.current(ANN), here.current(ANNIE)) == ([ANN], ANN, ANN)
