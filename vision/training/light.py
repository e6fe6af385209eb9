"""What a pub's light and a cheap camera do to a scene."""

from random import gauss, randint, uniform

import cv2
import numpy as np

from drawing import Pixels, chance, clouds, noise, spread


def photographed(scene: Pixels, index_height: float) -> Pixels:
    """The blur is kept to what leaves an index of that height just legible."""
    size = len(scene)
    light = 1 + clouds(size, size, 3, 3) * uniform(0, 0.16)
    if chance(0.25):
        edge = np.clip(clouds(size, size, randint(2, 4), randint(2, 4)) * spread(2, 30), 0, 1)
        light *= 1 - edge * uniform(0.15, 0.65)
    warmth = gauss(0.03, 0.11) if chance(0.85) else uniform(0.1, 0.4)
    exposure = uniform(0.7, 1.2) if chance(0.75) else spread(0.18, 1.5)
    tint = np.array([1 + warmth * 0.6, gauss(1, 0.035), 1 - warmth * 1.3]) * exposure
    picture = scene.astype(np.float32)
    if chance(0.3):
        glare = np.clip(clouds(size, size, 3, 3) * uniform(0.1, 0.35) + uniform(0, 0.3), 0, 0.72)
        picture += (255 - picture) * glare[..., None]
    colourful = uniform(0.6, 1.25) if chance(0.96) else uniform(0, 0.4)
    picture = cv2.transform(picture, np.diag(tint) @ (np.eye(3) * colourful + (1 - colourful) / 3))
    picture *= light[..., None]

    if chance(0.65):
        picture = cv2.GaussianBlur(picture, (0, 0), spread(0.3, max(0.5, index_height / 19)))
    if chance(0.12):
        streak = np.zeros((7, 7), np.float32)
        reach = min(3, index_height / 12)
        x, y = round(uniform(-reach, reach)), round(uniform(-reach, reach))
        cv2.line(streak, (3 - x, 3 - y), (3 + x, 3 + y), (1,))
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    if chance(0.4):
        picture += (picture - cv2.GaussianBlur(picture, (0, 0), uniform(0.8, 2))) * uniform(0.3, 1.5)
    if chance(0.7):
        picture += noise(size, size, 3) * spread(1, 9) * min(1, exposure + 0.3)
    taken = np.clip(picture, 0, 255).astype(np.uint8)
    if chance(0.3):
        taken = cv2.LUT(taken, (np.linspace(0, 1, 256) ** spread(0.65, 1.6) * 255).astype(np.uint8))
    if chance(0.2):
        return taken
    _, jpeg = cv2.imencode(".jpg", taken[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, randint(35, 95)])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB))
