"""Trains one network and writes it as ONNX: `python -m bot.vision.training finder ART`."""

import argparse
import time
from itertools import islice
from pathlib import Path
from random import Random

import cv2
import numpy as np
import onnx
import torch
from torch import nn

from bot.vision.shapes import CROP_HEIGHT, CROP_WIDTH
from bot.vision.training.lessons import finder_losses, namer_losses
from bot.vision.training.networks import Finder, Namer
from bot.vision.training.scenes import SceneMaker

LESSONS = {"finder": (Finder, finder_losses), "namer": (Namer, namer_losses)}
FREE_AXES = {"finder": {2: "height", 3: "width"}, "namer": {0: "crops"}}
REPORT_EVERY = 500
WARM_STEPS = 100


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=LESSONS)
    parser.add_argument("art", type=Path, help="the folder of art that the model card describes")
    parser.add_argument("--steps", type=int, default=20_000)
    parser.add_argument("--rate", type=float, default=3e-3)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--inks", type=int, default=1000, help="how many faces of each tile to make up")
    parser.add_argument("--checkpoint", type=Path, help="written as it goes, and continued from if it exists")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "weights")
    train(parser.parse_args())


def train(options: argparse.Namespace) -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    build, losses = LESSONS[options.network]
    network: nn.Module = build()
    if options.checkpoint and options.checkpoint.exists():
        network.load_state_dict(torch.load(options.checkpoint))
    network.to(memory_format=torch.channels_last)
    maker = SceneMaker(options.art, Random(options.seed), options.inks)
    optimiser = torch.optim.AdamW(network.parameters(), options.rate, weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_STEPS, 1, 1.6 * (1 - step / options.steps))
    )
    total = 0.0
    for step, loss in enumerate(islice(losses(network, maker), options.steps), 1):
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % REPORT_EVERY == 0 or step == options.steps:
            print(f"step {step}: loss {total / REPORT_EVERY:.4f}, {time.process_time():.0f} s", flush=True)
            total = 0
            if options.checkpoint:
                torch.save(network.state_dict(), options.checkpoint)
    export(network, options.network, options.out)


def export(network: nn.Module, name: str, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 3, CROP_HEIGHT, CROP_WIDTH),),
        folder / f"{name}.onnx",
        input_names=["pixels"],
        dynamic_axes={"pixels": FREE_AXES[name]},
        dynamo=False,
    )
    halve(folder / f"{name}.onnx")


def halve(file: Path) -> None:
    """Stores the weights in 16 bits. They are widened again when the network is loaded."""
    model = onnx.load(file)
    for weights in model.graph.initializer:
        if weights.data_type == onnx.TensorProto.FLOAT:
            wide, narrow = weights.name, f"{weights.name}.half"
            weights.CopyFrom(
                onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(weights).astype(np.float16), narrow)
            )
            model.graph.node.insert(
                0, onnx.helper.make_node("Cast", [narrow], [wide], to=onnx.TensorProto.FLOAT)
            )
    onnx.save(model, file)


if __name__ == "__main__":
    main()
