"""The package as a whole: its manual, its example, its extras and its version."""

import doctest
import re
import subprocess
import sys
from importlib import metadata

import pytest

import taka
from helpers import PACKAGE, REPOSITORY


def output_of(*arguments: str) -> str:
    return subprocess.check_output([sys.executable, *arguments], text=True)


@pytest.mark.parametrize("page", ["python.md", "learning.md"])
def test_the_manual_runs(page: str) -> None:
    # A blank line in place of each fence ends the expected output, and keeps the line numbers.
    text = re.sub(r"(?m)^```.*", "", (REPOSITORY / "docs" / page).read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert results.attempted > 0
    assert results.failed == 0


def test_the_readme_runs() -> None:
    [code] = re.findall(r"(?s)```python\n(.*?)```", (PACKAGE / "README.md").read_text())
    game = taka.Game()
    game.push("e3-e5")
    assert game.is_legal(output_of("-c", code).strip())


def test_a_short_run_of_the_example_beats_random_play() -> None:
    example = str(PACKAGE / "examples" / "train_policy.py")
    report = output_of(example, "--games=150", "--epochs=3", "--test-games=40")
    wins, _, losses = map(int, re.findall(r"\d+", report.splitlines()[-1]))
    assert wins > 2 * losses


def test_the_extras_are_optional() -> None:
    script = """
import sys
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
import taka
taka.env.VectorEnv(1).reset()
for make in taka.env.pettingzoo_env, taka.env.gymnasium_env:
    try:
        make()
    except ImportError as error:
        print(str(error).split(": ")[1])
"""
    assert output_of("-c", script) == "pip install pettingzoo\npip install gymnasium\n"


def test_the_version_is_the_projects() -> None:
    assert taka.__version__ == metadata.version("taka")
    assert f'\nversion = "{taka.__version__}"\n' in (REPOSITORY / "Cargo.toml").read_text()
