"""The time, size and ink of `rollwright deck`, against a bare ReportLab script that prints the same cards' text.

python benchmarks/decks.py [--runs N]
"""

import argparse
import csv
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from pathlib import Path

import numpy as np
from PIL import Image

import rollwright
from sheets.cards.from_table import COLOURS
from sheets.paths import icon_files
from sheets.raster import render_page

WORDS = "draw discard two cards gain one gold each player may pass the die to your left then roll again unless"
BARE = """
import csv, sys
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

source, output, title, text = sys.argv[1:]
registerFont(TTFont("title", title))
registerFont(TTFont("text", text))
pdf = Canvas(output)
for number, card in enumerate(csv.DictReader(open(source))):
    if number and number % 9 == 0:
        pdf.showPage()
    x, y = 118 + number % 3 * 180, 770 - number // 3 % 3 * 252
    pdf.setFont("title", 14)
    pdf.drawCentredString(x, y, card["name"])
    pdf.setFont("text", 10)
    for row, line in enumerate(simpleSplit(card["text"], "text", 10, 150)):
        pdf.drawCentredString(x, y - 130 - 12 * row, line)
pdf.save()
"""


def write_deck(path: Path, cards: int, *, pictures: bool = False) -> Path:
    """Every card is different, and has a back."""
    chance, icons, words = random.Random(cards), sorted(icon_files()), WORDS.split()
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(("name", "text", "icon", "image", "colour", "back"))
        for number in range(cards):
            text = " ".join(chance.choices(words, k=chance.randint(8, 30))).capitalize() + "."
            art = ("", write_picture(path.parent, number)) if pictures else (icons[number % len(icons)], "")
            rows.writerow((f"{chance.choice(words).title()} {number}", text, *art, chance.choice([*COLOURS]), "Quest"))
    return path


def write_picture(folder: Path, seed: int) -> str:
    """Clouds of colour with detail at every scale, as a painting has."""
    chance = np.random.default_rng(seed)
    layers = (
        np.asarray(Image.fromarray(chance.integers(0, 256, (side, side, 3), np.uint8)).resize((800, 600))) * weight
        for side, weight in ((4, 0.55), (16, 0.25), (64, 0.13), (256, 0.07))
    )
    Image.fromarray(sum(layers).astype(np.uint8)).save(folder / f"{seed}.jpg", quality=90)
    return f"{seed}.jpg"


def timed(*arguments: object) -> tuple[float, float]:
    """Seconds on the clock and of CPU, for a whole process."""
    start, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])


def ink(source: Path, low_ink: bool) -> float:
    """Of the first page of fronts and the first of backs."""
    pdf = rollwright.print_deck(source, paper="a4", low_ink=low_ink, contents=False)
    return sum(float((255 - np.asarray(render_page(pdf, 4, page))).mean()) for page in (0, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, large = write_deck(folder / "70.csv", 70), write_deck(folder / "700.csv", 700)
        painted, output = write_deck(folder / "painted.csv", 70, pictures=True), folder / "out.pdf"
        fonts = (files("fonts") / f"{font}.ttf" for font in ("Vollkorn-Bold", "SourceSans3-Regular"))
        deck = "-m", "rollwright", "deck", "--paper", "a4", "-o", output
        jobs = {
            "Bare ReportLab, 70 cards' text": ("-c", BARE, small, output, *fonts),
            "70 cards with icons": (*deck, small),
            "700 cards with icons": (*deck, large),
            "70 cards, each with its own picture": (*deck, painted),
        }
        # Taking turns spreads any other load over all the jobs.
        rounds = [{job: (*timed(*call), output.stat().st_size) for job, call in jobs.items()} for _ in range(runs)]
        for job in jobs:
            clock, cpu, size = map(statistics.median, zip(*(each[job] for each in rounds), strict=True))
            print(f"{job}: {cpu:.2f} s of CPU, {clock:.2f} s on the clock, {size / 1e6:.2f} MB")
        for job, source in (("icons", small), ("pictures", painted)):
            print(f"Low ink, with {job}: {ink(source, True) / ink(source, False):.0%} of the ink")


if __name__ == "__main__":
    main()
