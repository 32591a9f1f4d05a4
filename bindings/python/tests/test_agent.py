"""A Python function as an engine on a pipe."""

import subprocess
import sys

from helpers import GOAL_IN_ONE

FIRST_TURN = "print('thinking') or min(game.legal_turns(), key=str)"


def talk(script: str, turn: str = FIRST_TURN) -> subprocess.CompletedProcess[str]:
    program = f"import taka; taka.serve(lambda game: {turn}, 'Ann')"
    command = [sys.executable, "-c", program]
    return subprocess.run(command, input=script, capture_output=True, text=True, timeout=60)


def test_it_speaks_the_protocol_and_prints_elsewhere() -> None:
    ended = talk(
        "uci\nisready\rucinewgame\r\nposition startpos moves e3-e5\ngo nodes 5\n"
        "go infinite\nquery p1turn\nstop\n"
        f"position fen {GOAL_IN_ONE} moves e11*e14#\ngo\nquit\nisready\n"
    )
    assert ended.stdout.splitlines() == [
        "id name Ann",
        "option name Rules type string default 1",
        "uciok",
        "readyok",
        "bestmove Gb@d12",
        "response false",
        "bestmove Gb@d12",
        "bestmove (none)",
    ]
    assert (ended.returncode, ended.stderr) == (0, "thinking\n" * 2)


def test_the_rules_reach_the_agent_and_bad_lines_are_refused() -> None:
    ended = talk(
        "setoption name rules value kicks=three\nucinewgame\ngo\n"
        "setoption name Hash value 1\nposition startpos moves e3-e9\ngo\n",
        "print(game.rules) or 'E3-E5'",
    )
    replies = [line.split(":")[0] for line in ended.stdout.splitlines()]
    assert replies == ["bestmove e3-e5", *["info string error"] * 3, "bestmove (none)"]
    assert ended.stderr == "1 kicks=three\n"


def test_an_illegal_turn_ends_it_with_the_reason() -> None:
    ended = talk("go\n", "'e3-e9'")
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "IllegalTurnError: e3-e9" in ended.stderr
