"""Where everything is on the chronicle. Once released, a change here is a new layout version.

A crease can pass for a pen stroke, so a page that is folded in half either way is creased through no box.
"""

from collections.abc import Iterable, Iterator

from games.reading import Value
from games.the_king_is_dead.britain import DISCS, FACTIONS, REGIONS
from games.the_king_is_dead.chronicle import SEATS, STRUGGLES, court_field
from games.the_king_is_dead.edition import EDITIONS, PLAYERS, Edition
from sheets.code import SheetCode
from sheets.fields import ChoiceField, Field, Option, TrackField
from sheets.geometry import Box
from sheets.layout import Frame, Layout
from sheets.marks import Glyph

STRUGGLE_BOX_MM, COURT_BOX_MM, SEAT_MM = 10, 8.5, 26.6
MOST_TYPED = 99
"""A typed court may be larger than its track, and is then found to be too big."""
ORDINALS = ("1st", "2nd", "3rd", "4th")
FLAGS = {"emptied": "Out of cards", "plot": "Holds Plot", "crowned": "Winner"}
PLACES = {
    "title": Box(11, 0, 80, 9),
    "subtitle": Box(105, 0, 80, 9),
    "advice": Box(11, 12.5, 120, 10),
    "struggles": Box(11, 26, 174, 6),
    "map": Box(144.5, 34.5, 40.5, 91.5),
    "courts": Box(11, 129.5, 174, 6),
    "endings": Box(11, 244, 149, 11.5),
    "cancelling": Box(11, 257.5, 80, 7),
    **{f"seat.{seat}": Box(11, 137.2 + (seat - 1) * SEAT_MM, 174, 3 * COURT_BOX_MM) for seat in SEATS},
}


def chronicle_layout(code: SheetCode) -> Layout:
    edition, frame = EDITIONS.find(code.edition), Frame(code.paper).box
    places = {name: frame.part(*box) for name, box in PLACES.items()}
    players = _choice("players", "Players", ((n, str(n)) for n in PLAYERS), _square(frame, 155, 12.5, STRUGGLE_BOX_MM))
    courts = (field for seat in SEATS for field in _seat(seat, places[f"seat.{seat}"], edition))
    return Layout(code, (players, *_struggles(frame), *courts), regions=places)


def _struggles(frame: Box) -> Iterator[Field]:
    regions, discs = ([(str(each), each.title()) for each in kinds] for kinds in (REGIONS, DISCS))
    for number in STRUGGLES:
        y = 46 + (number - 1) * STRUGGLE_BOX_MM
        yield _choice(
            f"region.{number}", f"Region of struggle {number}", regions, _square(frame, 18, y, STRUGGLE_BOX_MM)
        )
        yield _choice(
            f"struggle.{number}", f"Result of struggle {number}", discs, _square(frame, 101.5, y, STRUGGLE_BOX_MM)
        )


def _seat(seat: int, band: Box, edition: Edition) -> Iterator[Field]:
    for row, faction in enumerate(FACTIONS):
        boxes = _square(band, 44.5, row * COURT_BOX_MM, COURT_BOX_MM).repeated(edition.largest_court)
        yield TrackField(
            court_field(seat, faction), f"Seat {seat}: {faction.title()} followers", boxes, most=MOST_TYPED
        )
    yield _choice(
        f"last.{seat}",
        f"Seat {seat}: order of last card",
        enumerate(ORDINALS, 1),
        _square(band, 136.5, 3.7, COURT_BOX_MM),
    )
    for column, (name, label) in enumerate(FLAGS.items()):
        box = _square(band, 136.5 + column * 12.75, 16.3, COURT_BOX_MM)
        yield _choice(f"{name}.{seat}", f"Seat {seat}: {label[0].lower()}{label[1:]}", [(True, "Yes")], box)


def _choice(name: str, label: str, values: Iterable[tuple[Value, str]], first: Box) -> ChoiceField:
    """A row of boxes, of which one is circled."""
    boxes = (
        Option(value, words, first._replace(x=first.x + n * first.width)) for n, (value, words) in enumerate(values)
    )
    return ChoiceField(name, label, tuple(boxes), Glyph.RING)


def _square(within: Box, x: float, y: float, side: float) -> Box:
    return within.part(x, y, side, side)
