"""Reading and writing archives, records and their tags, and batches of samples."""

import gzip
import io
import itertools
import os
import pickle
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pytest

import taka
from helpers import GOAL_IN_ONE, THERE_AND_BACK, game_of, texts
from taka.env import Episode

TWO_GAMES = '[White "Zoë"]\n\n1. e3-e5! {solid} e12~e13:n 0-1\n\n[White "Bob"]\n\n1. f3*f6\n\n'
WITH_A_BAD_GAME = "1. e3-e5 1-0\n\n1. e3-f6 1-0\n\n1. f3*f6 1-0\n"


def saved(data: str | bytes) -> Path:
    path = Path("games.tmn")
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


@pytest.mark.parametrize(
    "data",
    [
        TWO_GAMES.encode(),
        TWO_GAMES.replace("\n", "\r\n").encode("utf-8-sig"),
        TWO_GAMES.encode("utf-16"),
        gzip.compress(TWO_GAMES.encode()),
    ],
    ids=["plain", "windows", "utf-16", "gzip"],
)
def test_an_archive_reads_alike_however_it_was_saved(data: bytes) -> None:
    first, second = taka.read_games(saved(data))
    assert (first.tags["White"], first.tags["Result"]) == ("Zoë", "0-1")
    assert (texts(first.turns), texts(second.turns)) == ("e3-e5 e12~e13:n", "f3*f6")
    assert (first.marks, first.comments) == ([["!"], []], [["solid"], []])
    assert first.game() == game_of("e3-e5 e12~e13:n")
    assert list(taka.read_games(io.BytesIO(data))) == [first, second]
    assert list(taka.read_games(io.StringIO(TWO_GAMES))) == [first, second]


def test_an_encoding_and_rules_can_be_named() -> None:
    path = saved('[White "Иван"]\n\n1. e3-e5\n'.encode("cp1251"))
    with pytest.raises(taka.ArchiveError, match="encoding="):
        taka.write_games(path, taka.read_games(path))
    [record] = taka.read_games(path, encoding="windows-1251", rules="kicks=three")
    assert (record.tags["White"], record.game().rules) == ("Иван", "1 kicks=three")
    with pytest.raises(taka.OptionError, match="klingon"):
        next(taka.read_games(path, encoding="klingon"))


def test_a_faulty_game_is_named_and_can_be_left_out() -> None:
    games = taka.read_games(saved(WITH_A_BAD_GAME))
    assert texts(next(games).turns) == "e3-e5"
    with pytest.raises(taka.ArchiveError, match=r"^games\.tmn:3:4: game 2, move 1: e3-f6"):
        next(games)
    with pytest.warns(taka.ArchiveWarning, match="game 2"):
        kept = list(taka.read_games("games.tmn", strict=False))
    assert [texts(record.turns) for record in kept] == ["e3-e5", "f3*f6"]


def test_an_odd_game_comes_with_a_warning() -> None:
    with pytest.warns(taka.ArchiveWarning, match="White"):
        [record] = taka.read_games(saved('[White "Ann"]\n[White "Ann"]\n\n1. e3-e5\n'))
    assert record.tags["White"] == "Ann"


def test_one_games_text_gives_the_warnings_of_an_archive() -> None:
    text = "1. e3-e5; d10-d8; 2. c4-c5"
    with pytest.warns(taka.ArchiveWarning) as from_file:
        [record] = taka.read_games(io.StringIO(text))
    with pytest.warns(taka.ArchiveWarning) as from_text:
        assert taka.Record.from_tmn(text) == record
    words = [
        [str(each.message).split(":", 1)[1] for each in told] for told in (from_file, from_text)
    ]
    assert words[0] == words[1]
    for other in "", TWO_GAMES:
        with pytest.raises(taka.ArchiveError, match="one game"):
            taka.Record.from_tmn(other)


def test_a_game_under_rules_that_cannot_be_read_needs_a_set_named() -> None:
    path = saved('[Rules "1 tackels=seven"]\n\n1. e3-e5\n')
    with pytest.raises(taka.ArchiveError, match=r"tackels.*rules="):
        next(taka.read_games(path))
    with pytest.warns(taka.ArchiveWarning, match="tackels"):
        [record] = taka.read_games(path, rules="tackles=seven")
    assert record.game().rules == "1 tackles=seven"


def test_failures_to_read() -> None:
    with pytest.raises(FileNotFoundError, match="missing"):
        next(taka.read_games("missing.tmn"))
    with pytest.raises(taka.ArchiveError, match=r"games\.tmn: cannot read"):
        list(taka.read_games(saved(gzip.compress(TWO_GAMES.encode())[:-12]), strict=False))


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_reading_streams_and_passes_on_what_the_file_raises(pack: type[bytes]) -> None:
    class Failing(io.BytesIO):
        def read1(self, size: int | None = -1) -> bytes:
            if chunk := super().read1(size):
                return chunk
            raise KeyboardInterrupt

    games = taka.read_games(Failing(pack(TWO_GAMES.encode() * 5000)))
    assert len(list(itertools.islice(games, 100))) == 100
    with pytest.raises(KeyboardInterrupt):
        list(games)


@pytest.mark.parametrize("name", ["out.tmn", "out.tmn.gz"])
def test_games_are_written_back_even_over_their_source(name: str) -> None:
    records = list(taka.read_games(io.StringIO(TWO_GAMES)))
    records[0].tags["Event"] = 'The "final"'
    assert taka.write_games(name, [*records, game_of("e11*e14#", GOAL_IN_ONE)]) == 3
    assert taka.write_games(name, taka.read_games(name)) == 3
    *again, goal = taka.read_games(name)
    assert again == records
    assert (goal.tags["Result"], goal.game().root().fen()) == ("1-0", GOAL_IN_ONE)
    assert Path(name).read_bytes().startswith(b"\x1f\x8b") == name.endswith(".gz")


@pytest.mark.parametrize("mode", ["w+", "w+b"])
def test_open_files_are_written_and_read(mode: str) -> None:
    record = taka.Record(game_of("e3-e5"), {"White": "Ann"})
    with tempfile.NamedTemporaryFile(mode) as file:
        taka.write_games(file, [record])
        file.seek(0)
        assert list(taka.read_games(file)) == [record] == [pickle.loads(pickle.dumps(record))]


def test_a_failed_write_leaves_the_old_file() -> None:
    path = saved(WITH_A_BAD_GAME)
    with pytest.raises(taka.ArchiveError):
        taka.write_games(path, taka.read_games(path))
    assert (path.read_text(), list(Path().iterdir())) == (WITH_A_BAD_GAME, [path])
    with pytest.raises(FileNotFoundError) as raised:
        taka.write_games("nowhere/out.tmn", [])
    assert raised.value.filename == "nowhere/out.tmn"


@pytest.mark.skipif(sys.platform == "win32", reason="it locks as Unix does")
def test_an_archive_that_a_run_is_writing_is_refused() -> None:
    import fcntl

    path = saved(TWO_GAMES)
    with path.open("ab") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        with pytest.raises(OSError, match=r"another run is writing games\.tmn"):
            taka.write_games(path, [taka.Game()])
    assert path.read_bytes() == TWO_GAMES.encode()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdout")
def test_standard_output_is_written_through() -> None:
    path, script = saved(TWO_GAMES), "import taka; taka.write_games('/dev/stdout', [taka.Game()])"
    with path.open("ab") as log:
        subprocess.run([sys.executable, "-c", script], stdout=log, check=True)
    assert path.read_bytes().decode() == TWO_GAMES + str(taka.Record(taka.Game()))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' names are Unicode")
def test_a_link_a_mode_and_a_name_that_is_not_utf_8_are_kept() -> None:
    path, link = Path(os.fsdecode(b"caf\xe9.tmn")), Path("link.tmn")
    assert taka.write_games(path, []) == 0
    path.chmod(0o640)
    link.symlink_to(path)
    taka.write_games(link, [game_of("e3-e5")] * 2000)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o640)
    assert len(list(taka.read_games(path))) == 2000


@pytest.mark.parametrize(("name", "value"), [("Result", "0-1"), ("FEN", taka.STARTING_FEN)])
def test_tags_that_contradict_the_turns_are_not_written(name: str, value: str) -> None:
    with pytest.raises(taka.ArchiveError, match="do not fit"):
        str(taka.Record(game_of("e11*e14#", GOAL_IN_ONE), {name: value}))


def test_the_rules_and_the_first_position_outlast_new_tags() -> None:
    game = game_of("e11:w", GOAL_IN_ONE, "tackles=seven")
    record = taka.Record(game)
    record.tags.clear()
    assert taka.Record.from_tmn(str(record)).game() == game


def test_the_result_on_the_board_outlasts_new_tags() -> None:
    for game in game_of("e11*e14#", GOAL_IN_ONE), game_of(THERE_AND_BACK * 2):
        record = taka.Record(game)
        record.tags.clear()
        assert f'[Result "{game.result()}"]' in str(record)


def test_a_tag_of_none_is_no_tag() -> None:
    record = taka.Record(taka.Game(), {"White": None, "Site": None})
    record.tags["Black"] = None  # type: ignore[assignment]
    assert str(record) == str(taka.Record(taka.Game()))


def test_a_tag_that_a_game_has_twice_is_written_twice() -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        record = taka.Record.from_tmn('[Note "one"]\n[Note "two"]\n\n1. e3-e5')
    record.tags["White"] = "Ann"
    assert '[Note "one"]\n[Note "two"]\n' in str(record)
    record.tags["Note"] = "three"
    assert re.findall(r"Note (.*)]", str(record)) == ['"three"']


def test_batches_hold_what_an_episode_shows() -> None:
    first, rest = taka.read_batches(saved(TWO_GAMES), batch_size=3)
    episode = Episode()
    for observation, action, _, mask, *_ in zip(*first, strict=True):
        assert np.array_equal(observation, episode.observation())
        assert np.array_equal(mask, episode.mask())
        episode.play(action)
    assert episode.game() == game_of("e3-e5 e12~e13:n")
    assert (first.outcomes.tolist(), first.finished.tolist()) == ([-1, 1, 1], [True] * 3)
    assert (rest.outcomes.tolist(), rest.finished.tolist()) == ([0], [False])


def test_batches_know_each_games_rule_set() -> None:
    path = saved('[Rules "1 kicks=three"]\n\n1. e3-e5 d10-d8\n\n[White "Ann"]\n\n1. e3-e5\n')
    [batch] = taka.read_batches(path)
    assert batch.rules.tolist() == ["1 kicks=three", "1 kicks=three", "1"]


def test_batches_take_no_more_games_than_they_need() -> None:
    def records() -> Iterator[taka.Record]:
        yield from itertools.repeat(taka.Record(game_of("e3-e5 f12-f10")), 4)
        raise AssertionError("read too far")

    assert next(taka.read_batches(records(), 8)).actions.tolist() == [1024] * 8
    with pytest.raises(taka.OptionError, match="batch_size"):
        taka.read_batches(records(), 0)
