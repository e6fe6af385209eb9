"""The four suit signs, fat, thin and curled."""

from random import uniform

import cv2
import numpy as np

from drawing import Pixels, Points, chance, curve, trimmed

SUITS = ["S", "H", "D", "C"]
SIZE = 96


def fill(mask: Pixels, outline: Points) -> None:
    """The outline is of the right half: x is from the middle, y from the top, and the sign is about 1 high."""
    cv2.fillPoly(mask, [((outline + (0.65, 0.1)) * SIZE).astype(np.int32)], (255,))


def heart() -> Points:
    cleft, widest = uniform(0.1, 0.38), uniform(0.22, 0.36)
    crest, hollow = uniform(0.23, 0.3), uniform(-0.06, 0.22)
    return np.concatenate(
        [
            curve((0, cleft), (uniform(0.01, 0.07), 0.08), (crest - 0.13, 0), (crest, 0)),
            curve((crest, 0), (crest + 0.13, 0), (0.5, widest - 0.16), (0.5, widest)),
            curve((0.5, widest), (0.5, widest + uniform(0.15, 0.3)), (0.26 - hollow, uniform(0.66, 0.8)), (0, 1)),
        ]
    )


def stem(top: float) -> Points:
    neck, foot = uniform(0.012, 0.05), uniform(0.08, 0.25)
    flare = neck if chance(0.75) else (neck + foot) / 2
    return np.concatenate([[(0, top)], curve((neck, top), (flare, uniform(0.85, 0.98)), (foot, 1)), [(0, 1)]])


def leaf(x: float, y: float, radius: float, stretch: float) -> Points:
    angles = np.linspace(0, 2 * np.pi, 28)
    return np.stack([x + radius * np.cos(angles) * stretch, y + radius * np.sin(angles) / stretch], axis=1)


def club(mask: Pixels) -> None:
    radius = uniform(0.17, 0.26)
    out, level = uniform(0.24, 0.31), uniform(0.53, 0.63)
    stretch, neck = uniform(0.92, 1.12), uniform(0.04, 0.15)
    fill(mask, leaf(0, radius * stretch, radius, 1 / stretch))
    fill(mask, leaf(out, level, radius, stretch))
    fill(mask, np.array([(0, radius), (neck * 1.6, radius * 1.4), (neck * 0.4, level), (0, level)]))
    fill(mask, np.array([(0, level - neck), (out, level - neck * 1.3), (out, level + neck), (0, level + 0.02)]))
    fill(mask, stem(0.5))


def pip(suit: str) -> Pixels:
    mask = np.zeros((round(SIZE * 1.2), round(SIZE * 1.3)), np.uint8)
    if suit == "H":
        fill(mask, heart())
    elif suit == "S":
        body = uniform(0.72, 0.9)
        fill(mask, heart() * (1, -body) + (0, body))
        fill(mask, stem(0.5))
    elif suit == "D":
        hollow = 0 if chance(0.35) else uniform(-0.015, 0.085)
        upper = curve((0, 0), (0.25 - hollow, 0.25 + hollow), (0.5, 0.5))
        fill(mask, np.concatenate([upper, upper[::-1] * (1, -1) + (0, 1)]))
    else:
        club(mask)
    right = mask[:, round(SIZE * 0.65) :]
    return trimmed(np.hstack([right[:, ::-1], right]))
