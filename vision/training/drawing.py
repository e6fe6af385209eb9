"""What every drawing here is made with. A mask is 8-bit grey, and a picture is 8-bit RGB."""

import math
from random import gauss, random, uniform
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

type Pixels = NDArray[Any]
type Points = NDArray[Any]
type Colour = tuple[float, float, float]


def chance(share: float) -> bool:
    return random() < share


def spread(least: float, most: float) -> float:
    """Uniform in its logarithm, for sizes and strengths."""
    return math.exp(uniform(math.log(least), math.log(most)))


def any_colour() -> Colour:
    grey, strength = uniform(15, 235), uniform(0, 70)
    red, green, blue = (min(255, max(0, gauss(grey, strength))) for _ in range(3))
    return red, green, blue


def near(colour: Colour, by: float) -> Colour:
    red, green, blue = (min(255, max(0, gauss(each, by))) for each in colour)
    return red, green, blue


def blank(width: int, height: int, colour: Colour) -> Pixels:
    picture = np.empty((height, width, 3), np.uint8)
    cv2.rectangle(picture, (0, 0), (width, height), colour, -1)
    return picture


def noise(width: int, height: int, channels: int = 1) -> Pixels:
    values = np.empty((height, width * channels), np.float32)
    cv2.randn(values, np.zeros(1), np.ones(1))
    return values.reshape(height, width, channels) if channels > 1 else values


def clouds(width: int, height: int, across: int, down: int) -> Pixels:
    """Smooth noise with so many bumps each way."""
    return cv2.resize(noise(across, down), (width, height), interpolation=cv2.INTER_CUBIC)


def resized(pixels: Pixels, width: float, height: float) -> Pixels:
    size = (max(2, round(width)), max(2, round(height)))
    is_smaller = size[1] < pixels.shape[0]
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if is_smaller else cv2.INTER_LINEAR)


def trimmed(mask: Pixels) -> Pixels:
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width] if width else mask


def paint(picture: Pixels, mask: Pixels, x: float, y: float, ink: Colour | Pixels) -> None:
    """Paints a colour, or a picture of the mask's size, through a mask that is centred on x, y."""
    height, width = mask.shape
    left, top = round(x - width / 2), round(y - height / 2)
    place = picture[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)]
    if place.size == 0:
        return
    part = np.s_[max(0, -top) :, max(0, -left) :]
    fit = np.s_[: place.shape[0], : place.shape[1]]
    source = blank(width, height, ink) if isinstance(ink, tuple) else ink
    share = mask[part][fit].astype(np.float32) / 255
    place[:] = cv2.blendLinear(source[part][fit], place, share, 1 - share)


def curve(*controls: tuple[float, float]) -> Points:
    """A Bézier curve of any order."""
    t = np.linspace(0, 1, 12)[:, None]
    order = len(controls) - 1
    terms = [math.comb(order, i) * t**i * (1 - t) ** (order - i) * each for i, each in enumerate(controls)]
    return np.sum(terms, axis=0)


def bent(mask: Pixels, by: float) -> Pixels:
    """The same shape, cut by a slightly different hand."""
    mask = np.pad(mask, round(3 * by) + 1)
    height, width = mask.shape
    xs = np.arange(width, dtype=np.float32)[None] + clouds(width, height, 3, 3) * np.float32(by)
    ys = np.arange(height, dtype=np.float32)[:, None] + clouds(width, height, 2, 4) * np.float32(by)
    return trimmed(cv2.remap(mask, xs, ys, cv2.INTER_LINEAR))
