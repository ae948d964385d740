"""Where each point of a page is in a picture: a perspective, and a smooth bend on top of it."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from scorer.pixels import Floats, Pixels
from sheets.geometry import Box

LATTICE_MM = 12
"""The bend is known this far apart, which follows the ridge of a 5 mm fold to within about 0.2 mm."""
BEND_REACH_MM = 70
"""How far from a marker its offset from the flat page still says something."""
MESH_MM = 4
"""Perspective is worked out this far apart, and interpolated."""
MOST_EXCESS = 50
SMOOTHING = 0.35
"""The blur, in pixels of the result, that keeps thin lines whole when a picture is sampled more coarsely."""


@dataclass(frozen=True)
class Warp:
    perspective: Floats
    area: Box
    """The part of the page that the lattice covers: whole millimetres, and whole steps."""
    bend: Floats
    """By row and column of the lattice, how far a point moves on the page before the perspective applies."""

    @classmethod
    def through(cls, on_page: Floats, in_picture: Floats, frame: Box) -> "Warp":
        """From the four corners of each of some squares. Blur moves corners, so only centres decide the bend."""
        columns, rows = (int(np.ceil((side + 4) / LATTICE_MM)) for side in (frame.width, frame.height))
        x, y, width, height = Box.around(frame.centre, columns * LATTICE_MM, rows * LATTICE_MM)
        perspective = _perspective(on_page, in_picture)
        flat = cls(perspective, Box(round(x), round(y), width, height), np.zeros((rows + 1, columns + 1, 2)))
        offsets = cv2.perspectiveTransform(in_picture[None], np.linalg.pinv(perspective))[0] - on_page
        centres, shifts = (points.reshape(-1, 4, 2).mean(axis=1) for points in (on_page, offsets))
        weights = np.linalg.solve(_nearness(centres, centres) + 0.01 * np.eye(len(centres)), shifts)
        return flat.bent((_nearness(flat.lattice.reshape(-1, 2), centres) @ weights).reshape(flat.bend.shape))

    def bent(self, bend: Floats) -> "Warp":
        return replace(self, bend=bend)

    def scaled(self, factor: float) -> "Warp":
        """Into a copy of the picture that is so many times larger."""
        offset = (factor - 1) / 2
        return self._moved(np.array([[factor, 0, offset], [0, factor, offset], [0, 0, 1]]))

    @property
    def lattice(self) -> Floats:
        """Its points on the page, by row and column."""
        points: Floats = np.indices(self.bend.shape[:2]).transpose(1, 2, 0)[..., ::-1] * LATTICE_MM + self.area[:2]
        return points

    def __call__(self, on_page: Floats) -> Floats:
        steps = ((on_page - self.area[:2]) / LATTICE_MM).astype(np.float32)[None]
        bend = self.bend.astype(np.float32)
        shifts = cv2.remap(bend, steps[..., 0], steps[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        in_picture: Floats = cv2.perspectiveTransform((on_page + shifts).astype(np.float64), self.perspective)[0]
        return in_picture

    def px_per_mm(self, box: Box) -> float:
        """How finely the picture shows that part of the page."""
        outline = self(np.array(box.corners)).astype(np.float32)
        return float(np.sqrt(cv2.contourArea(outline) / (box.width * box.height)))

    def flatten(self, picture: Pixels, box: Box, px_per_mm: float) -> Pixels:
        """That part of the page, seen from straight above."""
        if (excess := self.px_per_mm(box) / px_per_mm) <= 1.3:
            return self.sample(picture, box, px_per_mm)
        # Only what will be sampled is blurred, as a sheet or its code may be small in the picture.
        outline, last = self(np.array(box.inset(-3).corners)), np.array(picture.shape[1::-1]) - 1
        left, top = np.clip(outline.min(axis=0), 0, last).astype(int)
        right, bottom = np.clip(outline.max(axis=0), 0, last).astype(int) + 1
        reach = 2 * round(2 * SMOOTHING * min(excess, MOST_EXCESS)) + 1
        part = cv2.GaussianBlur(picture[top:bottom, left:right], (reach, reach), SMOOTHING * excess)
        return self._moved(np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]])).sample(part, box, px_per_mm)

    def sample(self, picture: Pixels, box: Box, px_per_mm: float) -> Pixels:
        """As `flatten`, from a picture that is already as smooth as that scale needs."""
        size = int(box.width * px_per_mm + 1e-6), int(box.height * px_per_mm + 1e-6)
        step = max(1, round(MESH_MM * px_per_mm))
        # The mesh overhangs by a step all round, since enlarging does not extrapolate.
        xs, ys = ((np.arange(-1, side // step + 2) + 0.5) * step / px_per_mm for side in size)
        mesh = self(np.stack(np.meshgrid(xs + box.x, ys + box.y), axis=-1).reshape(-1, 2)).astype(np.float32)
        across, down = (
            cv2.resize(part.reshape(len(ys), -1), None, fx=step, fy=step)[step : step + size[1], step : step + size[0]]
            for part in mesh.T.copy()
        )
        return cv2.remap(picture, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)

    def _moved(self, to_other_picture: Floats) -> "Warp":
        return replace(self, perspective=to_other_picture @ self.perspective)


def _perspective(on_page: Floats, in_picture: Floats) -> Floats:
    """One small square cannot show a perspective, only a slant."""
    if (
        np.ptp(on_page, axis=0).max() > 2 * LATTICE_MM
        and (found := cv2.findHomography(on_page, in_picture)[0]) is not None
    ):
        return found
    slant = np.linalg.lstsq(np.hstack([on_page, np.ones((len(on_page), 1))]), in_picture)[0]
    return np.vstack([slant.T, [0, 0, 1]])


def _nearness(points: Floats, anchors: Floats) -> Floats:
    apart = np.linalg.norm(points[:, None] - anchors, axis=-1) / BEND_REACH_MM
    nearness: Floats = (1 + apart) * np.exp(-apart)
    return nearness
