"""The three networks and their losses. Each takes RGB from 0 to 1, as batch, channel, row, column."""

import torch
from torch import Tensor, nn
from torch.nn import functional

import samples


def layer(before: int, after: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(before, after, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """Marks indices, faces and backs, on a grid of 8 pixels. A picture's sides must be multiples of 16."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, 2), layer(16, 32, 2), layer(32, 32), layer(32, 64, 2), layer(64, 64))
        self.wide = nn.Sequential(layer(64, 96, 2), layer(96, 96), layer(96, 96, dilation=2), nn.Conv2d(96, 64, 1))
        self.joined = layer(64, 64)
        self.maps = nn.Conv2d(64, samples.MAPS, 1)
        assert self.maps.bias is not None
        nn.init.constant_(self.maps.bias[:3], -4)

    def forward(self, pictures: Tensor) -> Tensor:
        # In logarithms, dim light is a shift that a convolution can ignore.
        fine = self.fine(torch.log(pictures + 0.06) + 1)
        return self.maps(self.joined(fine + functional.interpolate(self.wide(fine), scale_factor=2.0)))


class Classifier(nn.Module):
    """Gives 14 scores for the rank and 5 for the suit, the last of each being "none", and then any measurements."""

    def __init__(self, layers: list[nn.Module], features: int, measurements: int) -> None:
        super().__init__()
        scores = samples.NO_RANK + 1 + samples.NO_SUIT + 1
        head = [nn.Flatten(), nn.Linear(features, 128, bias=False), nn.BatchNorm1d(128), nn.ReLU()]
        self.layers = nn.Sequential(*layers, *head, nn.Linear(128, scores + measurements))

    def forward(self, crops: Tensor) -> Tensor:
        centred = crops - crops.mean((2, 3), keepdim=True)
        return self.layers(centred / ((centred * centred).mean((1, 2, 3), keepdim=True).sqrt() + 0.02))


def index_reader() -> nn.Module:
    layers = [layer(3, 16, 2), layer(16, 32), layer(32, 64, 2), layer(64, 64), layer(64, 96, 2), layer(96, 96)]
    return Classifier([*layers, layer(96, 96, 2)], 96 * 4 * 3, 4)


def face_reader() -> nn.Module:
    layers = [layer(3, 16, 2), layer(16, 32, 2), layer(32, 48), layer(48, 64, 2), layer(64, 64), layer(64, 96, 2)]
    return Classifier(layers, 96 * 5 * 4, 0)


def finder_loss(maps: Tensor, truth: Tensor) -> Tensor:
    scores, marked = maps[:, :3], truth[:, :3]
    errors = functional.binary_cross_entropy_with_logits(scores, marked, reduction="none")
    errors = errors * (scores.sigmoid() - marked).abs() * truth[:, samples.WEIGHTS]
    loss = 3 * errors[:, 0].sum() / (marked[:, 0].sum() + 1) + errors[:, 1:].sum() / (marked[:, 1:].sum() + 1)
    for group, weights, share in (
        (samples.INDEX_POSE, truth[:, samples.INDEX_POSE_WEIGHT], 1),
        (samples.CARD_POSE, truth[:, samples.CARD_POSE_WEIGHT], 0.35),
    ):
        misses = functional.smooth_l1_loss(maps[:, group], truth[:, group], reduction="none", beta=0.1).sum(1)
        loss = loss + share * (misses * weights).sum() / (weights.sum() + 1)
    return loss


def classifier_loss(scores: Tensor, truth: Tensor) -> Tensor:
    ranks, suits, measurements = scores.tensor_split([samples.NO_RANK + 1, samples.NO_RANK + samples.NO_SUIT + 2], 1)
    loss = functional.cross_entropy(ranks, truth[:, 0].long(), label_smoothing=0.005)
    loss = loss + functional.cross_entropy(suits, truth[:, 1].long(), label_smoothing=0.005)
    misses = functional.smooth_l1_loss(measurements, truth[:, 2:] * 10, reduction="none", beta=0.3).sum(1)
    return loss + 0.1 * (misses * (truth[:, 0] < samples.NO_RANK)).mean()
