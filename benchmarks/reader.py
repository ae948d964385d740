"""How often a simulated photo is read rightly, how many questions it takes, and how often it is quietly wrong.

python -m benchmarks.reader DATA [--row daylight] [--rig second] [--photos 300]
"""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import click
import cv2
from rich.console import Console
from rich.progress import track

from benchmarks.cases import CONDITIONS, Case, Trial
from benchmarks.second import ROWS
from games.errors import InputError
from games.game import PlayedSheet
from games.reading import Json, Judgement
from scorer.photo import read_photo
from scorer.report import SheetReport, judge_reading
from scorer.verdict import PARTLY_HIDDEN, settled

HEADINGS = (
    *("Draws", "Right", "No question", "Mean questions", "Quietly wrong", "Refused"),
    *("Every field right", "Legal sheets proven"),
)


@dataclass(frozen=True)
class Outcome:
    refusal: str = ""
    right: bool = False
    """The total, and whether the sheet is illegal, once the true answer is given to each question."""
    proven: bool | None = None
    """Whether it is then called legal, if it is."""
    asked: tuple[str, ...] = ()
    off_the_buttons: int = 0
    """Questions whose true answer was not among the options."""
    misread: tuple[str, ...] = ()
    mended: bool = False
    """Whether the referee changed the reading."""

    @classmethod
    def of(cls, quick: SheetReport, sheet: PlayedSheet, draws: Json | None) -> "Outcome":
        report = settled(quick, draws)
        if any(note.rule == PARTLY_HIDDEN.rule for note in report.judgement.notes):
            return cls(refusal=PARTLY_HIDDEN.message)
        true, read = sheet.reading, report.reading
        answers = {question.field: true.get(question.field) for question in report.questions}
        # As in a script: what was not asked about is then taken as certain, and gets no second hearing.
        answered = settled(judge_reading("", quick.game, {**read, **answers}, draws), draws) if answers else report
        # Some mistakes show only against the draws.
        deserved = sheet.truth if draws else judge_reading("", quick.game, true).judgement
        wrong = [name for name in sorted({*true, *read}) if true.get(name) != read.get(name)]
        return cls(
            right=_result(answered.judgement) == (sheet.truth.score.total, bool(deserved.findings)),
            proven=None if sheet.truth.findings else answered.judgement.proven,
            asked=tuple(answers),
            off_the_buttons=sum(answers[question.field] not in question.options for question in report.questions),
            misread=tuple(f"{name}: {true.get(name)} as {read.get(name)}" for name in wrong),
            mended=read != quick.reading,
        )

    @property
    def quietly_wrong(self) -> bool:
        return not (self.right or self.refusal)


def _result(judgement: Judgement) -> tuple[int, bool]:
    return judgement.score.total, bool(judgement.findings)


def measure(trial: Trial, seed: int) -> list[Outcome]:
    """One photo, read with its draws and without."""
    case, outcomes = Case.of(trial, seed), []
    for draws in (case.draws, None):
        try:
            report = read_photo(case.photo, str(seed), draws, pictures=False)[0].report
            outcomes.append(Outcome.of(report, case.sheet, draws))
        except InputError as error:
            outcomes.append(Outcome(refusal=str(error)))
    return outcomes


def figures(outcomes: Sequence[Outcome]) -> list[str]:
    """Shares are of all the photos; mean questions and proofs are of those that were read."""
    read = [outcome for outcome in outcomes if not outcome.refusal]
    legal = [outcome.proven for outcome in read if outcome.proven is not None]

    def share(count: int) -> str:
        return f"{count / len(outcomes):.1%}"

    return [
        share(sum(outcome.right for outcome in read)),
        share(sum(outcome.right and not outcome.asked for outcome in read)),
        f"{sum(len(outcome.asked) for outcome in read) / max(len(read), 1):.2f}",
        share(sum(outcome.quietly_wrong for outcome in read)),
        share(len(outcomes) - len(read)),
        share(sum(not outcome.misread for outcome in read)),
        f"{sum(legal) / max(len(legal), 1):.1%}",
    ]


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--row", type=click.Choice(list(ROWS)), default="daylight", help="The kind of photo.")
@click.option("--rig", type=click.Choice(["first", "second"]), default="second", help="Which pen and camera.")
@click.option("--mess", is_flag=True, help="Add cancelled marks, mended digits, doodles and the like.")
@click.option("--no-ticks", is_flag=True, help="Players never tick the story that they tell.")
@click.option("--photos", default=300)
@click.option("--first-seed", default=300_000, help="Tune on other seeds than the default, which is for reporting.")
@click.option("--workers", default=2)
def main(
    data: Path, row: str, rig: str, mess: bool, no_ticks: bool, photos: int, first_seed: int, workers: int
) -> None:
    """DATA is the folder that training uses; only handwriting that training leaves out is used here."""
    if rig == "first" and (mess or row not in CONDITIONS):
        raise click.UsageError(f"The first rig makes no mess, and only these rows: {', '.join(CONDITIONS)}.")
    seeds = range(first_seed, first_seed + photos)
    with ProcessPoolExecutor(workers, get_context("spawn"), cv2.setNumThreads, (1,)) as pool:
        measured = pool.map(partial(measure, Trial(data, row, rig, mess, not no_ticks)), seeds)
        pairs = list(track(measured, "Reading", photos, console=Console(stderr=True), transient=True))
    columns = dict(zip(("given", "none"), zip(*pairs, strict=True), strict=True))
    for draws, outcomes in columns.items():
        _explain(draws, dict(zip(seeds, outcomes, strict=True)))
    lines = [HEADINGS, ["---"] * len(HEADINGS), *([draws, *figures(outcomes)] for draws, outcomes in columns.items())]
    print("\n".join(f"| {' | '.join(line)} |" for line in lines))


def _explain(draws: str, outcomes: dict[int, Outcome]) -> None:
    for seed, outcome in outcomes.items():
        if not outcome.right:
            print(f"seed {seed}, draws {draws}:", outcome.refusal or f"{outcome.misread[:12]}; asked {outcome.asked}")
    asked = Counter(name.split(".")[0] for outcome in outcomes.values() for name in outcome.asked)
    missed = sum(outcome.off_the_buttons for outcome in outcomes.values())
    print(f"Draws {draws}: asked about {dict(asked)}; the answer was on no button {missed} times.")
    mended = [seed for seed, outcome in outcomes.items() if outcome.mended]
    print(f"Draws {draws}: the referee changed {len(mended)} readings: {mended}.")


if __name__ == "__main__":
    main()
