"""Flat cards. Each comes from a deck that was made up for it alone."""

from dataclasses import dataclass, field
from random import choice, randint, uniform
from typing import Literal

import cv2
import numpy as np

from drawing import Colour, Pixels, any_colour, blank, chance, near, paint, resized
from glyphs import RANKS, any_font, lettered, rank_glyph
from pictures import court, pattern, scribble
from pips import SUITS, pip

HEIGHT = 272
WORDS = (
    "PLAYING CARDS|Made in|No. 808|Casino|POKER|2019|Quality|King's Arms|Ale 4.7|10 PM|Joker|A|Q|J|K|7|96|25|3".split(
        "|"
    )
)


@dataclass
class Index:
    """A rank over a pip. `x` and `y` are the middle of the pair, and `height` is of both together."""

    x: float
    y: float
    height: float
    width: float
    rank_share: float
    is_inverted: bool


@dataclass
class Card:
    picture: Pixels
    side: Literal["face", "back", "paper"]
    rank: int | None = None
    suit: int | None = None
    indices: list[Index] = field(default_factory=list)
    # Corners that look like an index and are none, such as a joker's.
    decoys: list[Index] = field(default_factory=list)


def places(count: int) -> list[tuple[float, float]]:
    """Where the pips go, from -1 to 1 each way."""
    rows = [] if count < 4 else [-1, 1] if count < 6 else [-1, 0, 1] if count < 9 else [-1, -1 / 3, 1 / 3, 1]
    middle = {2: [-1, 1], 3: [-1, 0, 1], 5: [0], 7: [-0.5], 8: [-0.5, 0.5], 9: [0], 10: [-2 / 3, 2 / 3]}
    if count == 8 and chance(0.15):
        return [(x, y) for x in (-1, 1) for y in (-1, -1 / 3, 1 / 3, 1)]
    return [*[(x, y) for x in (-1, 1) for y in rows], *[(0, y) for y in middle.get(count, [])]]


def stock() -> Pixels:
    warmth = uniform(0, 8) if chance(0.7) else uniform(5, 40)
    return blank(round(HEIGHT * uniform(0.63, 0.74)), HEIGHT, (250, 250 - warmth / 3, 250 - warmth))


def ink_of(suit: str) -> Colour:
    if suit in "DC" and chance(0.02):
        return near((30, 70, 180) if suit == "D" else (20, 125, 60), 15)
    if suit in "HD":
        return uniform(165, 245), uniform(10, 60), uniform(15, 65)
    grey = uniform(5, 55)
    return grey, grey, grey + uniform(0, 18)


def print_over(picture: Pixels, art: Pixels) -> None:
    left, top = (picture.shape[1] - art.shape[1]) // 2, (picture.shape[0] - art.shape[0]) // 2
    place = picture[top : top + art.shape[0], left : left + art.shape[1]]
    place[:] = np.minimum(place, art)


def write(picture: Pixels, x: float, y: float, height: float, ink: Colour) -> None:
    word = lettered(any_font(), choice(WORDS))
    paint(picture, resized(word, word.shape[1] * height / word.shape[0], height), x, y, ink)


def both_ends(picture: Pixels, mask: Pixels, x: float, y: float, ink: Colour) -> None:
    paint(picture, mask, x, y, ink)
    paint(picture, mask[::-1, ::-1], picture.shape[1] - x, picture.shape[0] - y, ink)


def stacked(masks: list[Pixels], gap: float) -> Pixels:
    width = max(mask.shape[1] for mask in masks)
    spare = [width - mask.shape[1] for mask in masks]
    rows = [np.pad(mask, ((round(gap), 0), (n // 2, n - n // 2))) for mask, n in zip(masks, spare, strict=True)]
    return np.vstack(rows)[round(gap) :]


def corners(picture: Pixels, mask: Pixels, index: Index, ink: Colour) -> list[Index]:
    """Prints an index in two corners or four, on clear stock."""
    width, paper = picture.shape[1], near(tuple(picture[1, 1]), 0)
    found = []
    for x in [index.x, width - index.x] if chance(0.28) else [index.x]:
        both_ends(picture, np.full(np.add(mask.shape, 4), 255, np.uint8), x, index.y, paper)
        both_ends(picture, mask, x, index.y, ink)
        found.append(Index(x, index.y, index.height, index.width, index.rank_share, False))
        found.append(Index(width - x, HEIGHT - index.y, index.height, index.width, index.rank_share, True))
    return found


def frame(picture: Pixels, left: float, top: float) -> None:
    corner = (round(picture.shape[1] - left), round(HEIGHT - top))
    ink = choice([(30, 50, 130), (20, 20, 20), any_colour()])
    cv2.rectangle(picture, (round(left), round(top)), corner, ink, choice([1, 1, 2]))


def print_court(picture: Pixels, sign: Pixels, margin: float, ink: Colour) -> None:
    width, paper = picture.shape[1], near(tuple(picture[1, 1]), 0)
    left, top = (margin, uniform(14, 42)) if chance(0.75) else (uniform(8, 25), uniform(8, 20))
    print_over(picture, court(round(width - 2 * left), round(HEIGHT - 2 * top)))
    if chance(0.8):
        frame(picture, left, top)
    if chance(0.88):
        sign = resized(sign, *np.multiply(sign.shape[::-1], uniform(0.7, 1)))
        x, y = margin + sign.shape[1] / 2 + uniform(1, 6), top + sign.shape[0] / 2 + uniform(2, 10)
        x = x if chance(0.75) else width - x
        both_ends(picture, cv2.dilate(np.pad(sign, 4), np.ones((7, 7), np.uint8)), x, y, paper)
        both_ends(picture, sign, x, y, ink)


def print_ace(picture: Pixels, sign: Pixels, suit: str, ink: Colour) -> None:
    x, y = picture.shape[1] / 2, HEIGHT / 2
    is_ornate = chance(0.75 if suit == "S" else 0.12)
    sign = resized(sign, *np.multiply(sign.shape[::-1], uniform(1.7, 2.9) if is_ornate else uniform(1, 1.7)))
    paint(picture, sign, x, y, ink)
    if is_ornate:
        height, width = sign.shape
        lace = scribble(width, height, [(0, 0, 0)], randint(5, 50))[..., 0]
        inner = cv2.erode(sign, np.ones((randint(1, 9),) * 2, np.uint8))
        paint(picture, np.minimum(inner, 255 - np.minimum(lace, lace[:, ::-1])), x, y, (245, 245, 240))
        for line in range(randint(0, 3)):
            write(picture, x, y + height / 2 + 12 + line * 15, uniform(6, 13), ink)
        if chance(0.4):
            write(picture, x, y - height / 2 - 12, uniform(8, 18), ink)


def face(has_false_index: bool = False) -> Card:
    """A false index is for the network that must judge a card by its middle alone."""
    rank, suit = choice(RANKS), choice(SUITS)
    picture, ink, is_jumbo = stock(), ink_of(suit), chance(0.27)
    width = picture.shape[1]
    shown_rank, shown_suit = (choice(RANKS), choice(SUITS)) if has_false_index else (rank, suit)

    rank_height = uniform(36, 56) if is_jumbo else uniform(18, 36)
    glyph = rank_glyph(shown_rank, rank_height * (uniform(1, 1.15) if shown_rank == "Q" else 1))
    small_height = rank_height * uniform(0.52, 0.8 if is_jumbo else 1)
    small = resized(pip(shown_suit), small_height * uniform(0.62, 0.9 if shown_suit == "D" else 1.08), small_height)
    mask = stacked([glyph, small], rank_height * uniform(0.04, 0.3))
    x, y = mask.shape[1] / 2 + uniform(2.5, 11), mask.shape[0] / 2 + uniform(5, 18)
    index = Index(x, y, mask.shape[0], mask.shape[1], len(glyph) / len(mask), False)
    margin = min(width * 0.33, x + mask.shape[1] / 2 + uniform(1, 8))

    size = uniform(24, 38) if is_jumbo else uniform(36, 58)
    sign = resized(pip(suit), size * uniform(0.66, 0.85 if suit == "D" else 1), size)
    if is_jumbo and chance(0.55):
        top = uniform(35, 60)
        print_over(picture, blank(round(width - 2 * margin), round(HEIGHT - 2 * top), near((250, 242, 200), 8)))
        frame(picture, margin, top)
    if rank in ("J", "Q", "K"):
        print_court(picture, sign, margin, ink)
    elif rank == "A":
        print_ace(picture, sign, suit, ink)
    else:
        across = max(sign.shape[1] * 0.62, width / 2 - margin - sign.shape[1] / 2 - uniform(-3, 7))
        down = max(size * 1.6, uniform(52, 82) if is_jumbo else uniform(76, 98))
        for column, row in places(int(rank)):
            paint(picture, sign[::-1] if row > 0 else sign, width / 2 + column * across, HEIGHT / 2 + row * down, ink)
    indices = corners(picture, mask, index, ink_of(shown_suit) if has_false_index else ink)
    return Card(picture, "face", RANKS.index(rank), SUITS.index(suit), indices)


def joker() -> Card:
    picture, ink, font = stock(), ink_of(choice("SH")), any_font()
    print_over(picture, court(randint(70, 130), randint(110, 210)))
    size = uniform(11, 24)
    letters = [resized(lettered(font, letter), size * uniform(0.6, 0.9), size) for letter in "JOKER"]
    if chance(0.35):
        star = resized(lettered(font, choice("*$*")), size * 1.1, size * 1.1)
        letters = choice([[star], [rank_glyph("J", size * 1.3), star], [star, *letters]])
    mask = stacked(letters, uniform(1, 5))
    x, top = mask.shape[1] / 2 + uniform(4, 10), uniform(6, 16)
    corners(picture, mask, Index(x, top + len(mask) / 2, 0, 0, 0, False), ink)
    return Card(picture, "face", decoys=[Index(x, top + size * 1.1, size * 2.2, size, 0.5, False)])


def back() -> Card:
    picture, border = stock(), randint(7, 17) if chance(0.75) else 0
    print_over(picture, pattern(picture.shape[1] - 2 * border, HEIGHT - 2 * border))
    if chance(0.25):
        write(picture, picture.shape[1] / 2, HEIGHT / 2, uniform(15, 40), any_colour())
    return Card(picture, "back")


def paper() -> Card:
    """A score sheet, a beer mat, a book or a phone."""
    width, height = randint(130, 380), randint(150, 380)
    picture = blank(width, height, near((240, 240, 235), 6) if chance(0.55) else any_colour())
    ink, size = ink_of(choice("SSH")) if chance(0.7) else any_colour(), uniform(9, 36)
    decoys = []
    for line in range(randint(0, int(height / size / 1.3))):
        for _ in range(randint(1, 2)):
            x, y = uniform(20, width - 20), 20 + line * size * 1.3
            write(picture, x, y, size, ink)
            decoys.append(Index(x, y + size / 2, size * 2, size, 0.5, False))
    return Card(picture, "paper", decoys=decoys)
