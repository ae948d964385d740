"""The rulebook's pictures, which are made of the real pieces."""

from collections.abc import Sequence

from games.king_arthur.dice import counted
from games.king_arthur.edition import Edition
from games.king_arthur.pieces import Card, Item, Livery
from games.king_arthur.realm import CASTLES, PLACES
from sheets.booklet import Drawing
from sheets.canvas import Canvas
from sheets.cards.options import SIZES
from sheets.geometry import Box
from sheets.king_arthur import brush, faces
from sheets.king_arthur import colours as c
from sheets.king_arthur.board import draw_land
from sheets.king_arthur.camera_marks import ACTION_BOARD, Side
from sheets.king_arthur.heraldry import Face, draw_knight
from sheets.king_arthur.landmarks import landmark, sword_in_stone
from sheets.king_arthur.landscape import LAND
from sheets.king_arthur.parts import TILE
from sheets.lettering import Font, Type
from sheets.palette import WHITE
from sheets.paths import circle, rectangle, rounded

_PIPS = {1: (4,), 2: (0, 8), 3: (0, 4, 8), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def draw_cover(canvas: Canvas, box: Box) -> None:
    """Four knights at the Stone, with the castles behind."""
    canvas.draw(rectangle(box), c.WATER.wash(0.55))
    canvas.draw(circle(box.at(0.5, 0.42), box.height * 0.4), c.GOLD.wash(0.3))
    for across, place in ((0.11, CASTLES[0]), (0.89, CASTLES[1])):
        canvas.draw(circle(box.at(across, 2.05), box.height * 1.5), c.WOODLAND)
        canvas.picture(landmark(place), Box.around(box.at(across, 0.42), box.height * 0.72))
    canvas.draw(circle(box.at(0.5, 6.72), box.height * 6), c.MEADOW)
    for across in (0.02, 0.98):
        canvas.picture(brush.oak(50, 90, 60), Box.around(box.at(across, 0.72), box.height * 0.7))
    canvas.picture(sword_in_stone(), Box.around(box.at(0.5, 0.6), box.height * 1.12))
    for across, livery in zip((0.22, 0.33, 0.67, 0.78), Livery, strict=True):
        draw_knight(canvas, Box.around(box.at(across, 0.75), box.height * 0.42), livery)


def draw_map(canvas: Canvas, box: Box) -> None:
    with canvas.moved(LAND.centre, box.centre, min(box.width / LAND.width, box.height / LAND.height)):
        draw_land(canvas, name_pt=21)
        canvas.draw(rectangle(LAND), stroke=c.SEPIA, weight=0.8)


def draw_castles(canvas: Canvas, box: Box) -> None:
    for castle, place in zip(CASTLES, box._replace(width=box.width / 3).repeated(3), strict=True):
        canvas.picture(landmark(castle), place)
        canvas.label(PLACES[castle].name, place.part(0, place.height - 4, place.width, 4), Type(9, Font.TITLE, c.SEPIA))


def cards(rules: Edition) -> Drawing:
    return _row([faces.card_face(card, rules) for card in Card], SIZES["poker"].box)


def equipment(rules: Edition) -> Drawing:
    return _row([faces.item_face(item, rules) for item in Item], TILE.box)


def action_board(side: Side) -> Drawing:
    return _row([faces.action_board(Livery.BLUE, side)], ACTION_BOARD)


def throw(rules: Edition, dice: Sequence[int], has_lance: bool) -> Drawing:
    counts = counted(rules.dice, dice, has_lance)

    def draw(canvas: Canvas, box: Box) -> None:
        places = box._replace(width=box.height).repeated(len(dice), box.height + 1.5)
        for face, die in zip(dice, places, strict=True):
            canvas.draw(rounded(die, 1.4), WHITE, c.SEPIA, 0.3)
            for pip in _PIPS[face]:
                canvas.draw(circle(die.at(0.25 + pip % 3 / 4, 0.25 + pip // 3 / 4), die.width * 0.08), c.SEPIA)
        words = f"{' + '.join(map(str, counts))} = {sum(counts)}, with{'' if has_lance else 'out'} a lance"
        canvas.text(words, (places[-1].right + 3, box.centre[1] + 1.2), Type(10))

    return draw


def _row(pieces: Sequence[Face], size: Box) -> Drawing:
    def draw(canvas: Canvas, box: Box) -> None:
        for piece, place in zip(pieces, box._replace(width=box.width / len(pieces)).repeated(len(pieces)), strict=True):
            with canvas.moved(size.centre, place.centre, min((place.width - 2) / size.width, box.height / size.height)):
                piece(canvas, size, 0)

    return draw
