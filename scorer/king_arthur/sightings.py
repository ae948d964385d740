"""One thing that was seen on the table, and what else it may be."""

from dataclasses import dataclass

from games.reading import Value
from scorer.pixels import Floats


@dataclass(frozen=True, eq=False)
class Sighting:
    field: str
    guesses: tuple[Value | None, ...]
    """The best first. With more than one, a person is asked. `None` is "nothing there"."""
    outline: Floats
    """Points round it, in the picture."""
