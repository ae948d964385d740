"""The training loop, and the export of its result."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from scorer.ink import CELL_PX
from scorer.pixels import Floats, Pixels
from training import mirrors, networks

WINDOW_CELLS = 6
"""A grid is learned from windows of it, so that a batch holds several hands and pens."""


@dataclass(frozen=True)
class Recipe:
    network: Callable[[], nn.Module]
    loss: Callable[[Tensor, Tensor], Tensor]
    mirrored: Callable[[Pixels, Floats], tuple[Pixels, Floats]] | None
    batch: int
    steps: int


RECIPES = {
    "boxes": Recipe(networks.boxes_network, networks.boxes_loss, mirrors.boxes, 128, 9000),
    "grid": Recipe(networks.grid_network, networks.grid_loss, mirrors.grid, 8, 9000),
    "numbers": Recipe(networks.numbers_network, networks.numbers_loss, None, 64, 15000),
}


def fit(name: str, patches: Pixels, answers: Floats, effort: float = 1) -> nn.Module:
    recipe, rng = RECIPES[name], np.random.default_rng(0)
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network = recipe.network().to(memory_format=torch.channels_last)
    steps = round(recipe.steps * effort)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    started, losses = time.monotonic(), []
    for step in range(1, steps + 1):
        inputs, wanted = _batch(patches, answers, recipe, rng)
        loss = recipe.loss(network(inputs), wanted)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 3)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            print(
                f"{name} {step}/{steps}: loss {np.mean(losses[-500:]):.4f}, {time.monotonic() - started:.0f} s",
                flush=True,
            )
    return network.eval()


def _batch(patches: Pixels, answers: Floats, recipe: Recipe, rng: Generator) -> tuple[Tensor, Tensor]:
    examples = [(patches[n], answers[n]) for n in rng.integers(len(patches), size=recipe.batch)]
    if answers.ndim == 4:
        examples = [_window(*example, rng) for example in examples]
    if recipe.mirrored:
        examples = [recipe.mirrored(*example) if rng.random() < 0.5 else example for example in examples]
    inputs, wanted = map(np.stack, zip(*examples, strict=True))
    # Stronger and fainter ink and print, so that an example is never seen twice alike.
    gains = torch.from_numpy(np.exp(rng.normal(0, 0.15, (recipe.batch, 2, 1, 1))).astype(np.float32) / 255)
    return (torch.from_numpy(inputs) * gains).contiguous(memory_format=torch.channels_last), torch.from_numpy(wanted)


def _window(patch: Pixels, answers: Floats, rng: Generator) -> tuple[Pixels, Floats]:
    # Windows pile up against the edges, so that squares there are seen as often as those in the middle.
    row, column = (
        np.clip(rng.integers(-2, side - WINDOW_CELLS + 3), 0, side - WINDOW_CELLS) for side in answers.shape[1:]
    )
    top, left, side = row * CELL_PX, column * CELL_PX, WINDOW_CELLS * CELL_PX
    return patch[:, top : top + side, left : left + side], answers[
        :, row : row + WINDOW_CELLS, column : column + WINDOW_CELLS
    ]


def export(network: nn.Module, example: Pixels, path: Path) -> None:
    """As ONNX, for any batch size and any size of grid."""
    inputs = (torch.zeros(1, *example.shape),)
    axes = {"patches": {0: "batch", 2: "height", 3: "width"}}
    network = network.to(memory_format=torch.contiguous_format)
    torch.onnx.export(network, inputs, path, input_names=["patches"], dynamic_axes=axes, opset_version=13, dynamo=False)
