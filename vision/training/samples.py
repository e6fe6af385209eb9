"""A picture and its right answers, for each network. The reader must cut its pictures in the same way."""

import math
from random import choice, gauss, randint, uniform

import cv2
import numpy as np

import cards
from drawing import Pixels, Points, chance, spread
from glyphs import RANKS
from light import photographed
from pips import SUITS
from scenes import Props, Scene, any_angle, turn

type Sample = tuple[Pixels, Pixels]

TILE, STRIDE = 192, 8
INDEX_SIZE, INDEX_MARGIN = (40, 56), 1.36
FACE_SIZE, FACE_MARGIN = (56, 80), 1.3
NO_RANK, NO_SUIT = len(RANKS), len(SUITS)
# The face network tells no court card from another, and has them all as jacks.
COURTS = [RANKS.index(rank) for rank in "JQK"]
# The finder's maps. Each of the three "is there one" maps has a weight, as has each group of measurements.
INDEX, FACE, BACK = 0, 1, 2
INDEX_POSE, CARD_POSE, MAPS = slice(3, 10), slice(10, 15), 15
WEIGHTS = slice(MAPS, MAPS + 3)
INDEX_POSE_WEIGHT, CARD_POSE_WEIGHT = MAPS + 3, MAPS + 4

CELLS = (np.stack(np.meshgrid(*[np.arange(TILE // STRIDE)] * 2)) + 0.5) * STRIDE


def cut(picture: Pixels, middle: Points, right: Points, down: Points, size: tuple[int, int]) -> Pixels:
    """`right` and `down` span the whole of what is cut out."""
    steps = np.stack([right / size[0], down / size[1]], axis=1)
    origin = middle - right / 2 - down / 2 + steps.sum(axis=1) / 2 - 0.5
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(picture, np.column_stack([steps, origin]), size, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def right_of(up: Points) -> Points:
    return np.array([-up[1], up[0]])


def mark(maps: Pixels, which: int, middle: Points, reach: float, is_clear: bool) -> tuple[Pixels, Pixels]:
    """Marks the cells near a point, or has them ignored. Gives those cells, and the way from each cell to the point."""
    way = middle[:, None, None] - CELLS
    distance = np.hypot(*way)
    near = (distance < reach) & is_clear
    weight = maps[MAPS + which]
    weight[(distance < reach * 1.7) & (maps[which] == 0)] = 0
    maps[which][near] = weight[near] = 1
    return near, way


def finder_sample(props: Props) -> Sample:
    length = spread(52, 140) if chance(0.62) else spread(120, 300) if chance(0.75) else spread(300, 1000)
    scene = Scene(props, TILE, length / cards.HEIGHT)
    reach = max(90, TILE / scene.scale * 0.46)
    props.new_face()
    for _ in range(randint(1, 6 if length < 110 else 2) if chance(0.96) else 0):
        place = uniform(-reach, reach), uniform(-reach, reach), any_angle()
        scene.lay(props.any_card(), *place)
        while chance(0.3):
            place = scene.lay_over(props.any_card(), *place)
    while chance(0.25):
        scene.add_stray()

    maps = np.zeros((MAPS + 5, *CELLS.shape[1:]), np.float32)
    maps[WEIGHTS] = 1
    for laid in scene.laid:
        axis = laid.axis()
        for index in laid.card.indices:
            pose, seen = laid.pose(index), scene.seen_of_index(laid, index)
            if seen[0] < 0.4 or pose.height > 75:
                continue
            is_clear = seen[0] > 0.75 and seen[1] > 0.4 and 9.5 < pose.height < 54
            near, way = mark(maps, INDEX, pose.middle, max(6, pose.height * 0.22), is_clear)
            up, inward = pose.up / pose.height, (axis.middle - pose.middle) / pose.height
            fixed = [*up, math.log(pose.height / 24), *inward / 2]
            maps[INDEX_POSE][:2, near] = way[:, near] / STRIDE
            maps[INDEX_POSE][2:, near] = np.array(fixed)[:, None]
            maps[INDEX_POSE_WEIGHT][near] = 1
        seen_share = scene.seen_of_card(laid)
        if laid.card.side != "paper" and seen_share > 0.35 and axis.height < 190:
            which = FACE if laid.card.side == "face" else BACK
            near, way = mark(maps, which, axis.middle, axis.height * 0.14, seen_share > 0.75 and axis.height < 140)
            angle = 2 * math.atan2(axis.up[1], axis.up[0])
            maps[CARD_POSE][:2, near] = way[:, near] / STRIDE / 2
            maps[CARD_POSE][2:, near] = np.array([[math.cos(angle)], [math.sin(angle)], [math.log(axis.height / 90)]])
            maps[CARD_POSE_WEIGHT][near] = 1
    return photographed(scene.picture, length * 0.17), maps.astype(np.float16)


def index_sample(props: Props) -> Sample:
    """The answers are the rank, the suit, and how far the cut is from the index: across, up, in angle and in size."""
    kind = uniform(0, 1)
    card = choice(props.others) if kind < 0.05 else props.new_face() if chance(0.34) else choice(props.faces)
    if 0.05 <= kind < 0.1:
        card = choice([each for each in props.faces if each.rank in COURTS])
    width = card.picture.shape[1]
    anywhere = cards.Index(uniform(-15, width + 15), uniform(0, 272), spread(16, 130), 20, 0.5, chance(0.5))
    is_index = kind > 0.17
    index = choice(card.indices if is_index else card.decoys or [anywhere])

    height = spread(11.5, 52)
    scene = Scene(props, round(height * 2.1) + 6, height / index.height)
    angle = any_angle()
    x, y, _ = turn(angle) @ (width / 2 - index.x, len(card.picture) / 2 - index.y, 0)
    if chance(0.35):
        scene.lay(props.any_card(), x + gauss(0, 60), y + gauss(0, 60), gauss(angle, 0.4))
    laid = scene.lay(card, x, y, angle)
    if chance(0.25):
        scene.lay_over(props.any_card(), x, y, angle)
    if chance(0.06):
        scene.add_stray()

    pose, slip = laid.pose(index), 1 if chance(0.7) else 2
    across, up, angle_by, size_by = (gauss(0, each * slip) for each in (0.04, 0.04, 0.09, 0.07))
    is_misaimed = is_index and chance(0.07)
    if is_misaimed and chance(0.5):
        angle_by = choice([math.pi, math.pi, uniform(1.2, 5)])
    elif is_misaimed:
        across, up, angle_by, size_by = gauss(0, 0.25), uniform(-0.8, 0.8), any_angle(), uniform(0.65, 1.1)
    cut_up = (turn(-angle_by, math.exp(-size_by)) @ (*pose.up, 0))[:2]
    middle = pose.middle - right_of(cut_up) * across - cut_up * up
    if not is_index and any(math.dist(laid.pose(each).middle, middle) < height * 0.4 for each in card.indices):
        return index_sample(props)
    span = cut_up * INDEX_MARGIN
    picture = photographed(scene.picture, height)
    crop = cut(picture, middle, right_of(span) * INDEX_SIZE[0] / INDEX_SIZE[1], -span, INDEX_SIZE)
    seen = scene.seen_of_index(laid, index) if is_index and not is_misaimed else (0, 0)
    rank, suit = card.rank if seen[0] > 0.7 else NO_RANK, card.suit if seen[1] > 0.5 else NO_SUIT
    return crop, np.array([rank, suit, across, up, angle_by, size_by], np.float32)


def face_sample(props: Props) -> Sample:
    """The cut is set by one index and the card's middle, with that index at its top left."""
    card, length = props.new_face() if chance(0.4) else choice(props.faces), spread(60, 130)
    scene = Scene(props, round(length * 1.3), length / cards.HEIGHT)
    place = 0.0, 0.0, any_angle()
    if chance(0.3):
        scene.lay(props.any_card(), gauss(0, 80), gauss(0, 80), gauss(place[2], 0.4))
    laid, index = scene.lay(card, *place), choice(card.indices)
    while chance(0.3):
        place = scene.lay_over(props.any_card(), *place)
    if chance(0.15):
        scene.add_stray()
    if scene.seen_of_index(laid, index)[0] < 0.7:
        return face_sample(props)

    pose, slip = laid.pose(index), length * (0.012 if scene.seen_of_card(laid) > 0.85 and chance(0.7) else 0.04)
    middle = laid.axis().middle + (gauss(0, slip), gauss(0, slip))
    up = (turn(gauss(0, 0.05), 1 / pose.height) @ (*pose.up, 0))[:2]
    inward = middle - pose.middle
    right, down = right_of(up) * (inward @ right_of(up)), up * (inward @ up)
    picture = photographed(scene.picture, length * 0.2)
    crop = cut(picture, middle, right * 2 * FACE_MARGIN, down * 2 * FACE_MARGIN, FACE_SIZE)
    return crop, np.array([COURTS[0] if card.rank in COURTS else card.rank, card.suit], np.float32)
