"""Cards laid on a table, as a camera sees them."""

import math
from collections import deque
from dataclasses import dataclass
from random import choice, gauss, randint, uniform

import cv2
import numpy as np

import cards
import grounds
from cards import Card, Index
from drawing import Points, chance, spread


class Props:
    """The cards and grounds that scenes are made of. Old faces give way to new, so that none is learnt by heart."""

    def __init__(self, has_false_indices: bool = False) -> None:
        self.has_false_indices = has_false_indices
        self.faces = deque((cards.face(has_false_indices) for _ in range(100)), maxlen=400)
        self.others = [make() for make in (cards.joker, cards.back, cards.back, cards.paper) for _ in range(400)]
        self.grounds = [grounds.ground() for _ in range(700)]

    def new_face(self) -> Card:
        self.faces.append(cards.face(self.has_false_indices))
        return self.faces[-1]

    def any_card(self) -> Card:
        return choice(self.faces) if chance(0.76) else choice(self.others)


@dataclass
class Pose:
    """An index in a scene: its middle, and the vector from its foot to its head."""

    middle: Points
    up: Points

    @property
    def height(self) -> float:
        return math.hypot(*self.up)


@dataclass
class Laid:
    card: Card
    # From the card's pixels to the scene's, both counted from their top left edges.
    matrix: Points
    number: int

    def at(self, *points: tuple[float, float]) -> Points:
        return cv2.perspectiveTransform(np.array([points], np.float64), self.matrix)[0]

    def axis(self) -> Pose:
        height, width = self.card.picture.shape[:2]
        middle, top, foot = self.at((width / 2, height / 2), (width / 2, 0), (width / 2, height))
        return Pose(middle, top - foot)

    def pose(self, index: Index) -> Pose:
        half = index.height / (-2 if index.is_inverted else 2)
        middle, top, foot = self.at((index.x, index.y), (index.x, index.y - half), (index.x, index.y + half))
        return Pose(middle, top - foot)


def shift(x: float, y: float) -> Points:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]])


def turn(angle: float, scale: float = 1) -> Points:
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def any_angle() -> float:
    return uniform(0, math.tau) if chance(0.65) else gauss(randint(0, 3) * math.pi / 2, 0.06)


class Scene:
    """A square picture. Places on its table are in a card's pixels, from the point that the camera looks at."""

    def __init__(self, props: Props, size: int, scale: float) -> None:
        self.size, self.scale = size, scale
        left, top = randint(0, grounds.SIZE - size), randint(0, grounds.SIZE - size)
        self.picture = choice(props.grounds)[top : top + size, left : left + size].copy()
        self.owners = np.zeros((size, size), np.uint8)
        self.laid: list[Laid] = []
        squash = math.sqrt(uniform(0.85, 1) if chance(0.6) else uniform(0.55, 0.9))
        slant = np.array([[1 / squash, 0, 0], [0, squash, 0], [0, (1 - squash) * uniform(0, 0.002), 1]])
        way = any_angle()
        self.view = shift(size / 2, size / 2) @ turn(way, scale) @ slant @ turn(-way)

    def lay(self, card: Card, x: float, y: float, angle: float) -> Laid:
        height, width = card.picture.shape[:2]
        matrix = self.view @ shift(x, y) @ turn(angle) @ shift(-width / 2, -height / 2)
        laid = Laid(card, matrix, len(self.laid) + 1)
        self.laid.append(laid)

        arc = [(9 - 9 * math.cos(a), 9 - 9 * math.sin(a)) for a in (0, 0.5, 1.07, math.pi / 2)]
        upper = arc + [(width - ax, ay) for ax, ay in reversed(arc)]
        outline = ((laid.at(*upper, *[(width - ax, height - ay) for ax, ay in upper]) - 0.5) * 16).astype(np.int32)
        left, top, across, down = cv2.boundingRect(outline // 16)
        right, foot = min(self.size, left + across + 4), min(self.size, top + down + 4)
        left, top = max(0, left - 4), max(0, top - 4)
        if right - left < 2 or foot - top < 2:
            return laid
        place = self.picture[top:foot, left:right]
        mask = np.zeros(place.shape[:2], np.uint8)
        cv2.fillConvexPoly(mask, outline - np.array([left * 16, top * 16], np.int32), (255,), cv2.LINE_AA, 4)

        source, halvings = card.picture, 0
        while self.scale * 2**halvings < 0.6:
            source, halvings = cv2.resize(source, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), halvings + 1
        warp = shift(-left - 0.5, -top - 0.5) @ matrix @ turn(0, 2**halvings) @ shift(0.5, 0.5)
        warped = cv2.warpPerspective(source, warp, mask.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
        share = mask.astype(np.float32) / 255
        shadow = np.minimum(1, cv2.blur(share, (randint(3, 6), randint(3, 6))) * 2) * spread(0.06, 0.55)
        shaded = (place * (1 - shadow)[..., None]).astype(np.uint8)
        place[:] = cv2.blendLinear(cv2.convertScaleAbs(warped, alpha=uniform(0.9, 1)), shaded, share, 1 - share)
        self.owners[top:foot, left:right][mask > 127] = laid.number
        return laid

    def lay_over(self, card: Card, x: float, y: float, angle: float) -> tuple[float, float, float]:
        """Lays a card on the one at that place, in a fan or on a pile, and gives its own place."""
        if chance(0.55):
            across, down, angle_by = uniform(25, 110) * choice([1, 1, -1]), gauss(5, 18), gauss(0.08, 0.14)
        else:
            across, down, angle_by = gauss(0, 90), gauss(0, 110), gauss(0, 0.7)
        x, y, _ = turn(angle) @ (across, down, 0) + (x, y, 0)
        self.lay(card, x, y, angle + angle_by)
        return x, y, angle + angle_by

    def add_stray(self) -> None:
        grounds.stray(self.picture, self.owners, cards.HEIGHT * self.scale)

    def seen(self, laid: Laid, x: float, y: float, width: float, height: float) -> float:
        """The share of a part of a card that is in the picture and not covered."""
        steps = (-0.45, -0.22, 0, 0.22, 0.45)
        points = laid.at(*[(x + i * width, y + j * height) for i in steps for j in steps])
        inside = points[((points >= 0) & (points < self.size)).all(axis=1)].astype(int)
        return float((self.owners[inside[:, 1], inside[:, 0]] == laid.number).sum()) / len(points)

    def seen_of_card(self, laid: Laid) -> float:
        height, width = laid.card.picture.shape[:2]
        return self.seen(laid, width / 2, height / 2, width, height)

    def seen_of_index(self, laid: Laid, index: Index) -> tuple[float, float]:
        """Of its rank, and of its pip."""
        down, share = index.height * (-1 if index.is_inverted else 1), index.rank_share
        rank = self.seen(laid, index.x, index.y - down * (1 - share) / 2, index.width, down * share)
        return rank, self.seen(
            laid, index.x, index.y + down * (share + 0.1) / 2, index.width * 0.8, down * (0.9 - share)
        )
