"""How often a simulated photo of a Year sheet is read rightly, asked about, refused or quietly wrong.

python -m benchmarks.king_of_home_photos DATA [--row game-night] [--photos 200] [--pencil]
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path

import cv2

from benchmarks.second import ROWS, Studio
from games.errors import InputError
from games.game import PlayedSheet
from games.king_of_home.game import GAME
from games.reading import Judgement
from scorer.photo import read_photo
from scorer.report import judge_reading
from sheets.kit import current_code
from sheets.paper import Paper
from simulator.outputs import SheetOnPaper

YEARS = 6
ONE_MISTAKE_IN = 2
"""Of the sheets for Year 0, which are the ones that `simulate` spoils."""


def case(studio: Studio, row: str, seed: int) -> tuple[PlayedSheet, bytes]:
    """A game, pen and camera of its own. The Years and the papers take turns."""
    mistake = None if seed // YEARS % ONE_MISTAKE_IN else "any"
    sheet = GAME.simulate(seed, GAME.usual_players, 1, mistake).sheets[seed % YEARS]
    paper = SheetOnPaper.of(sheet, current_code(GAME.name, 1, list(Paper)[seed // 12 % 2]))
    return sheet, studio.photo(paper.pdf, [mark.to_json() for mark in paper.marks], row, seed)


def outcome(sheet: PlayedSheet, photo: bytes) -> tuple[Counter[str], str]:
    """A sheet is right if all its sums and its verdict are, once each question has its true answer."""
    try:
        report = read_photo(photo, "", pictures=False)[0].report
    except InputError as error:
        return Counter(refused=1), str(error)
    true, read = sheet.reading, report.reading
    answers = {question.field: true.get(question.field) for question in report.questions}
    answered = judge_reading("", GAME.name, {**read, **answers})
    wrong = {name: (true.get(name), read.get(name)) for name in {*true, *read} if true.get(name) != read.get(name)}
    is_right = _result(answered.judgement) == _result(sheet.truth)
    tally = {
        "right": is_right,
        "right before any answer": _result(report.judgement) == _result(sheet.truth),
        "every field right before any answer": not wrong,
        "every field right": dict(answered.reading) == dict(true),
        "wrong, with a note": not is_right and bool(answered.judgement.notes),
        "quietly wrong": not is_right and not answered.judgement.notes,
        "questions": len(answers),
    }
    return Counter(tally), f"misread {wrong}, asked {list(answers)}" if wrong or not is_right else ""


def _result(judgement: Judgement) -> tuple[object, ...]:
    return judgement.score.outcome, judgement.verdict


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--row", choices=list(ROWS), default="game-night")
    parser.add_argument("--photos", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=300_000, help="Tune on other seeds than these.")
    parser.add_argument("--pencil", action="store_true", help="Draw in pencil, whatever the row's own pens.")
    asked = parser.parse_args()
    if asked.pencil:
        ROWS[asked.row] = replace(ROWS[asked.row], pens=("pencil",))
    cv2.setNumThreads(1)
    studio, total = Studio(asked.data), Counter[str]()
    for seed in range(asked.first_seed, asked.first_seed + asked.photos):
        tally, remark = outcome(*case(studio, asked.row, seed))
        total.update(tally)
        if remark:
            print(f"seed {seed}, {'right' if tally['right'] else 'not right'}: {remark}", flush=True)
    questions = total.pop("questions", 0)
    for name, count in total.items():
        print(f"{name}: {count} of {asked.photos}, {count / asked.photos:.1%}")
    print(f"Questions for each photo read: {questions / max(asked.photos - total['refused'], 1):.2f}")


if __name__ == "__main__":
    main()
