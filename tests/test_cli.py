import json
import os
import subprocess
import sys

import pytest

from lucky7.cli import main
from lucky7.cli.replay import replay
from tests.helpers import ROOT, json_lines

GAME = '{"seats": 2, "moves": "12 5"}'


def test_replay_answers_every_line_from_a_bare_checkout():
    lines = f'{GAME}\n\nnope\n{{"seats": 2, "moves": "12 stay"}}\n{{}}\n[1]\n{GAME}'
    command = [sys.executable, "-S", "-m", "lucky7", "replay"]
    done = subprocess.run(command, input=lines, text=True, capture_output=True, cwd=ROOT)
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert answers[0] == answers[5] == {
        "round": 1, "turn": "A", "legal": ["hit", "stay"], "cards": [["12"], ["5"]],
        "status": ["in", "in"], "points": [12, 5], "totals": [0, 0], "pile": 92,
        "bust": [11, 92], "winner": None,
    }  # fmt: skip
    assert [answer["move"] for answer in answers[1:5]] == [0, 2, 0, 0]
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_replay_reads_files_as_windows_saves_them(encoding, tmp_path, capsys):
    (tmp_path / "games").write_bytes(f"{GAME}\r\n{GAME}\r\n".encode(encoding))
    assert main(["replay", str(tmp_path / "games")]) == 0
    assert capsys.readouterr().out.count('"pile": 92') == 2


@pytest.mark.parametrize("indent", [0, 2, "\t"])
def test_replay_reads_indented_json_and_answers_once_for_each_game(indent, tmp_path, capsys):
    game = json.dumps({"seats": 2, "totals": [7, 8], "moves": "12 5"}, indent=indent)
    wrapped = '{"seats": 2,\n "moves": "12"}'
    listed = json.dumps([json.loads(GAME)], indent=2)
    (tmp_path / "games").write_text("\n".join([game, game, "{", GAME, listed, wrapped]))
    assert main(["replay", str(tmp_path / "games")]) == 1
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [answer.get("pile") for answer in answers] == [92, 92, None, 92, None, 93]
    assert "cut short" in answers[2]["error"] and "JSON object" in answers[4]["error"]


def test_replay_reads_joined_games_and_no_broken_one_swallows_the_next(tmp_path, capsys):
    lines = [GAME + GAME, '{"seats": 2, "moves":', GAME, '{"seats": 2', "oops", "[" * 100_000, GAME]
    (tmp_path / "games").write_text("\n".join(lines))
    assert main(["replay", str(tmp_path / "games")]) == 1
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [answer.get("pile") for answer in answers] == [92, 92, None, 92, None, None, None, 92]
    assert "nested" in answers[6]["error"]


def test_replay_gives_advice_only_when_asked(tmp_path, capsys):
    games = [
        {"seats": 2, "totals": [186, 198], "moves": "12 8 hit 6 hit 10 hit 9"},
        {"seats": 2, "totals": [190, 195], "moves": "5 12"},
        {"seats": 2, "moves": "12"},
    ]
    (tmp_path / "games").write_text("\n".join(map(json.dumps, games)))
    assert main(["replay", "--advice", str(tmp_path / "games")]) == 0
    chased, behind, dealing = (json.loads(line) for line in capsys.readouterr().out.splitlines())
    assert chased["advice"] == pytest.approx({"hit": 0.56, "stay": 0.36}, abs=0.03)
    assert behind["advice"]["stay"] == 0 and dealing["advice"] is None
    assert main(["replay", str(tmp_path / "games")]) == 0
    assert "advice" not in capsys.readouterr().out


def test_replay_answers_a_game_before_the_next_has_come():
    command = [sys.executable, "-m", "lucky7", "replay"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, cwd=ROOT) as running:
        for game in GAME, json.dumps(json.loads(GAME), indent=2):
            print(game, file=running.stdin, flush=True)
            assert json.loads(running.stdout.readline())["pile"] == 92


def in_a_shell(words, **environment):
    command = f'"{sys.executable}" -m lucky7 {words}'
    options = {"text": True, "capture_output": True, "cwd": ROOT, "env": os.environ | environment}
    done = subprocess.run(command, shell=True, **options)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a Linux shell")
@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("score 5 >&-", 0, ""),
        ("score 99 2>&-", 2, ""),
        ("simulate --bots stay25 --games 2 >&- 2>&-", 0, ""),
        ("replay <&-", 2, "lucky7: Standard input is closed. Name a file to read.\n"),
        ("score 5 >/dev/full", 2, "lucky7: error: No space left on device\n"),
        ("score 99 2>/dev/full", 2, ""),
    ],
)
def test_a_closed_terminal_is_no_crash(words, status, said):
    assert in_a_shell(words) == (status, "", said)


def test_an_ascii_terminal_gets_plain_signs():
    _, working, _ = in_a_shell("score --rules brutal 4,6,/2,-8", PYTHONIOENCODING="ascii")
    assert working == "(4 + 6) / 2 - 8 = -3\n"


@pytest.mark.parametrize("line", ['{"seats": "2"}', '{"seats": 2, "target": "100"}'])
def test_replay_says_that_a_number_is_in_quotes(line):
    assert "without quotes" in replay(line)["error"]


def test_a_missing_file_is_named(capsys):
    assert main(["replay", "nowhere.jsonl"]) == 2
    assert "nowhere.jsonl: No such file" in capsys.readouterr().err


@pytest.mark.parametrize(
    "hand",
    [*json_lines("scores.jsonl"), {"rules": "brutal", "cards": "-4,1", "score": -3}],
    ids=str,
)
def test_score_ends_with_a_plain_integer(hand, capsys):
    assert main(["score", "--rules", hand["rules"], hand["cards"]]) == 0
    assert capsys.readouterr().out.split()[-1] == str(hand["score"])


def test_simulate_rotates_seats_and_writes_records_that_replay(tmp_path, capsys):
    records = tmp_path / "records"
    args = ["simulate", "--bots", "steady,stay25", "--games", "6", "--seed", "1"]
    assert main([*args, "--records", str(records)]) == 0
    report = capsys.readouterr().out
    lines = records.read_text().splitlines()
    seated = [json.loads(line)["bots"] for line in lines]
    assert seated == [["steady", "stay25"], ["stay25", "steady"]] * 3
    winners = [b["AB".index(replay(line)["winner"])] for b, line in zip(seated, lines, strict=True)]
    assert report.splitlines()[2].split()[:2] == ["steady", str(winners.count("steady"))]
    main(args)
    assert capsys.readouterr().out == report


def test_a_bad_simulation_leaves_the_records_file_alone(tmp_path, capsys):
    records = tmp_path / "records"
    records.write_text("keep")
    assert main(["simulate", "--bots", "steady,clever", "--records", str(records)]) == 2
    assert '"clever"' in capsys.readouterr().err
    assert records.read_text() == "keep"


def test_simulate_sums_up_the_games_that_it_recorded(tmp_path, capsys):
    records = tmp_path / "records"
    args = ["simulate", "--bots", "stay25,stay25", "--seed", "1", "--records", str(records)]
    main([*args, "--games", "2"])
    ends = [replay(line) for line in records.read_text().splitlines()]
    first, second = (end["round"] for end in ends)
    points = sum(sum(end["totals"]) for end in ends) / (first + second) / 2
    assert capsys.readouterr().out.splitlines()[-1] == (
        f"{(first + second) / 2:.2f} rounds a game (±{0.98 * abs(first - second):.2f}), "
        f"{points:.1f} points a round"
    )
    main([*args, "--games", "1"])
    assert f"\n{first}.00 rounds a game, " in capsys.readouterr().out
