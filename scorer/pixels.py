"""Names for arrays."""

from typing import Any, TypeAlias

from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[Any]
"""An image of bytes: rows of grey, or of red, green and blue."""
Floats: TypeAlias = NDArray[Any]
