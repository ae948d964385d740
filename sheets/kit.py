"""What a game prints, and how shared code asks for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import lru_cache
from threading import RLock
from typing import TYPE_CHECKING

from games.errors import InputError, OptionError
from games.registry import find_game, find_piece
from sheets.cards.options import Backs, CardOptions
from sheets.code import SheetCode
from sheets.geometry import Point
from sheets.layout import Layout
from sheets.paper import Paper
from sheets.scene import Scene
from sheets.spread import Leaf

if TYPE_CHECKING:
    from sheets.canvas import Canvas
    from sheets.cards.boards import Board
    from sheets.cards.deck import Deck

_LAYING_OUT = RLock()
"""The reader asks for a new map on two threads at once, and it should be made only once."""


@dataclass(frozen=True)
class PrintOptions:
    players: int = 4
    map: int = 1
    paper: Paper = Paper.A4
    only: tuple[str, ...] = ()
    """The parts to print; none means the contents page and all the usual ones."""
    low_ink: bool = False
    edition: str | None = None
    """Today's, unless one is named."""
    backs: Backs = Backs.LONG_EDGE
    bleed_mm: float = 0
    back_offset_mm: Point = (0, 0)

    @property
    def for_cards(self) -> CardOptions:
        """Raises `OptionError` for a bleed or an offset that is too large."""
        return CardOptions(self.paper, self.backs, self.bleed_mm, self.back_offset_mm, self.low_ink, contents=False)


@dataclass(frozen=True)
class Part:
    """One of three things: finished pages, decks of cards or other pieces to cut out, or a board to tile."""

    title: str
    pdf: Callable[[PrintOptions], bytes] | None = None
    _: KW_ONLY
    decks: "Callable[[PrintOptions], Sequence[Deck]] | None" = None
    board: "Callable[[PrintOptions], Board] | None" = None
    note: str = ""
    """A few words on what it is for, for the contents page and the Print page."""
    usual: bool = True
    """Whether it is printed without being asked for."""
    two_sided: bool = False
    """Whether its pages may share a leaf, as a rulebook's may."""


def _no_sheet(code: SheetCode, low_ink: bool) -> bytes:
    raise InputError(f"{find_game(code.game).title} has no sheet to write on.")


@dataclass(frozen=True)
class Kit:
    parts: Mapping[str, Part]
    """In the order printed."""
    layouts: Mapping[int, Callable[[SheetCode], Layout]] = field(default_factory=dict)
    """By version. The highest is printed today; the rest stay so that older sheets can be read."""
    sheet_pdf: Callable[[SheetCode, bool], bytes] = _no_sheet
    """(code, low ink) to that one page, exactly as it is printed."""
    draw_map: "Callable[[Canvas, Layout], None] | None" = None
    """Draws all that differs between maps, but for the code. With it, the reader has less of a blank page to draw."""
    large_prints: Mapping[int, Callable[[SheetCode], Layout]] = field(default_factory=dict)
    """As `layouts`, with versions of their own, for the same sheet on several pages. `sheet_pdf` prints each page."""
    scene: Callable[[], Scene] | None = None
    """For a game with no layouts, whose pieces are photographed."""


def find_kit(game: str) -> Kit:
    kit: Kit = find_piece(game, "sheets", "kit")
    return kit


def current_code(game: str, map_number: int, paper: Paper, edition: str | None = None) -> SheetCode:
    """The code of the sheet that is printed today, for that edition or else the latest."""
    layout = max(find_kit(game).layouts, default=0)
    return SheetCode(game, layout, edition or find_game(game).editions()[-1], map_number, paper)


def stamped(code: SheetCode, reading: Mapping[str, object]) -> SheetCode:
    """The code of the very copy that the reading is of."""
    stamp = reading.get("stamp")
    return (
        replace(code, stamp=str(stamp)) if stamp and find_kit(code.game).layouts and find_layout(code).stamp else code
    )


def large_print_codes(code: SheetCode, pair: int) -> list[SheetCode]:
    """One for each page of that sheet, as it is printed large today."""
    if not (versions := find_kit(code.game).large_prints):
        raise OptionError(f"{find_game(code.game).title} has no sheet in large print. Leave that option out.")
    whole = replace(code.whole, layout=max(versions))
    return [replace(whole, pair=pair, page=page) for page, _ in enumerate(find_layout(whole).pages, 1)]


def find_scene(game: str) -> Scene | None:
    scene = find_kit(game).scene
    return scene() if scene else None


def find_layout(code: SheetCode) -> Layout:
    """Raises `InputError` for a layout, an edition or a map that this release does not know."""
    with _LAYING_OUT:
        return _layout(code)


@lru_cache(maxsize=16)
def _layout(code: SheetCode) -> Layout:
    kit = find_kit(code.game)
    layouts = {**kit.layouts, **kit.large_prints}
    if code.layout in layouts and code.map in find_game(code.game).maps:
        if not code.page:
            return layouts[code.layout](code)
        if code.page <= len((whole := _layout(code.whole)).pages):
            return replace(Leaf(code.paper, code.page).upright(whole), code=code)
    raise InputError("This sheet was printed by a newer Rollwright. Update this one and try again.")
