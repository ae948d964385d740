"""The files that a phone's camera and a messenger app write."""

import cv2
import numpy as np
from PIL import ExifTags, Image

MESSENGER_PX = 1600
UPRIGHT = 6
"""The EXIF orientation of a phone held upright. Held flat over a table, a phone guesses, and may pick any of these."""
TURNS = {1: None, 3: cv2.ROTATE_180, 6: cv2.ROTATE_90_CLOCKWISE, 8: cv2.ROTATE_90_COUNTERCLOCKWISE}


def from_camera(picture: np.ndarray, orientation: int, rng: np.random.Generator) -> bytes:
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Model] = "Simulated phone"
    segment = exif.tobytes()
    jpeg = _jpeg(picture, rng.integers(86, 96))
    return jpeg[:2] + b"\xff\xe1" + (len(segment) + 2).to_bytes(2, "big") + segment + jpeg[2:]


def from_messenger(picture: np.ndarray, orientation: int, rng: np.random.Generator) -> bytes:
    """The camera's JPEG, shrunk, turned, stripped of its EXIF and compressed again."""
    picture = cv2.imdecode(np.frombuffer(_jpeg(picture, 93), np.uint8), cv2.IMREAD_COLOR)
    scale = MESSENGER_PX / max(picture.shape)
    picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if (turn := TURNS[orientation]) is not None:
        picture = cv2.rotate(picture, turn)
    return _jpeg(picture, rng.integers(62, 84), progressive=rng.random() < 0.5)


def _jpeg(picture: np.ndarray, quality: int, progressive: bool = False) -> bytes:
    options = [cv2.IMWRITE_JPEG_QUALITY, int(quality), cv2.IMWRITE_JPEG_PROGRESSIVE, int(progressive)]
    return cv2.imencode(".jpg", picture, options)[1].tobytes()
