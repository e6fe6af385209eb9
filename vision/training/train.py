"""Trains one network on drawn pictures, on one core, and writes it to vision/weights."""

import argparse
import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn

import networks
import samples
from samples import Sample
from scenes import Props


@dataclass
class Recipe:
    network: Callable[[], nn.Module]
    sample: Callable[[Props], Sample]
    loss: Callable[[Tensor, Tensor], Tensor]
    steps: int
    batch: int
    # Drawing a picture costs about as much as learning from it, so only part of each batch is new.
    fresh: int
    seed: int


RECIPES = {
    "finder": Recipe(networks.Finder, samples.finder_sample, networks.finder_loss, 15_000, 12, 4, seed=1),
    "index": Recipe(networks.index_reader, samples.index_sample, networks.classifier_loss, 20_000, 64, 24, seed=2),
    "face": Recipe(networks.face_reader, samples.face_sample, networks.classifier_loss, 8_000, 64, 16, seed=3),
}


def tensors(batch: list[Sample]) -> tuple[Tensor, Tensor]:
    pictures, truth = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
    gains = (1 + 0.05 * torch.randn(len(batch), 3, 1, 1)).abs() / 255
    return pictures.permute(0, 3, 1, 2) * gains, truth.float()


def train(name: str, steps: int, folder: Path) -> None:
    recipe = RECIPES[name]
    random.seed(recipe.seed)
    cv2.setRNGSeed(recipe.seed)
    torch.manual_seed(recipe.seed)
    props = Props(has_false_indices=name == "face")
    recent = deque((recipe.sample(props) for _ in range(recipe.batch * 20)), maxlen=recipe.fresh * 2000)
    network = recipe.network()
    torch.nn.utils.convert_conv2d_weight_memory_format(network, torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.08)
    total = 0.0
    for step in range(1, steps + 1):
        fresh = [recipe.sample(props) for _ in range(recipe.fresh)]
        pictures, truth = tensors(fresh + random.choices(recent, k=recipe.batch - recipe.fresh))
        recent.extend(fresh)
        loss = recipe.loss(network(pictures), truth)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 250 == 0:
            print(f"{name}: step {step} of {steps}, loss {total / 250:.3f}", flush=True)
            total = 0.0

    free = {0: "batch", 2: "rows", 3: "columns"} if name == "finder" else {0: "batch"}
    torch.onnx.export(
        network.eval(),
        (tensors([recent[0]])[0].contiguous(),),
        folder / f"{name}.onnx",
        input_names=["pictures"],
        output_names=["scores"],
        dynamic_axes={"pictures": free},
        dynamo=False,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=RECIPES)
    parser.add_argument("--steps", type=int, help="for a short trial")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent.parent / "weights")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    train(arguments.network, arguments.steps or RECIPES[arguments.network].steps, arguments.out)
