"""Search, the solver, reviews and self-play, with Ctrl-C, exit and `fork`."""

import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

import taka
from helpers import GOAL_IN_ONE, GOAL_IN_TWO, REPOSITORY, game_of, texts
from taka import Score

MISSED_GOAL = '[FEN "10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 7"] 7... c4*j4 {mine}'


def test_a_search_gives_ordered_legal_lines_and_leaves_the_game() -> None:
    game, engine = game_of("e3-e5"), taka.Engine()
    result = engine.search(game, depth=2, multipv=3)
    scores = [line.score for line in result.lines]
    assert (result.depth, len(scores), scores) == (2, 3, sorted(scores, reverse=True))
    assert (result.best, result.score) == (result.lines[0].turns[0], scores[0])
    for line in result.lines:
        assert game_of("e3-e5 " + texts(line.turns)).turns[1:] == line.turns
        assert sum(line.wdl) == 1000
    assert game == game_of("e3-e5")
    assert pickle.loads(pickle.dumps(result)) == result
    assert len(engine.search(game, movetime=5).lines) == 1


@pytest.mark.parametrize("method", ["alphabeta", "mcts"])
def test_a_search_finds_a_goal(method: str) -> None:
    result = taka.Engine(search=method).search(taka.Game(GOAL_IN_ONE), nodes=500)
    assert (result.best.is_goal, result.score, str(result.score)) == (
        (True, Score(goal_in=1), "mate 1")
    )


def test_scores_are_ordered() -> None:
    conceded, scored = [Score(goal_in=n) for n in (0, -1, -3)], [Score(goal_in=n) for n in (3, 1)]
    rising = [*conceded, Score(cp=-5), Score(cp=0), Score(cp=900), *scored]
    assert all(lower < higher and not higher < lower for lower, higher in pairwise(rising))


def test_options_go_by_the_protocols_names() -> None:
    weights = Path(REPOSITORY, "search/model/weights/standard.weights")
    engine = taka.Engine({"Move Overhead": 5}, MultiPV=2, own_book=False, eval_file=weights)
    engine.configure(multipv=4)
    engine.configure(MultiPV=3, evaluation="classic", level=None)
    with pytest.raises(taka.OptionError, match="Hash"):
        engine.configure(multipv=1, hash=0)
    for each in engine, pickle.loads(pickle.dumps(engine)):
        assert len(each.search(taka.Game(), depth=1).lines) == 3
        assert each.evaluate(game_of("f3*f6")) != taka.Engine().evaluate(game_of("f3*f6"))


def test_a_cleared_engine_repeats_itself_and_can_be_shared() -> None:
    engine, game = taka.Engine(hash=1), taka.Game()
    first = engine.search(game, nodes=1000)
    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(lambda _: game.is_legal(engine.search(game, 500).best), range(6)))
    engine.clear()
    assert engine.search(game, nodes=1000).lines == first.lines


def opening(engine: taka.Engine) -> str:
    game = taka.Game()
    while len(game.turns) < 8 and not game.is_game_over():
        game.push(engine.search(game).best)
    return texts(game.turns)


@pytest.mark.parametrize(("seed", "different_games"), [(None, 4), (0, 1)])
def test_a_bot_varies_its_games_unless_it_has_a_seed(
    seed: int | None, different_games: int
) -> None:
    games = set()
    for engine in (taka.Engine(level=1, seed=seed, hash=1) for _ in range(2)):
        games.add(opening(engine))
        engine.clear()
        games.add(opening(engine))
    assert len(games) == different_games


def test_even_a_weak_level_keeps_to_its_book() -> None:
    def first_turns(own_book: bool) -> set[taka.Turn]:
        engines = [taka.Engine(own_book=own_book, level=1, seed=seed, hash=1) for seed in range(8)]
        return {engine.search(taka.Game()).best for engine in engines}

    in_book = {record.turns[0] for record in taka.read_games(REPOSITORY / "openings/best.tmn")}
    assert first_turns(own_book=True) <= in_book
    assert not first_turns(own_book=False) <= in_book


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: taka.Engine(colour=1), "colour.*Threads"),
        (lambda: taka.Engine(eval_file="missing.weights"), "missing"),
        (lambda: taka.Engine().search(taka.Game(), nodes=-1), "nodes must be from 1"),
        (lambda: taka.Engine().search(taka.Game(), multipv=0), "multipv"),
        (lambda: taka.Engine().search(game_of("e11*e14#", GOAL_IN_ONE)), "no turn"),
        (lambda: taka.Engine(rules="kicks=three").search(taka.Game()), "kicks=three"),
        (lambda: taka.solve(taka.Game(), 0), "within"),
        (lambda: taka.review(taka.Game(), eval_file="missing.weights"), "missing"),
        (lambda: taka.selfplay(1, white="level=99"), "Level"),
        (lambda: taka.selfplay(1, book=[]), "opening"),
    ],
)
def test_refusals(attempt: Callable[[], object], words: str) -> None:
    with pytest.raises(taka.TakaError, match=words):
        attempt()


def test_the_solver() -> None:
    assert taka.solve(taka.Game(GOAL_IN_TWO), within=1) is None
    solution = taka.solve(taka.Game(GOAL_IN_TWO))
    assert solution is not None
    assert (solution.goal_in, game_of(texts(solution.line), GOAL_IN_TWO).result()) == (2, "1-0")
    assert solution.line[0] in solution.first_turns


def test_a_review_has_lines_that_can_be_played_and_an_accuracy_for_each_side() -> None:
    game = taka.Game("10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 w c4:n 0 7")
    game.push("c3-a3")
    review = pickle.loads(pickle.dumps(taka.review(game, nodes=200)))
    assert (review.accuracy["black"], review.turns) == (None, review)
    assert review.accuracy["white"] in range(100)
    [shot] = review[0].punishment or []
    assert shot.is_goal
    assert game.is_legal(shot)


def test_a_review_finds_a_missed_goal_and_is_written_into_a_record() -> None:
    record = taka.Record.from_tmn(MISSED_GOAL)
    [review] = taka.review(record, nodes=500)
    assert review.flaw is not None
    assert (review.flaw.mark, review.flaw.kind) == ("??", "missed_goal")
    assert (review.flaw.better[0].is_goal, review.flaw.better_score) == (True, Score(goal_in=1))
    assert (review.mark, review.better) == ("??", review.flaw.better)
    assert review.reason == "Missed a goal in 1. Black passes up the chance to score from c4."
    annotated = taka.annotate(record, nodes=500)
    assert (annotated.marks, annotated.scores) == ([["??"]], [review.score])
    assert "mine" in annotated.comments[0]
    assert record.marks == [[]]


def test_selfplay_follows_its_seed_on_any_number_of_threads() -> None:
    def play(seed: int, threads: int) -> list[taka.Record]:
        return list(taka.selfplay(3, seed=seed, nodes=50, max_plies=20, threads=threads))

    assert play(1, 1) == play(1, 2) != play(2, 1)


def test_selfplay_obeys_its_arguments() -> None:
    [record] = taka.selfplay(
        1,
        nodes=50,
        black="level=easy",
        rules="kicks=three",
        book=[game_of("i6-j6")],
        random_plies=0,
        max_plies=3,
        evals=True,
    )
    assert (record.tags["White"], record.tags["Black"][:8]) == ("Taka", "Bot-easy")
    assert (str(record.turns[0]), record.game().rules) == ("i6-j6", "1 kicks=three")
    assert [score is not None for score in record.scores] == [False, True, True]


ENDLESS_CALLS = [
    "engine.search(game, nodes=10**15)",
    "taka.solve(game, 50)",
    "taka.review(game, 10**15)",
    "next(taka.selfplay(nodes=10**15, threads=2))",
]

# With so long a switch interval the other thread gets the GIL only when the call releases it.
PREAMBLE = """
import os, signal, sys, threading, warnings, taka
warnings.simplefilter("ignore", DeprecationWarning)
sys.setswitchinterval(1000)
engine, game = taka.Engine(threads=2), taka.Game()
game.push("e3-e5")
engine.search(game, depth=2)

def in_the_background(call):
    threading.Thread(target=call, daemon=True).start()
"""

INTERRUPTED = """
signal.signal(signal.SIGINT, signal.default_int_handler)
has_begun = threading.Event()
in_the_background(lambda: has_begun.wait() and signal.raise_signal(signal.SIGINT))
try:
    has_begun.set()
    {call}
except KeyboardInterrupt:
    print(game.is_legal(engine.search(game, depth=1).best))
"""

FORKED = """
games = taka.selfplay(nodes=50, threads=2)
next(games), taka.solve(game, 2)
{before}
if os.fork() == 0:
    # If it hangs, the child must not outlive the test.
    signal.alarm(100)
    print(game.is_legal(engine.search(game, depth=3).best), taka.solve(game, 1), end=" ")
    print(len(list(taka.selfplay(2, nodes=50, threads=2))), end=" ")
    try:
        next(games)
    except RuntimeError as error:
        print("fork" in str(error))
    del engine, games
    sys.exit()
sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
"""


def run(script: str) -> tuple[int, str, str]:
    command = [sys.executable, "-c", PREAMBLE + script]
    done = subprocess.run(command, capture_output=True, timeout=120)
    return done.returncode, done.stdout.decode().strip(), done.stderr.decode()


@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_a_long_call_releases_the_gil_and_obeys_ctrl_c(call: str) -> None:
    assert run(INTERRUPTED.format(call=call)) == (0, "True", "")


@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_the_interpreter_exits_cleanly_in_the_middle_of_work(call: str) -> None:
    # `start` returns only once the new thread lets go of the GIL, which is inside the call.
    script = f"""
stages = []
in_the_background(lambda: (stages.append("begun"), {call}, stages.append("ended")))
print(stages)
"""
    assert run(script) == (0, "['begun']", "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork")
@pytest.mark.parametrize("before", ["", f"in_the_background(lambda: {ENDLESS_CALLS[0]})"])
def test_a_forked_child_searches_even_if_its_parent_was_searching(before: str) -> None:
    assert run(FORKED.format(before=before)) == (0, "True None 2 True", "")
