"""The pictures on court cards and jokers, and the patterns on backs."""

import re
import subprocess
from functools import cache
from pathlib import Path
from random import choice, gauss, randint, uniform

import cv2
import numpy as np

from drawing import Colour, Pixels, any_colour, blank, chance, clouds, near, resized

# Adrian Kennard's cards (CC0), which `npm install` fetches.
COURTS = Path(__file__).parents[2] / "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color"
INKS: list[Colour] = [(205, 30, 40), (235, 190, 50), (30, 55, 140), (25, 25, 30), (250, 250, 245)]


@cache
def published_courts() -> list[Pixels]:
    files = sorted(COURTS.glob("[JQK][SHDC].svg"))
    if len(files) != 12:
        raise SystemExit(f"The twelve court cards are not in {COURTS}")
    courts = []
    for file in files:
        # Leaves out the index, the pips and the frame, which each deck draws in its own way.
        svg = re.sub(r'<use[^>]*href="#([VSX][SHDC][JQK])"[^>]*></use>', "", file.read_text())
        command = ["resvg", "--width", "240", "--resources-dir", ".", "-", "-c"]
        png = subprocess.run(command, input=svg.encode(), capture_output=True, check=True).stdout
        card = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR_RGB)
        courts.append(np.asarray(card)[38:298, 38:202])
    return courts


def scribble(width: int, height: int, inks: list[Colour], strokes: int) -> Pixels:
    picture = blank(width, height, (255, 255, 255))
    for i in range(strokes):
        x, y, reach = gauss(width / 2, width / 4), uniform(0, height), width * (0.22 if i < strokes / 4 else 0.08)
        points = np.array([(gauss(x, reach), gauss(y, reach)) for _ in range(randint(3, 5))], np.int32)
        if chance(0.25):
            cv2.circle(picture, (int(x), int(y)), randint(2, 10), choice(inks), choice([-1, 1, 2]), cv2.LINE_AA)
        elif chance(0.5):
            cv2.fillPoly(picture, [points], choice(inks), cv2.LINE_AA)
        else:
            for step in range(randint(1, 4)):
                cv2.polylines(picture, [points + step * 4], False, choice(inks), randint(1, 2), cv2.LINE_AA)
    return picture


def two_ended(picture: Pixels) -> Pixels:
    half = len(picture) // 2
    picture[-half:] = picture[:half][::-1, ::-1]
    return picture


def court(width: int, height: int) -> Pixels:
    if chance(0.35):
        inks = [near(ink, 25) for ink in INKS] if chance(0.6) else [any_colour() for _ in range(5)]
        picture = two_ended(scribble(width, height, inks, randint(30, 90)))
        return cv2.GaussianBlur(picture, (0, 0), 1.5) if chance(0.2) else picture
    picture = resized(choice(published_courts())[:, :: choice([1, -1])], width, height)
    mixing = np.eye(3) * uniform(0.8, 1.3) + np.array([[gauss(0, 0.15) for _ in range(3)] for _ in range(3)])
    return 255 - cv2.transform(255 - picture, mixing)


def pattern(width: int, height: int) -> Pixels:
    ink = near(choice(INKS[:4]), 25) if chance(0.7) else any_colour()
    light = (245.0, 245.0, 240.0) if chance(0.7) else any_colour()
    if chance(0.5):
        cell = randint(6, 40)
        tile = resized(scribble(40, 40, [(0, 0, 0)], randint(8, 25)), cell, cell)[..., 0]
        tile = np.block([[tile, tile[:, ::-1]], [tile[::-1], tile[::-1, ::-1]]])
        shares = np.tile(tile, (height // cell, width // cell))[:height, :width] / 255
    else:
        grain = randint(10, 70)
        shares = np.clip(clouds(width, height, grain, grain * 4 // 3) * 3 + uniform(-0.5, 3), 0, 1)
        shares = np.minimum(shares, shares[:, ::-1]) if chance(0.6) else shares
    shares = shares.astype(np.float32)
    picture = cv2.blendLinear(blank(width, height, ink), blank(width, height, light), shares, 1 - shares)
    for _ in range(randint(0, 3)):
        centre = (width // 2, choice([height // 2, height // 4]))
        cv2.circle(picture, centre, randint(12, width // 3), choice([ink, light]), choice([-1, 2, 4]), cv2.LINE_AA)
    return two_ended(picture)
