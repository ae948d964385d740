"""Rolling Seas' options and credit, and the pen signs that its cards show."""

from games.reading import Json
from sheets.marks import Glyph
from sheets.rolling_seas.layout import SYMBOLS
from webapp.overlay import sign_of
from webapp.screens import Screen, Switch


def _art() -> Json:
    """Each sign as the sheet's legend asks for it, in a square ten units wide."""
    glyphs = {str(symbol): glyph for symbol, (_, glyph) in SYMBOLS.items()}
    glyphs |= {"home": Glyph.CIRCLE, "start": Glyph.DOT, "end": Glyph.FRAME}
    return {"signs": {name: sign_of(glyph) for name, glyph in glyphs.items()}}


SCREEN = Screen(
    folder="rolling_seas",
    blurb="Chart a sea, brave its monsters and tell your tales in every port.",
    credit="Rolling Seas is by George Jaros, published by Nuts! Publishing.",
    switches={"ambush": Switch("Ambush cards", "Lie in wait on a neighbour's map. Best left out of a first game.")},
    rulebook="rules",
    proof="voyage",
    art=_art,
)
