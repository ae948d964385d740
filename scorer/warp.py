"""Where each point of a page is in a picture: a perspective, and a smooth bend on top of it."""

from dataclasses import dataclass

import cv2
import numpy as np

from scorer.pixels import Floats, Pixels
from sheets.geometry import Box

MESH_MM = 4
"""The bend is smooth, so it is worked out this far apart and interpolated."""
SPLINE_UNIT_MM = 100
SMOOTHING = 0.35
"""The blur, in pixels of the result, that keeps thin lines whole when a picture is sampled more coarsely."""


@dataclass(frozen=True)
class Warp:
    perspective: Floats
    anchors: Floats
    weights: Floats
    """Of a thin-plate spline through the anchors, which shifts a point on the page before the perspective applies."""

    @classmethod
    def through(cls, on_page: Floats, in_picture: Floats, stiffness: float | Floats) -> "Warp":
        """A stiffer spline passes less closely through its points. Each point may have its own stiffness."""
        perspective = cv2.findHomography(on_page, in_picture)[0]
        shifts = cv2.perspectiveTransform(in_picture[None], np.linalg.inv(perspective))[0] - on_page
        count = len(on_page)
        system = np.zeros((count + 3, count + 3))
        system[:count] = _basis(on_page, on_page)
        system[count:, :count] = system[:count, count:].T
        system[:count, :count] += np.eye(count) * stiffness
        return cls(perspective, on_page, np.linalg.solve(system, np.vstack([shifts, np.zeros((3, 2))])))

    def __call__(self, on_page: Floats) -> Floats:
        shifted = on_page + _basis(on_page, self.anchors) @ self.weights
        in_picture: Floats = cv2.perspectiveTransform(shifted[None], self.perspective)[0]
        return in_picture

    def px_per_mm(self, box: Box) -> float:
        """How finely the picture shows that part of the page."""
        return float(
            np.sqrt(cv2.contourArea(self(np.array(box.corners)).astype(np.float32)) / (box.width * box.height))
        )

    def flatten(self, picture: Pixels, box: Box, px_per_mm: float) -> Pixels:
        """That part of the page, seen from straight above."""
        if (excess := self.px_per_mm(box) / px_per_mm) > 1.3:
            picture = cv2.GaussianBlur(picture, (0, 0), SMOOTHING * excess)
        return self.sample(picture, box, px_per_mm)

    def sample(self, picture: Pixels, box: Box, px_per_mm: float) -> Pixels:
        """As `flatten`, from a picture that is already as smooth as that scale needs."""
        size = int(box.width * px_per_mm), int(box.height * px_per_mm)
        step = round(MESH_MM * px_per_mm)
        # The mesh overhangs by a step all round, since enlarging does not extrapolate.
        xs, ys = ((np.arange(-1, side // step + 2) + 0.5) * step / px_per_mm for side in size)
        mesh = self(np.stack(np.meshgrid(xs + box.x, ys + box.y), axis=-1).reshape(-1, 2)).astype(np.float32)
        where = cv2.resize(mesh.reshape(len(ys), len(xs), 2), None, fx=step, fy=step)
        across, down = cv2.split(where[step : step + size[1], step : step + size[0]])
        return cv2.remap(picture, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


def _basis(points: Floats, anchors: Floats) -> Floats:
    points, anchors = points / SPLINE_UNIT_MM, anchors / SPLINE_UNIT_MM
    squared = np.maximum((points**2).sum(1)[:, None] + (anchors**2).sum(1) - 2 * points @ anchors.T, 1e-12)
    return np.hstack([squared * np.log(squared) / 2, np.ones((len(points), 1)), points])
