"""The tutorial, step by step."""

import re
import shlex

import pytest

from rollwright import cli
from tests.games.own_game.sample_games import ROOT, forget

__all__ = ["forget"]


def test_the_tutorial_goes_from_nothing_to_a_scored_photo(tmp_path, monkeypatch, capsys, forget):
    monkeypatch.chdir(tmp_path)
    page, commands = (ROOT / "docs/your-own-game.md").read_text(encoding="utf-8"), []
    for kind, block in re.findall(r"```(toml|console)\n(.*?)```", page, re.DOTALL):
        if kind == "toml":
            with (tmp_path / "berries.toml").open("a", encoding="utf-8") as file:
                file.write(block)
        for command, shown in re.findall(r"^\$ rollwright (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
            # Each command is a new process, which knows only what was kept.
            forget()
            with pytest.raises(SystemExit, match="0"):
                cli.main(shlex.split(command))
            assert " ".join(shown.split()) in " ".join(capsys.readouterr().out.split())
            commands.append(command.split()[0])
    assert commands == ["print", "simulate", "score", "simulate", "score"]
