"""The board's land as SVG, from the same shapes that are printed."""

from functools import cache

from games.king_arthur.realm import PLACES
from sheets.canvas import PICTURE_UNITS, Layer
from sheets.king_arthur.landmarks import landmark
from sheets.king_arthur.landscape import LAND, ground, scenery
from sheets.palette import Colour

WILDS_OPACITY = 0.45
"""On a screen the map is small, and trees at full strength hide the paths."""


@cache
def land_svg() -> str:
    """Without the names, which a page sets in its own type."""
    numbers = {picture: n for n, picture in enumerate(dict.fromkeys(picture for picture, _ in scenery()))}
    pictures = "".join(f'<g id="p{n}">{"".join(map(_path, picture))}</g>' for picture, n in numbers.items())
    places = set(map(landmark, PLACES))
    placed = "".join(
        f'<use xlink:href="#p{numbers[picture]}" opacity="{1 if picture in places else WILDS_OPACITY}" '
        f'transform="translate({box.x:.1f} {box.y:.1f}) scale({box.width / PICTURE_UNITS:.2f})"/>'
        for picture, box in scenery()
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="{" ".join(f"{side:g}" for side in LAND)}" stroke-linejoin="round" stroke-linecap="round">'
        f"<defs>{pictures}</defs>{''.join(map(_path, ground()))}{placed}</svg>"
    )


def _path(layer: Layer) -> str:
    inks = f'fill="{_ink(layer.fill)}" stroke="{_ink(layer.stroke)}" stroke-width="{layer.weight:g}"'
    return f'<path d="{layer.outline}" {inks}/>'


def _ink(colour: Colour | None) -> str:
    return f"#{colour.rgb:06x}" if colour else "none"
