"""Retrains the shipped models: `python -m training DATA`."""

from pathlib import Path

import click
import numpy as np

from training.examples import Studio
from training.fitting import RECIPES, export, fit

WEIGHTS = Path(__file__).parent.parent / "scorer" / "weights"
MARK_PAGES = 3600
NUMBER_PAGES = 40000


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", type=click.Choice(list(RECIPES)), multiple=True, help="Train just this model.")
@click.option("--effort", default=1.0, help="A share of the usual examples and steps, for a quick trial.")
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="Keep examples here, and reuse them.")
@click.option("--output", "-o", default=WEIGHTS, type=click.Path(file_okay=False, path_type=Path))
def main(data: Path, only: tuple[str, ...], effort: float, keep: Path | None, output: Path) -> None:
    """DATA is a folder with `handwriting/` and `light/`, as docs/reader.md describes."""
    for folder in filter(None, (keep, output)):
        folder.mkdir(parents=True, exist_ok=True)
    examples = {}
    for name in only or RECIPES:
        kept = keep / f"{name}.npz" if keep else None
        if kept and kept.exists():
            examples[name] = tuple(np.load(kept).values())
        if name not in examples:
            numbers = name == "numbers"
            pages = round(effort * (NUMBER_PAGES if numbers else MARK_PAGES))
            examples |= Studio.open(data, seed=numbers).examples(pages, numbers=numbers)
            for model, arrays in examples.items() if keep else ():
                np.savez(keep / f"{model}.npz", *arrays)
        patches, answers = examples.pop(name)
        export(fit(name, patches, answers, effort), patches[0], output / f"{name}.onnx")


if __name__ == "__main__":
    main()
