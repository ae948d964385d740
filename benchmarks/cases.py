"""Simulated photos of bots' sheets, each with the truth about it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from games.game import PlayedSheet
from games.reading import Json
from games.registry import find_game
from sheets.kit import current_code
from sheets.paper import Paper
from simulator.camera import DAYLIGHT, GAME_NIGHT, ROUGH
from simulator.outputs import SheetOnPaper
from simulator.photo import seeded, simulated_photo
from training.handwriting import held_out_writers

GAME = "rolling-seas"
CONDITIONS = {"daylight": DAYLIGHT, "game-night": GAME_NIGHT, "rough": ROUGH}
ONE_MISTAKE_IN = 10


@dataclass(frozen=True)
class Trial:
    """What a row of the figures is measured on."""

    data: Path
    row: str
    rig: str
    mess: bool = False
    ticks: bool = True


@dataclass(frozen=True)
class Case:
    sheet: PlayedSheet
    draws: Json | None
    photo: bytes

    @classmethod
    def of(cls, trial: Trial, seed: int) -> "Case":
        """A game, map, paper, pen and camera of its own."""
        rng, game = seeded(seed, "benchmark"), find_game(GAME)
        code = current_code(GAME, int(rng.choice(game.maps)), list(Paper)[rng.integers(len(Paper))])
        played = game.simulate(seed, int(rng.integers(1, 5)), code.map, None if seed % ONE_MISTAKE_IN else "any")
        sheet = played.sheets[0]
        if not trial.ticks:
            sheet = replace(
                sheet, reading={name: value for name, value in sheet.reading.items() if name[:5] != "told."}
            )
        return cls(sheet, played.draws, _camera(trial)(SheetOnPaper.of(sheet, code), seed))


@cache
def _camera(trial: Trial) -> Callable[[SheetOnPaper, int], bytes]:
    if trial.rig == "second":
        from benchmarks.second import Studio

        studio = Studio(trial.data)
        return lambda paper, seed: studio.photo(
            paper.pdf, [mark.to_json() for mark in paper.marks], trial.row, seed, trial.mess
        )
    writers = held_out_writers(trial.data)
    return lambda paper, seed: simulated_photo(
        paper.pdf, paper.marks, seeded(seed, "camera"), CONDITIONS[trial.row], writers[seed % len(writers)]
    )
