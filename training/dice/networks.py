"""The finder, which proposes places, and the network that tells a face there from no die at all."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.dice.lessons import IGNORED
from training.networks import Residual, layer

LABEL_DOUBT = 0.02
"""A few of the real labels are wrong."""
_FOLDED = (nn.Conv2d, nn.BatchNorm2d)


def finder_network() -> nn.Module:
    head = nn.Conv2d(64, 4, 1)
    nn.init.constant_(head.bias[:1], -3)
    return nn.Sequential(
        layer(3, 16, 4, 2),
        layer(16, 32, 4, 2),
        Residual(layer(32, 32)),
        layer(32, 64, 2, 2, 0),
        *(Residual(layer(64, 64)) for _ in range(3)),
        head,
    )


def faces_network() -> nn.Module:
    return nn.Sequential(
        layer(3, 32, 4, 2),
        layer(32, 32),
        layer(32, 64, 2, 2, 0),
        Residual(layer(64, 64)),
        layer(64, 96, 2, 2, 0),
        Residual(layer(96, 96)),
        Residual(layer(96, 96)),
        layer(96, 128, 5, 1, 0),
        nn.Conv2d(128, 7, 1),
        nn.Flatten(),
    )


def resumed(network: nn.Module, path: Path, examples: Tensor) -> nn.Module:
    """With the weights of an export. That folded each normalisation away, so they are measured again on examples."""
    graph = onnx.load(path).graph
    stored = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    saved = [[stored[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv"]
    convolutions, norms = ([part for part in network.modules() if isinstance(part, kind)] for kind in _FOLDED)
    for convolution, (weight, _) in zip(convolutions, saved, strict=True):
        convolution.weight.data = weight
    convolutions[-1].bias.data = saved[-1][1]
    biases = {norm: bias for norm, (_, bias) in zip(norms, saved, strict=False)}

    def measure(norm: nn.Module, inputs: tuple[Tensor]) -> None:
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3), correction=0)
        norm.weight.data, norm.bias.data = (variance + norm.eps).sqrt(), mean + biases[norm]

    hooks = [norm.register_forward_pre_hook(measure) for norm in norms]
    with torch.no_grad():
        network(examples)
    for hook in hooks:
        hook.remove()
    return network


def finder_loss(outputs: Tensor, answers: Tensor) -> Tensor:
    there, known = (answers[:, 0] == 1).float(), (answers[:, 0] != IGNORED).float()
    finding = functional.binary_cross_entropy_with_logits(outputs[:, 0], there, known, reduction="sum")
    errors = functional.smooth_l1_loss(outputs[:, 1:], answers[:, 1:4], reduction="none", beta=0.05)
    placing = (errors[:, :2].sum(1) + 3 * errors[:, 2] * answers[:, 4]) * there
    return (finding + placing.sum()) / there.sum().clamp(min=1)


def faces_loss(logits: Tensor, faces: Tensor) -> Tensor:
    return functional.cross_entropy(logits, faces, label_smoothing=LABEL_DOUBT)
