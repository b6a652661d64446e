import csv
import io

import pytest

from lucky7.formats import spreadsheet
from lucky7.games.house_rules import share_win
from lucky7.people.players import Player
from tests.helpers import awaited, new_tally
from tests.night import downloaded, roster_with, tab_with


def export(*records, roster=None):
    return awaited(spreadsheet.write(records, roster or roster_with()))


def rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def with_name(name):
    return export(new_tally("=60 =1", target=50).record, roster=roster_with(Player("Ann", name)))


def test_each_player_of_each_game_has_a_row_with_their_rounds():
    long = new_tally("=-8 =20 bust next =40", rules="brutal", target=50).record
    short = new_tally("=60 =1", target=50).record
    short = short._replace(header=short.header._replace(started=short.header.started + 1))
    columns = "Game", "Player", "Place", "Won", "Total", "Busts", "Round 1", "Round 2"
    assert [[row[column] for column in columns] for row in rows(export(short, long))] == [
        ["1", "Ann", "2", "0", "-8", "1", "-8", "0"],
        ["1", "Ben", "1", "1", "60", "0", "20", "40"],
        ["2", "Ann", "1", "1", "60", "0", "60", ""],
        ["2", "Ben", "2", "0", "1", "0", "1", ""],
    ]


def test_the_winner_is_first_even_when_a_correction_made_an_earlier_round_win():
    tally = new_tally("=10 =1 =1 =90", target=50)
    tally.change(tally.sheet.go_to(0, "Ann").type_in(60).next())
    columns = "Player", "Place", "Won", "Total"
    assert [[row[column] for column in columns] for row in rows(export(tally.record))] == [
        ["Ann", "1", "1", "61"],
        ["Ben", "2", "0", "91"],
    ]


def test_it_is_marked_as_utf_8_and_ends_its_lines_as_excel_does():
    content = with_name("Zoë")
    assert content.startswith(b"\xef\xbb\xbfGame,") and content.count(b"\r\n") == 3


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李",
        'Jo "Ace", Jr',
        "Mary-Jo",
        "a;b",
        "Truely",
        "Jan",
        "Player 2",
        "Janet 2",
        "Ust 2",
    ],
)
def test_a_name_comes_through_as_it_is(name):
    assert rows(with_name(name))[0]["Player"] == name


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+1",
        "-2",
        "@SUM(A1)",
        "＝1",
        "007",
        "1/2",
        "TRUE",
        "Wahr",
        "Jan 2",
        "may-5",
        "Sept. 3",
        "März2",
    ],
)
def test_a_name_that_would_be_worked_out_stays_text(name):
    assert rows(with_name(name))[0]["Player"] == f"'{name}"


def test_a_formula_after_a_semicolon_stays_text_where_semicolons_split_cells():
    assert rows(with_name("Al;=1+1"))[0]["Player"] == "Al;'=1+1"
    assert b""","Al;'=1+1",""" in with_name("Al;=1+1")


def test_a_shared_win_is_each_winners_and_a_game_with_no_round_has_no_row():
    shared, unplayed = new_tally("=200 =200 =5", seats=3), new_tally()
    shared.change(share_win(shared.sheet))
    unplayed.change(unplayed.sheet._replace(ended_early=True))
    found = [(row["Place"], row["Won"]) for row in rows(export(shared.record, unplayed.record))]
    assert found == [("1", "1"), ("1", "1"), ("3", "0")]


@pytest.mark.parametrize(
    ("comma", "separator", "name"), [(False, ",", "a,=1"), (True, ";", "a,'=1")]
)
def test_the_separator_follows_the_decimal_mark_of_the_browser(comma, separator, name):
    tab = tab_with(new_tally("=60 =1", target=50), roster=roster_with(Player("Ann", "a,=1")))
    tab.device.decimal_comma = comma
    lines = downloaded(tab.tap("backup.scores")).decode("utf-8-sig").splitlines()
    first, _second = csv.DictReader(lines, delimiter=separator)
    assert (first["Player"], first["Total"]) == (name, "60")
