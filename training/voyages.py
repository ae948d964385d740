"""Retrains the network that orders the referee's search: `python -m training.voyages`."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click
import numpy as np
import torch
from torch import nn

from games.rolling_seas import referee
from games.rolling_seas.referee.omens import Floats
from games.rolling_seas.referee.promise import WEIGHTS, promise_of
from training.trails import lessons

FIRST_SEED = 1_000_000
"""Far from the seeds that the benchmark plays."""
HIDDEN = (96, 48)
BATCH = 64
EPOCHS = 10
LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.1


def fit(rounds: Floats) -> list[Floats]:
    """To pick the true voyage, which comes first, from each round's."""
    torch.manual_seed(0)
    mean, spread = rounds.mean(axis=(0, 1)), rounds.std(axis=(0, 1)) + 1e-3
    examples = torch.from_numpy((rounds - mean) / spread)
    linear = [nn.Linear(*sizes) for sizes in zip((len(mean), *HIDDEN), (*HIDDEN, 1), strict=True)]
    network = nn.Sequential(*[part for layer in linear for part in (layer, nn.ReLU())][:-1])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY)
    steps = EPOCHS * -(-len(rounds) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=steps)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(rounds)).split(BATCH):
            optimiser.zero_grad()
            (-network(examples[batch])[..., 0].log_softmax(dim=1)[:, 0].mean()).backward()
            optimiser.step()
            schedule.step()
    first, *others = [torch.vstack([layer.weight.T, layer.bias]).detach().numpy() for layer in linear]
    first[:-1] /= spread[:, None]
    first[-1] -= mean @ first[:-1]
    return [first, *others]


def _as_they_come(omens: Floats) -> Floats:
    return np.zeros(len(omens), np.float32)


@click.command()
@click.option("--games", multiple=True, default=(80, 620, 2300), help="For each stage. Repeat it for more stages.")
@click.option("--output", "-o", default=Path(referee.__file__).with_name(WEIGHTS), type=click.Path(path_type=Path))
def main(games: Sequence[int], output: Path) -> None:
    """Each stage searches with the last one's network, so that the next learns from that one's mistakes."""
    promise, rounds, seed = _as_they_come, [], FIRST_SEED
    for count in games:
        with ProcessPoolExecutor() as pool:
            for game in pool.map(partial(lessons, promise=promise), range(seed, seed := seed + count)):
                rounds += game
        layers = fit(np.array(rounds))
        promise = partial(promise_of, layers=layers)
        np.savez(output, *layers)
        click.echo(f"{seed - FIRST_SEED} games, {len(rounds)} rounds")


if __name__ == "__main__":
    main()
