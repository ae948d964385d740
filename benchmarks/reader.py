"""How often a simulated photo gets exactly the right total, in handwriting that training never saw.

python -m benchmarks.reader DATA [--photos 200] [--conditions daylight|game-night]
"""

import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median

import click
from rich.progress import track

from games.errors import InputError
from games.game import PlayedSheet
from games.reading import Json, Reading
from games.registry import find_game
from scorer.photo import read_photo
from scorer.report import SheetReport, judge_reading
from sheets.kit import current_code
from sheets.paper import Paper
from simulator.camera import DAYLIGHT, GAME_NIGHT, Conditions
from simulator.hand import Writing
from simulator.outputs import SheetOnPaper
from simulator.photo import seeded, simulated_photo
from training.handwriting import held_out_writers

GAME = "rolling-seas"
CONDITIONS = {"daylight": DAYLIGHT, "game-night": GAME_NIGHT}


@dataclass(frozen=True)
class Case:
    sheet: PlayedSheet
    draws: Json | None
    photo: bytes

    @classmethod
    def of(cls, seed: int, conditions: Conditions, writers: list[Writing]) -> "Case":
        """A game, map, paper, pen and camera of its own. Every tenth sheet breaks a rule."""
        rng, game = seeded(seed, "benchmark"), find_game(GAME)
        code = current_code(GAME, int(rng.choice(game.maps)), list(Paper)[rng.integers(len(Paper))])
        played = game.simulate(seed, int(rng.integers(1, 5)), code.map, None if seed % 10 else "any")
        paper = SheetOnPaper.of(played.sheets[0], code)
        photo = simulated_photo(paper.pdf, paper.marks, rng, conditions, writers[seed % len(writers)])
        return cls(played.sheets[0], played.draws, photo)


@dataclass(frozen=True)
class Outcome:
    case: Case
    report: SheetReport
    seconds: float

    @property
    def total_is_right(self) -> bool:
        return self.report.judgement.score.total == self.case.sheet.truth.score.total

    @property
    def right_once_answered(self) -> bool:
        """The total and the verdict, after the true answer is given to each question."""
        truth = self.case.sheet
        answers = {question.field: truth.reading.get(question.field) for question in self.report.questions}
        judgement = judge_reading("", GAME, {**self.report.reading, **answers}, self.case.draws).judgement
        return (judgement.score.total, bool(judgement.findings)) == (
            truth.truth.score.total,
            bool(truth.truth.findings),
        )

    @property
    def misread(self) -> dict[str, tuple[object, object]]:
        read: Reading = self.report.reading
        true = self.case.sheet.reading
        return {
            name: (true.get(name), read.get(name))
            for name in sorted({*true, *read})
            if true.get(name) != read.get(name)
        }


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--photos", default=200)
@click.option("--conditions", type=click.Choice(list(CONDITIONS)), default="daylight")
@click.option("--first-seed", default=100_000, help="Tune on other seeds than the default, which is for reporting.")
def main(data: Path, photos: int, conditions: str, first_seed: int) -> None:
    """DATA is the folder that training uses; only its held-out writers are used here."""
    writers, outcomes = held_out_writers(data), []
    for seed in track(range(first_seed, first_seed + photos), "Reading", transient=True):
        case = Case.of(seed, CONDITIONS[conditions], writers)
        started = time.perf_counter()
        try:
            report = read_photo(case.photo, str(seed), case.draws)[0].report
        except InputError as error:
            print(f"seed {seed}: refused: {error}")
            continue
        outcomes.append(outcome := Outcome(case, report, time.perf_counter() - started))
        if not (outcome.total_is_right and outcome.right_once_answered):
            print(f"seed {seed}: true and read {outcome.misread}; asked {[asked.field for asked in report.questions]}")
    summarise(outcomes, photos)


def summarise(outcomes: list[Outcome], photos: int) -> None:
    counts = {
        "Exactly the right total, with no help": sum(outcome.total_is_right for outcome in outcomes),
        "Right total and verdict, once questions are answered": sum(
            outcome.right_once_answered for outcome in outcomes
        ),
        "No question asked": sum(not outcome.report.questions for outcome in outcomes),
        "Every field right": sum(not outcome.misread for outcome in outcomes),
        "Quietly wrong": sum(not outcome.right_once_answered for outcome in outcomes),
        "Refused": photos - len(outcomes),
    }
    for label, count in counts.items():
        print(f"{label}: {count} of {photos} ({count / photos:.1%})")
    print(f"Questions a sheet: {mean(len(outcome.report.questions) for outcome in outcomes):.2f}")
    print(f"Seconds a photo, median: {median(outcome.seconds for outcome in outcomes):.2f}")
    print("Misread fields:", dict(Counter(name.split(".")[0] for outcome in outcomes for name in outcome.misread)))


if __name__ == "__main__":
    main()
