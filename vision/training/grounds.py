"""Tables, cloths and carpets, and what strays over a card."""

import math
from random import choice, gauss, randint, uniform

import cv2
import numpy as np

from drawing import Colour, Pixels, any_colour, blank, chance, clouds, near, spread
from pictures import scribble

SIZE = 320
USUAL: list[Colour] = [(120, 75, 40), (190, 150, 100), (25, 100, 55), (25, 25, 28), (235, 235, 230), (130, 120, 105)]


def ground() -> Pixels:
    colour = near(choice(USUAL), 12) if chance(0.65) else any_colour()
    picture = blank(SIZE, SIZE, colour)
    if chance(0.2):
        picture = scribble(SIZE, SIZE, [any_colour() for _ in range(4)], randint(30, 250))
    elif chance(0.15):
        step, other = randint(6, 60), any_colour()
        for at in range(0, SIZE, step):
            cv2.line(picture, (at, 0), (at, SIZE), other, max(1, step // 3))
            cv2.line(picture, (0, at), (SIZE, at), near(other, 10), max(1, step // 4))
    shade = np.ones((SIZE, SIZE), np.float32)
    for _ in range(randint(1, 3)):
        across = round(spread(3, 220))
        down = max(2, across // randint(4, 25)) if chance(0.4) else across
        grain = clouds(SIZE, SIZE, across, down)
        shade += (np.sin(grain * uniform(2, 8)) if chance(0.25) else grain) * spread(0.015, 0.35)
    picture = np.clip(picture * shade[..., None], 0, 255).astype(np.uint8)
    turn = cv2.getRotationMatrix2D((SIZE / 2, SIZE / 2), uniform(0, 360), 1)
    return cv2.warpAffine(picture, turn, (SIZE, SIZE), borderMode=cv2.BORDER_REFLECT)


def stray(picture: Pixels, owners: Pixels, card_length: float) -> None:
    """Draws fingers, a cable or a counter over whatever is there."""
    size = len(picture)
    x, y, angle = uniform(0, size), uniform(0, size), uniform(0, math.tau)
    if chance(0.55):
        tone = uniform(0.35, 1.1)
        colour, count = near((225 * tone, 170 * tone, 140 * tone), 8), randint(1, 4)
        width, length = card_length * uniform(0.15, 0.22), card_length * 1.5
    else:
        colour, count = any_colour(), 1
        width, length = card_length * spread(0.02, 0.35), card_length * choice([0, 2])
    for finger in range(count):
        start = (round(x - math.sin(angle) * width * finger * 1.1), round(y + math.cos(angle) * width * finger * 1.1))
        way = gauss(angle, 0.08)
        end = (round(start[0] + math.cos(way) * length), round(start[1] + math.sin(way) * length))
        for share, light in ((1, 0.7), (0.8, 0.88), (0.5, 1)):
            lit = tuple(each * light for each in colour)
            cv2.line(picture, start, end, lit, max(1, round(width * share)), cv2.LINE_AA)
        cv2.line(owners, start, end, (0,), max(1, round(width)))
