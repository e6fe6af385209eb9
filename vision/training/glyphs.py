"""The ranks of an index. Card makers cut their own figures, so half are drawn as strokes and half come from fonts."""

import math
from functools import cache
from pathlib import Path
from random import choice, gauss, randint, uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from drawing import Pixels, Points, bent, chance, curve, resized, trimmed

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
HEIGHT = 64

# Points are "x,y" in a unit box. A corner is rounded unless it has "!". "|" lifts the pen, and serifs follow "+".
RING = ".5,0 1,0 1,1 0,1 0,0 .5,0"
SIXES = [
    ".95,.2 .95,0 0,0 0,1 1,1 1,.4 0,.4 0,.7",
    ".8,0 0,0 0,1 1,1 1,.38 0,.38 0,.7",
    ".75,0 .1,.1 0,.6 0,1 1,1 1,.4 .3,.38 0,.55",
    ".7,0 0,.55 0,1 1,1 1,.42 .15,.42",
    ".9,.08 .7,0 0,0 0,1 1,1 1,.42 0,.42",
]
STROKES = {
    "2": [
        "0,.28 0,0 1,0 1,.42 0,.72 0,1! 1,1+1,1 1,.82",
        "0,.25 0,0 1,0 1,.45 0,1! 1,1+1,1 1,.84",
        "0,.28 0,0 1,0 1,.5 0,.56 0,1! 1,1+1,1 1,.8",
        ".25,.3 0,.3 0,0 1,0 1,.45 .1,.75 0,1! .3,.88 .8,1.04 1,.82",
    ],
    "3": [
        "0,0 .95,0! .38,.4! 1,.4 1,1 0,1 0,.78+0,0 0,.17",
        ".05,0 .95,0! .3,.42! 1,.36 1,1 .2,1 0,.86+.05,0 .05,.15",
        "0,.22 0,0 .95,0 .95,.47 .35,.47! 1,.47 1,1 0,1 0,.76",
        ".05,.1 .25,0 .92,0 .92,.46 .3,.46! 1,.46 1,1 .2,1 0,.88",
    ],
    "4": [
        ".75,1 .75,0! 0,.7! 1,.7+.52,1 .98,1",
        ".72,1 .72,0! .62,0! 0,.66! 0,.74! 1,.74+.48,1 .96,1",
        ".42,0 0,.7! 1,.7|.74,.32 .74,1+.52,1 .96,1",
    ],
    "5": [
        ".92,0 .08,0! .04,.48! .25,.36 1,.36 1,1 0,1 0,.78+.92,0 .92,.1",
        ".95,0 0,0! 0,.4! 1,.4 1,1 0,1 0,.8",
        ".9,0 .2,0! .08,.42! 1,.34 1,1 .2,1 0,.88",
    ],
    "6": SIXES,
    "7": [
        "0,0 1,0! .35,1+0,0 0,.18",
        "0,0 1,0! .42,.55 .38,1+0,0 0,.2",
        "0,0 1,0! .4,1+0,0 0,.18|.16,1 .66,1",
        "0,.16 .1,-.03 .6,.08 1,0! .45,.55 .4,1",
    ],
    "8": [
        ".5,0 .93,0 .93,.45 .07,.45 .07,0 .5,0|.5,.45 1,.45 1,1 0,1 0,.45 .5,.45",
        ".5,0 .93,0 .93,.36 0,.56 0,1 1,1 1,.56 .07,.36 .07,0 .5,0",
        ".5,0 1,0 1,.48 0,.48 0,0 .5,0|.5,.48 1,.48 1,1 0,1 0,.48 .5,.48",
    ],
    "9": SIXES,
    "1": [".5,0 .5,1", ".5,0 .5,1", ".25,.16 .5,0! .5,1+.25,1 .75,1", ".5,0 .5,1+.3,0 .5,0|.3,1 .7,1"],
    "0": [RING],
    "J": [
        ".78,0 .78,1 0,1 0,.68+.52,0 1.04,0",
        ".75,0 .75,1 0,1 0,.72+.4,0 1.1,0",
        ".1,0 .9,0! .9,1 0,1 0,.75",
        ".65,0 .65,1 .1,1 0,.86+.3,0 1,0",
        ".7,0 .7,1 0,1 0,.66 .22,.66+.42,0 1,0",
    ],
    "Q": [
        RING + "|.5,.68 1.12,1.08",
        RING + "|-.16,.68 .4,.62 .8,1.04 1.2,1",
        RING + "|0,.74 .5,.62 .75,1.1 1.15,1.1 1.15,.95",
        RING + "|.45,1 .6,1.17 1.05,1.17",
        RING + "|.55,.74 .62,1.12 .95,1.14",
        RING + "|.45,.72 .85,1 1.25,1",
        RING + "|-.2,.6 .3,.66 .9,.92 1.25,.88",
        RING + "|.7,.86 1.1,1.1",
    ],
    "K": [
        ".14,0 .14,1|.86,0 .14,.62|.42,.38 .88,1+-.06,0 .36,0|-.06,1 .36,1|.62,0 1.06,0|.62,1 1.08,1",
        ".12,0 .12,1|.88,0 .16,.5! .9,1+-.06,0 .32,0|-.06,1 .32,1|.66,0 1.06,0|.66,1 1.08,1",
    ],
    "A": [
        ".1,1 .5,0! .9,1|.22,.7 .78,.7+-.08,1 .32,1|.68,1 1.08,1",
        ".1,1 .42,0! .58,0! .9,1|.2,.72 .8,.72+-.08,1 .3,1|.7,1 1.08,1",
        ".1,1 .5,0! .9,1|.24,.66 .76,.66+-.08,1 .32,1|.68,1 1.08,1|.25,0 .5,0",
    ],
}

# The font files of the Debian packages that docs/camera-training.md names, by their folders.
FONT_FOLDERS = """fonts-go b612 bebas-neue cabin courier-prime dosis inter jura league-spartan linux-libertine play
quattrocento slab urw-base35 yanone-kaffeesatz charis comfortaa crosextra dejavu fonts-century-catalogue
fonts-oldstandard lato liberation open-sans paratype quicksand RobotoTTF routed-gothic""".split()
NOT_UPRIGHT_LATIN = "italic obli thin hairline extralight d050 symbol z003 math _ri _rbi _rzi _k. _i.".split()


@cache
def font_families() -> list[list[Path]]:
    files = sorted(Path("/usr/share/fonts").rglob("*.[ot]tf"))
    upright = [file for file in files if not any(word in file.name.lower() for word in NOT_UPRIGHT_LATIN)]
    families = {folder: [file for file in upright if file.parent.name == folder] for folder in FONT_FOLDERS}
    if missing := [folder for folder, found in families.items() if not found]:
        raise SystemExit(f"These fonts are not installed: {', '.join(missing)}")
    # Slab and book faces are the likest to an index, so they come up more often.
    return [*families.values(), *[families["slab"], families["urw-base35"], families["charis"]] * 3]


def any_font() -> Path:
    return choice(choice(font_families()))


@cache
def lettered(font: Path, text: str) -> Pixels:
    page = Image.new("L", (90 * len(text) + 60, 160))
    ImageDraw.Draw(page).text((30, 15), text, 255, ImageFont.truetype(font, 88))
    return trimmed(np.array(page))


def path_of(stroke: str, width: float, rounding: float, wobble: float) -> Points:
    words = stroke.split()
    points = np.array([word.rstrip("!").split(",") for word in words], float)
    # Equal coordinates move alike, so that uprights stay upright and loops stay closed.
    shifts = {value: gauss(0, wobble) for value in sorted(set(points.flat)) if 0 < value < 1}
    points = np.array([[each + shifts.get(each, 0) for each in point] for point in points]) * (width, HEIGHT)
    parts = [points[:1]]
    for i in range(1, len(points) - 1):
        ends = []
        for other in (i - 1, i + 1):
            side = points[other] - points[i]
            is_shared = 0 < other < len(points) - 1 and "!" not in words[other]
            reach = min(0.5 if is_shared else 1, rounding / (math.hypot(*side) + 1e-6))
            ends.append(tuple(points[i] + side * reach))
        parts.append(points[i : i + 1] if "!" in words[i] else curve(ends[0], tuple(points[i]), ends[1]))
    return np.concatenate([*parts, points[-1:]])


def stroked(figures: list[str], width: float) -> list[Pixels]:
    thick = max(4, round(min(uniform(6, 15), width * 0.42)))
    thin = thick if chance(0.6) else max(3, round(thick * uniform(0.35, 0.9)))
    pen = cv2.getStructuringElement(choice([cv2.MORPH_RECT, cv2.MORPH_ELLIPSE]), (thick, thin))
    rounding, has_serifs = uniform(10, 36), chance(0.65)
    masks = []
    for figure in figures:
        body, _, serifs = choice(STROKES[figure]).partition("+")
        strokes = body.split("|") + (serifs.split("|") if serifs and has_serifs else [])
        mask = np.zeros((HEIGHT + 50, 120), np.uint8)
        paths = [(path_of(stroke, width, rounding, 0.025) + 24).astype(np.int32) for stroke in strokes]
        cv2.polylines(mask, paths, False, (255,))
        mask = trimmed(cv2.dilate(mask, pen))
        masks.append(mask[::-1, ::-1] if figure == "9" else mask)
    return masks


def typeset(figures: list[str]) -> list[Pixels]:
    font = any_font()
    pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (randint(1, 6), randint(1, 5)))
    letters = ["I" if figure == "1" and chance(0.35) else figure for figure in figures]
    masks = [np.pad(lettered(font, letter), 6) for letter in letters]
    return [trimmed(cv2.dilate(mask, pen) if mask.mean() < 95 else mask) for mask in masks]


def rank_glyph(rank: str, height: float) -> Pixels:
    figures = list(rank)
    width = uniform(15, 30) if rank == "10" else uniform(24, 46)
    masks = stroked(figures, width) if chance(0.55) else typeset(figures)
    if rank == "10":
        one, nought = (resized(mask, mask.shape[1] * HEIGHT / mask.shape[0], HEIGHT) for mask in masks)
        masks = [np.hstack([one, np.zeros((HEIGHT, randint(2, 11)), np.uint8), nought])]
    mask = bent(masks[0], uniform(0, 1.4))
    least, most = {"10": (0.55, 1.15), "J": (0.38, 0.72), "A": (0.52, 0.95), "K": (0.52, 0.95)}.get(rank, (0.44, 0.82))
    return resized(mask, height * uniform(least, most), height)
