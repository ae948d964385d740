"""A deck, as a game or a user's file describes it, and the canvas that its faces are drawn on."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeAlias

from games.errors import InputError
from sheets.canvas import Canvas
from sheets.cards.imposition import Place
from sheets.cards.options import Size
from sheets.geometry import Box
from sheets.paths import rectangle
from sheets.pdf import PrintDocument

MOST_CARDS = 2000
MOST_SHARP = 20
"""At 300 dpi, so many paintings make a PDF of about 1 MB. More are kept at less, unless it is asked to be sharp."""

Face: TypeAlias = Callable[["CardCanvas", Box, float], None]
"""Draws one side upright, given the cut card's box and the bleed. Whatever runs past the bleed is clipped."""


@dataclass(frozen=True)
class Card:
    name: str
    front: Face
    back: Face | None = None
    count: int = 1
    source: str = ""
    """Where it was written, for messages: `row 7`."""


@dataclass(frozen=True)
class Deck:
    title: str
    size: Size
    cards: tuple[Card, ...]
    notes: tuple[str, ...] = ()
    """What its maker should know of how its file was understood."""
    noun: str = "card"
    paintings: int = 0
    """How many different pictures fill its cards' art."""

    def __post_init__(self) -> None:
        if not self.count:
            raise InputError("There are no cards to print. Add one, with a count of 1 or more.")
        if self.count > MOST_CARDS:
            raise InputError(f"That is {self.count} cards, and a deck may have {MOST_CARDS}. Split it.")

    @property
    def count(self) -> int:
        return sum(card.count for card in self.cards)

    @property
    def tally(self) -> str:
        return f"{self.count} {self.noun}{'' if self.count == 1 else 's'}"

    @property
    def copies(self) -> list[Card]:
        return [card for card in self.cards for _ in range(card.count)]

    @property
    def has_backs(self) -> bool:
        return any(card.back for card in self.cards if card.count)


class CardCanvas(Canvas):
    """A canvas for print alone, which can therefore hold photographs and bookmarks."""

    def __init__(self, page: Box, title: str = "", *, low_ink: bool = False, sharp: bool = True) -> None:
        self.sharp = sharp
        self.pdf = PrintDocument(page, title)
        self._jpegs: dict[Hashable, tuple[str, bytes]] = {}
        super().__init__(page, low_ink=low_ink, document=self.pdf)

    def jpeg(self, key: Hashable, make: Callable[[], bytes], box: Box) -> None:
        """Fills the box. For each key the picture is made and stored once."""
        if key not in self._jpegs:
            self._jpegs[key] = f"picture{len(self._jpegs)}", make()
        self.pdf.add(f"q {box.width:.3f} 0 0 {-box.height:.3f} {box.x:.3f} {box.bottom:.3f} cm")
        self.pdf.add_jpeg(*self._jpegs[key])
        self.pdf.add("Q")

    def face(self, card: Card, face: Face, size: Size, place: Place, bleed_mm: float) -> None:
        """An `InputError` from the face is raised again with the card's name."""
        with (
            self.moved(size.box.centre, place.box.centre, degrees=place.degrees),
            self.clipped(rectangle(size.box.inset(-bleed_mm))),
        ):
            try:
                face(self, size.box, bleed_mm)
            except InputError as error:
                source = f" ({card.source})" if card.source else ""
                raise InputError(f"The card {card.name[:80]!r}{source}: {error}") from None
