"""Flat pictures in space, painted one over another. Millimetres, with x and y as on the board and z into the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from scorer.pixels import Floats, Pixels
from sheets.geometry import Box

LAMP = np.array([0.35, -0.3, -0.89])


@dataclass(frozen=True, eq=False)
class Facet:
    corners: Floats
    """Of its picture, clockwise from the top left."""
    picture: Pixels
    """RGB, perhaps with opacity."""

    @property
    def normal(self) -> Floats:
        """Out of its front."""
        normal: Floats = np.cross(self.corners[3] - self.corners[0], self.corners[1] - self.corners[0])
        return normal / float(np.linalg.norm(normal))

    def faces(self, eye: Floats) -> bool:
        return bool(self.normal @ (eye - self.corners[0]) > 0)


@dataclass(frozen=True, eq=False)
class Pose:
    """It puts a piece's `pivot` at a place, turned about the upright and then leaning."""

    pivot: Sequence[float]
    at: Sequence[float] | Floats
    turn: float = 0
    height: float = 0
    lean: tuple[float, float] = (0, 0)

    def __call__(self, points: Sequence[Sequence[float]] | Floats, above: float = 0) -> Floats:
        own = np.column_stack([np.array(points) - self.pivot, np.full(len(points), -above)])
        turned = cv2.Rodrigues(np.array([*self.lean, 0.0]))[0] @ cv2.Rodrigues(np.array([0.0, 0, self.turn]))[0]
        placed: Floats = own @ turned.T + (*self.at, -self.height)
        return placed

    def flat(self, box: Box, picture: Pixels, above: float = 0) -> Facet:
        return Facet(self(box.corners, above), picture)

    def walls(self, box: Box, tall: float, pictures: Sequence[Pixels]) -> list[Facet]:
        """Round the box, facing outwards."""
        tops, feet = self(box.corners, tall), self(box.corners)
        return [Facet(np.array([tops[n], tops[n - 1], feet[n - 1], feet[n]]), pictures[n]) for n in range(4)]


def projected(camera: Floats, points: Floats) -> Floats:
    """`camera` is 3 by 4, from space to pixels."""
    seen = points @ camera[:, :3].T + camera[:, 3]
    pixels: Floats = seen[:, :2] / seen[:, 2:]
    return pixels


def eye_of(camera: Floats) -> Floats:
    return np.linalg.solve(camera[:, :3], -camera[:, 3])


def paint(scene: Pixels, camera: Floats, facets: Iterable[Facet]) -> None:
    eye = eye_of(camera)
    for facet in facets:
        if facet.faces(eye):
            _paint(scene, projected(camera, facet.corners), facet.picture, 0.7 + 0.337 * float(facet.normal @ LAMP))


def _paint(scene: Pixels, corners: Floats, picture: Pixels, light: float) -> None:
    (left, top), (right, bottom) = np.clip(
        [corners.min(axis=0) - 1, corners.max(axis=0) + 2], 0, scene.shape[1::-1]
    ).astype(int)
    if right <= left or bottom <= top or cv2.contourArea(corners.astype(np.float32)) < 1:
        return
    sides = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    width, height = np.clip([sides[::2].max(), sides[1::2].max()], 2, picture.shape[1::-1]).astype(int)
    if width * height < picture[..., 0].size / 2:
        picture = cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA)
    if picture.shape[2] == 3:
        picture = cv2.cvtColor(picture, cv2.COLOR_RGB2RGBA)
    own = np.array(Box(-0.5, -0.5, *picture.shape[1::-1]).corners, np.float32)
    matrix = cv2.getPerspectiveTransform(own, (corners - (left, top)).astype(np.float32))
    # With the colours carried on past its edge, and only the opacity cut, no dark fringe shows.
    size = (right - left, bottom - top)
    colours = cv2.warpPerspective(
        cv2.cvtColor(picture, cv2.COLOR_RGBA2RGB), matrix, size, borderMode=cv2.BORDER_REPLICATE
    )
    opacity = cv2.warpPerspective(cv2.extractChannel(picture, 3), matrix, size).astype(np.float32) / 255
    under = scene[top:bottom, left:right]
    under[:] = cv2.blendLinear(cv2.convertScaleAbs(colours, alpha=light), under, opacity, 1 - opacity)
