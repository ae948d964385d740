"""The large-print sheet beside the usual one: the same games, hands and conditions, in simulated photos.

python -m benchmarks.large_print DATA [--row game-night] [--games 100] [--together] [--edition mine.toml]

The referee's search is skipped, so a sheet is right if its total and its quick checks are.
"""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import click
import cv2
from pypdf import PdfReader, PdfWriter

from benchmarks.cases import GAME, ONE_MISTAKE_IN
from benchmarks.reader import HEADINGS, Outcome, figures
from benchmarks.second import ROWS, Studio
from games.game import PlayedSheet
from games.reading import Json
from games.registry import find_game
from games.rolling_seas.edition import find_edition
from games.rolling_seas.edition_file import read_edition
from games.rolling_seas.simulate import simulate
from scorer.joining import joined
from scorer.photo import ReadSheet, read_each
from scorer.report import Failure, judge_reading
from sheets.code import SheetCode
from sheets.filling import marks_in_order
from sheets.kit import current_code, find_layout, large_print_codes
from sheets.paper import Paper
from simulator.outputs import SheetOnPaper
from simulator.photo import seeded


def measure(studio: Studio, row: str, seed: int, edition: str | None, together: bool) -> dict[str, Outcome]:
    """One game's first sheet, in each size."""
    rng = seeded(seed, "benchmark")
    code = current_code(GAME, int(rng.choice(find_game(GAME).maps)), list(Paper)[rng.integers(len(Paper))], edition)
    mistake = None if seed % ONE_MISTAKE_IN else "any"
    played = simulate(seed, int(rng.integers(1, 3)), code.map, mistake, edition=find_edition(code.edition))
    sheet = played.sheets[0]

    def photo(paper: SheetOnPaper) -> bytes:
        return studio.photo(paper.pdf, [mark.to_json() for mark in paper.marks], row, seed)

    codes = large_print_codes(code, 1 + seed % 8)
    if together:
        sizes = {"both pages in one photo": [_side_by_side(sheet, codes)]}
    else:
        sizes = {"usual": [SheetOnPaper.of(sheet, code)], "large print": [SheetOnPaper.of(sheet, c) for c in codes]}
    return {size: outcome_of(list(map(photo, pages)), sheet, played.draws) for size, pages in sizes.items()}


def _side_by_side(sheet: PlayedSheet, codes: Sequence[SheetCode]) -> SheetOnPaper:
    """The pages edge to edge, which the camera takes for one large one."""
    pages = [PdfReader(BytesIO(SheetOnPaper.of(sheet, code).pdf)).pages[0] for code in codes]
    writer, pdf, (width, height) = PdfWriter(), BytesIO(), pages[0].mediabox[2:]
    whole = writer.add_blank_page(width, height * len(pages))
    for number, page in enumerate(reversed(pages)):
        whole.merge_translated_page(page, 0, height * number)
    writer.write(pdf)
    marks = marks_in_order(find_layout(codes[0].whole), sheet.reading, sheet.history, sheet.name)
    return SheetOnPaper(pdf.getvalue(), marks)


def outcome_of(photos: Sequence[bytes], sheet: PlayedSheet, draws: Json | None) -> Outcome:
    pages = [outcome for photo in photos for outcome in read_each(photo, "", draws, pictures=False)]
    outcomes = list(joined(pages, draws, ReadSheet))
    if not isinstance(outcomes[0], ReadSheet):
        return Outcome(refusal=" ".join(each.message for each in outcomes if isinstance(each, Failure)))
    true, read = sheet.reading, outcomes[0].report.reading
    answers = {question.field: true.get(question.field) for question in outcomes[0].report.questions}
    given, deserved = (judge_reading("", GAME, reading, draws).judgement for reading in ({**read, **answers}, true))
    wrong = [name for name in sorted({*true, *read}) if true.get(name) != read.get(name)]
    return Outcome(
        right=(given.score.total, bool(given.findings)) == (sheet.truth.score.total, bool(deserved.findings)),
        asked=tuple(answers),
        misread=tuple(f"{name}: {true.get(name)} as {read.get(name)}" for name in wrong),
    )


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--row", type=click.Choice(list(ROWS)), default="game-night", help="The kind of photo.")
@click.option("--games", default=100)
@click.option("--first-seed", default=400_000, help="Tune on other seeds than the default, which is for reporting.")
@click.option("--edition", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="An edition file.")
@click.option("--together", is_flag=True, help="Measure only the large sheet, with both pages in one photo.")
def main(data: Path, row: str, games: int, first_seed: int, edition: Path | None, together: bool) -> None:
    """DATA is the folder that training uses."""
    cv2.setNumThreads(1)
    studio, edition_id = Studio(data), read_edition(edition.read_text(encoding="utf-8")) if edition else None
    results = {seed: measure(studio, row, seed, edition_id, together) for seed in range(first_seed, first_seed + games)}
    for seed, sizes in results.items():
        for size, outcome in sizes.items():
            if not outcome.right or outcome.asked or outcome.misread:
                print(f"seed {seed}, {size}:", outcome.refusal or f"{outcome.misread[:8]}; asked {outcome.asked}")
    rows = [[size, *figures([sizes[size] for sizes in results.values()])[:-1]] for size in results[first_seed]]
    for line in (["Sheet", *HEADINGS[1:-1]], ["---"] * len(rows[0]), *rows):
        print(f"| {' | '.join(line)} |")


if __name__ == "__main__":
    main()
