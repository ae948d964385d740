"""How often a simulated photo of each example's sheet is scored rightly, and how many questions it takes.

python -m benchmarks.own_game DATA [FILE...] [--row game-night] [--photos 100]
"""

from dataclasses import replace
from pathlib import Path

import click

from benchmarks.cases import ONE_MISTAKE_IN
from benchmarks.reader import HEADINGS, Outcome, figures
from benchmarks.second import ROWS, Studio
from games.errors import InputError
from games.registry import find_game
from scorer.photo import read_photo
from sheets.kit import current_code, find_kit
from sheets.own_game.loading import admitted
from sheets.paper import Paper
from simulator.outputs import SheetOnPaper

EXAMPLES = sorted((Path(__file__).parents[1] / "examples").glob("*.toml"))
LOW_INK_ONE_IN = 7


def measure(studio: Studio, name: str, row: str, seed: int, has_sums: bool) -> list[Outcome]:
    """One photo of a game of its own, read with its draws and without."""
    played = find_game(name).simulate(seed, find_game(name).players[0], 1, None if seed % ONE_MISTAKE_IN else "any")
    sheet, code = played.sheets[0], current_code(name, 1, list(Paper)[seed // 2 % len(Paper)])
    if not has_sums:
        sheet = replace(sheet, reading={key: value for key, value in sheet.reading.items() if key[:4] != "sum."})
    marks = [mark.to_json() for mark in SheetOnPaper.of(sheet, code).marks]
    photo, outcomes = studio.photo(find_kit(name).sheet_pdf(code, seed % LOW_INK_ONE_IN == 0), marks, row, seed), []
    for draws in (played.draws, None):
        try:
            outcomes.append(Outcome.of(read_photo(photo, str(seed), draws, pictures=False)[0].report, sheet, draws))
        except InputError as error:
            outcomes.append(Outcome(refusal=str(error)))
    return outcomes


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--row", type=click.Choice(list(ROWS)), default="game-night", help="The kind of photo.")
@click.option("--no-sums", is_flag=True, help="Players never add up their own scores.")
@click.option("--photos", default=100, help="Of each file.")
@click.option("--first-seed", default=600_000, help="Tune on other seeds than the default, which is for reporting.")
def main(data: Path, files: tuple[Path, ...], row: str, no_sums: bool, photos: int, first_seed: int) -> None:
    """DATA is the reader's folder of handwriting, light and tables. Without FILES, it measures the examples."""
    studio, headings = Studio(data), ("Game", *HEADINGS[:-1])
    _show(*headings)
    _show(*["---"] * len(headings))
    for number, name in enumerate([admitted(file.read_bytes()).game for file in files or EXAMPLES]):
        seeds = range(first_seed + number * photos, first_seed + (number + 1) * photos)
        pairs = [measure(studio, name, row, seed, not no_sums) for seed in seeds]
        for draws, outcomes in zip(("given", "none"), zip(*pairs, strict=True), strict=True):
            _show(find_game(name).title, draws, *figures(outcomes)[:-1])
            for seed, outcome in zip(seeds, outcomes, strict=True):
                if not outcome.right:
                    click.echo(f"Seed {seed}: {outcome.refusal or (outcome.misread, outcome.asked)}", err=True)


def _show(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
