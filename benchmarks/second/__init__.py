"""A second pen and camera, for measuring the reader and never for training it.

It knows a sheet only by its `blank.pdf` and `pen.json`, and shares no code with the simulator, the training or the
reader. Do not tune it against the reader's results: it is worth only as much as it is independent.

Positions on paper are complex numbers, x + yj, in millimetres from the page's top left.
"""

from .rows import ROWS
from .studio import Studio

__all__ = ["ROWS", "Studio"]
