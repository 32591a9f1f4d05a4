"""Games and turns, against the test vectors."""

import copy
import pickle
import random
from collections.abc import Callable
from xml.etree import ElementTree

import pytest

import taka
from helpers import GOAL_IN_ONE, THERE_AND_BACK, game_of, texts


def test_every_legal_turn_goes_through_its_text_and_its_actions_and_is_taken_back() -> None:
    game, rng = taka.Game(), random.Random(1)
    assert len(set(game.legal_turns())) == 404
    while len(game.turns) < 30 and not game.is_game_over():
        fen, turns = game.fen(), game.legal_turns()
        for turn in turns:
            assert game.push(str(turn)) == turn == game.pop() == game.parse_actions(turn.actions)
        assert game.fen() == fen
        game.push(rng.choice(turns))


def test_a_turn_describes_itself() -> None:
    turn = taka.Game().parse_turn("F3-F4:E")
    assert (str(turn), turn.kind, turn.origin, turn.target) == ("f3~f4:e", "dribble", "f3", "f4")
    assert (turn.actions, turn.is_goal) == ([1015, 1575], False)
    assert (taka.Turn("Gw@e2").origin, taka.Turn("e11*e14#", GOAL_IN_ONE).is_goal) == (None, True)


@pytest.mark.parametrize(
    ("game", "result", "termination"),
    [
        (taka.Game(), "*", None),
        (game_of("e11*e14#", GOAL_IN_ONE), "1-0", "goal"),
        (game_of("c4*f1#", "10/10/10/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n"), "0-1", "goal"),
        (game_of(THERE_AND_BACK * 2), "1/2-1/2", "repetition"),
        (taka.Game(GOAL_IN_ONE.replace("0 1", "50 1")), "1/2-1/2", "fifty"),
    ],
)
def test_results(game: taka.Game, result: str, termination: str | None) -> None:
    assert (game.result(), game.termination()) == (result, termination)
    assert game.is_game_over() == (result != "*")


def test_pieces_and_balls_by_square() -> None:
    game = game_of("f3*f6 Gb@e14")
    assert game.piece_at("f3") == taka.Piece("white", "field")
    assert game.piece_map()["e14"] == taka.Piece("black", "goalie")
    assert len(game.piece_map()) == 21
    assert (game.piece_at("f6"), game.ball_at("f3")) == (None, None)
    assert [game.ball_at("f6"), game.ball_at("e12")] == [("f6", None), ("e12", "n")] == game.balls()


@pytest.mark.parametrize(
    ("attempt", "error", "words"),
    [
        (lambda: taka.Game("10/10 w e3"), taka.PositionError, "rows"),
        (lambda: taka.Game(rules="kicks=nine"), taka.RulesError, "nine"),
        (lambda: taka.Game().piece_at("k1"), taka.PositionError, "k1"),
        (lambda: taka.Game().push("e3-f6"), taka.IllegalTurnError, "e3-f6.*diagonal"),
        (lambda: taka.Game().push("hello"), taka.IllegalTurnError, "hello"),
        (lambda: taka.Game().push("\ud800"), taka.IllegalTurnError, "\ufffd"),
        (lambda: game_of("e3-e5").push(taka.Turn("e3-e5")), taka.IllegalTurnError, "e3-e5"),
        (lambda: game_of("f3*a3", rules="kicks=three"), taka.IllegalTurnError, "not to its side"),
        (lambda: taka.Game().parse_actions([1015]), taka.IllegalActionError, "complete"),
        (lambda: taka.Game().parse_actions([-1]), taka.IllegalActionError, "-1"),
    ],
)
def test_bad_input_is_a_value_error_that_says_why(
    attempt: Callable[[], object], error: type[Exception], words: str
) -> None:
    assert issubclass(error, ValueError)
    with pytest.raises(error, match=words) as raised:
        attempt()
    assert pickle.loads(pickle.dumps(raised.value)).args == raised.value.args


def test_a_refusal_changes_nothing() -> None:
    game = taka.Game()
    assert game.is_legal("e3-e5")
    assert not game.is_legal("e3-f6")
    with pytest.raises(TypeError, match="not int"):
        game.push(1024)  # type: ignore[arg-type]
    with pytest.raises(IndexError):
        game.pop()
    assert game == taka.Game(taka.STARTING_FEN)


@pytest.mark.parametrize(
    "clone",
    [taka.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_has_the_history_and_the_rules(clone: Callable[[taka.Game], taka.Game]) -> None:
    game = game_of(THERE_AND_BACK * 2, rules="kicks=three")
    twin = clone(game)
    assert twin == game
    assert (twin.termination(), twin.rules) == ("repetition", "1 kicks=three")
    twin.pop()
    assert (len(twin.turns), len(game.turns)) == (7, 8)
    assert twin.root() == taka.Game(rules="kicks=three")


def test_the_pickles_of_release_0_1_open() -> None:
    fen = GOAL_IN_ONE.encode()
    game = pickle.loads(b"ctaka\nGame\n(V%s\nV1\ntR(lVe11*e14#\nab." % fen)
    turn = pickle.loads(b"ctaka\nTurn\n(Ve11*e14#\nV%s\nV1\ntR." % fen)
    record = pickle.loads(b"c__builtin__\ngetattr\n(ctaka\nRecord\nVfrom_tmn\ntR(V1. e3-e5\ntR.")
    assert (game.result(), game.turns, texts(record.turns)) == ("1-0", [turn], "e3-e5")
    assert pickle.loads(pickle.dumps(turn)).actions == turn.actions


def test_drawings() -> None:
    game = game_of("e3-e5")
    assert game._repr_svg_() == game.svg() != game.svg(flipped=True) != game.svg("f12-f10")
    drawing = ElementTree.fromstring(game.svg(caption="<Ann> & Bob"))
    assert drawing.tag == "{http://www.w3.org/2000/svg}svg"
    assert "<Ann> & Bob" in drawing.itertext()


def test_a_game_prints_as_its_board() -> None:
    columns, *rows = str(game_of("e3-e5")).splitlines()
    assert columns.split() == list("abcdefghij")
    assert rows[2].split() == ["3", ".", ".", ".", ".", ".", "Wv", ".", ".", ".", "."]
    assert rows[4].split()[5] == "W"
