"""What `benchmarks.speed` runs in fresh processes, so that nothing is left over from the trial before."""

import json
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import rollwright

RSS_UNITS_A_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Game(NamedTuple):
    photo: Path
    draws: Path


class Time(NamedTuple):
    wall_s: float
    cpu_s: float


def simulated(folder: Path, number: int) -> Game:
    """A solo game on the map of that number, and its 12 MP photo. One that is there already is kept."""
    game = Game(folder / f"map-{number}/sheet-1/photo.jpg", folder / f"map-{number}/draws.json")
    if not game.photo.exists():
        rollwright.simulate("rolling-seas", game.draws.parent, seed=number, players=1, map=number, photos=True)
    return game


def warm_times(games: Sequence[Game]) -> dict[str, list[Time]]:
    """The first game only warms the process. The jobs take turns, so that a busy moment slows them alike."""
    from benchmarks.floor import floor

    times = defaultdict(list)
    for game in games:
        read = partial(_scored, [game.photo], game.draws)
        for job, work in (("new map", read), ("floor", partial(floor, game.photo.read_bytes())), ("seen map", read)):
            times[job].append(_timed(work))
    return {job: taken[1:] for job, taken in times.items()}


def batch(game: Game, photos: int, processes: int) -> tuple[float, float]:
    """Its seconds, and its peak megabytes: this process's, and the largest reader's for each reader."""
    from scorer import pool

    pool.MAX_PROCESSES = processes
    taken = _timed(partial(_scored, [game.photo] * photos, game.draws))
    own, largest = (resource.getrusage(who).ru_maxrss for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return taken.wall_s, (own + largest * min(processes, pool.usable_cores())) / RSS_UNITS_A_MB


def _scored(photos: Sequence[Path], draws: Path) -> None:
    """A photo that was refused would look quick."""
    if errors := rollwright.score(*photos, draws=draws, seconds=0)["errors"]:
        raise rollwright.InputError(json.dumps(errors[0]))


def _timed(work: Callable[[], object]) -> Time:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return Time(time.perf_counter() - wall, time.process_time() - cpu)
