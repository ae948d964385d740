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

LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.05
WARM_UP_STEPS = 100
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
    "boxes": Recipe(networks.boxes_network, networks.boxes_loss, mirrors.boxes, 128, 16000),
    "grid": Recipe(networks.grid_network, networks.grid_loss, mirrors.grid, 8, 26000),
    "numbers": Recipe(networks.numbers_network, networks.numbers_loss, None, 64, 28000),
}


def fit(name: str, patches: Pixels, answers: Floats, effort: float = 1) -> nn.Module:
    recipe, rng = RECIPES[name], np.random.default_rng(0)
    steps = round(recipe.steps * effort)
    return train(name, recipe.network, recipe.loss, lambda: _batch(patches, answers, recipe, rng), steps)


def train(
    name: str,
    untrained: Callable[[], nn.Module],
    loss_of: Callable[[Tensor, Tensor], Tensor],
    batch: Callable[[], tuple[Tensor, Tensor]],
    steps: int,
) -> nn.Module:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network = untrained().to(memory_format=torch.channels_last)
    optimiser, started, losses = _Optimiser(network), time.monotonic(), []
    for step in range(1, steps + 1):
        inputs, wanted = batch()
        # Twice as quick where the processor has 16-bit floats, and far slower where it has not.
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            logits = network(inputs)
        loss = loss_of(logits.float(), wanted)
        network.zero_grad()
        loss.backward()
        optimiser.step(LEARNING_RATE * min(step / WARM_UP_STEPS, 1, 1.3 * (steps + 1 - step) / steps))
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            seconds = time.monotonic() - started
            print(f"{name} {step}/{steps}: loss {np.mean(losses[-500:]):.4f}, {seconds:.0f} s", flush=True)
    return network.eval()


class _Optimiser:
    """Muon for the inner layers, which learn in far fewer steps by it, and AdamW for the rest."""

    def __init__(self, network: nn.Module) -> None:
        self._all = list(network.parameters())
        self._kernels = [weights for weights in self._all if weights.ndim == 4][1:-1]
        # Muon takes only matrices. These share their memory with the kernels.
        self._matrices = [_as_matrix(kernel.detach()) for kernel in self._kernels]
        rest = [weights for weights in self._all if all(weights is not kernel for kernel in self._kernels)]
        self._parts = (
            torch.optim.Muon(self._matrices, weight_decay=WEIGHT_DECAY, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, weight_decay=0.01, fused=True),
        )

    def step(self, rate: float) -> None:
        nn.utils.clip_grad_norm_(self._all, 3)
        for matrix, kernel in zip(self._matrices, self._kernels, strict=True):
            matrix.grad = _as_matrix(kernel.grad.contiguous(memory_format=torch.channels_last))
        for part in self._parts:
            part.param_groups[0]["lr"] = rate
            part.step()


def _as_matrix(kernel: Tensor) -> Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)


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
