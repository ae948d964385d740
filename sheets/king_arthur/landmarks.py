"""A picture of each of the 20 places, in a square of 100 with the ground at about 72."""

from functools import cache

from sheets.king_arthur import colours as c
from sheets.king_arthur.brush import (
    Picture,
    arch,
    block,
    corners,
    dome,
    flag,
    house,
    mountain,
    oak,
    opening,
    oval,
    palm,
    patch,
    peak,
    pine,
    ripples,
    rock,
    shape,
    ship,
    strokes,
    tent,
    tower,
    turf,
    wall,
)
from sheets.palette import Colour


@cache
def landmark(place: str) -> Picture:
    return _PAINTERS[place]()


def sword_in_stone() -> Picture:
    rays = strokes("M50 8v-5M33 15l-4 -4M67 15l4 -4M27 30h-7M73 30h7M33 43l-5 4M67 43l5 4", c.GOLD, 1.8)
    blade = shape(block(50, 58, 6, 31), c.STEEL) + strokes("M50 30V54", c.SLATE)
    hilt = shape(block(50, 26, 3.6, 11), c.BRICK) + shape(
        "M38 24q12 4 24 0v4q-12 3 -24 0Z" + oval(50, 14, 3, 3), c.GOLD
    )
    return rays + blade + hilt + rock(50, 75, 46, 23) + strokes("M47 53l-3 7l3 4M35 66h5") + rock(24, 77, 11, 7)


def _castle(stone: Colour, roof: Colour, pennant: Colour) -> Picture:
    keep = flag(50, 17, pennant) + tower(50, 62, 15, 29, stone, roof)
    towers = tower(26, 73, 13, 30, stone, roof) + tower(74, 73, 13, 30, stone, roof)
    gate = opening(50, 73, 11, 15) + strokes("M47 60v8M50 58v10M53 60v8M45 64h10", c.STONE, 0.6)
    return keep + wall(50, 73, 40, 23, stone) + towers + gate


def _forest_castle() -> Picture:
    return (
        turf()
        + pine(37, 52, 32)
        + pine(64, 52, 30)
        + _castle(c.STONE, c.NEEDLE, c.GOLD)
        + pine(14, 74, 24)
        + pine(86, 74, 24)
    )


def _red_castle() -> Picture:
    return turf(c.HEATH) + _castle(c.BRICK, c.SLATE, c.GOLD) + rock(15, 76, 12, 8) + rock(85, 76, 10, 6)


def _desert_castle() -> Picture:
    def domed(x: float, y: float, width: float, height: float) -> Picture:
        half, top = width / 2, y - height
        rise = width * 1.1
        onion = f"M{x - half} {top}c-5 -9 {half - 2} -10 {half} {-rise}"
        onion += f"c2 {rise - 10} {half + 5} {rise - 9} {half} {rise}Z"
        return shape(block(x, y, width, height), c.OCHRE) + shape(onion, c.AZURE) + opening(x, y - height * 0.6)

    walls = domed(50, 62, 18, 30) + wall(50, 73, 42, 22, c.OCHRE) + domed(28, 73, 11, 32) + domed(72, 73, 11, 32)
    return turf(c.SAND) + walls + opening(50, 73, 11, 15) + palm(14, 74, 22) + palm(84, 75, 18)


def _cave() -> Picture:
    eyes = patch(oval(45, 62, 2, 1.3) + oval(53, 62, 2, 1.3), c.GOLD)
    return (
        turf()
        + mountain(68, 70, 40, 42)
        + mountain(46, 73, 66, 62)
        + opening(49, 73, 24, 24)
        + eyes
        + pine(17, 75, 22)
        + rock(72, 77, 12, 7)
    )


def _stone_circle() -> Picture:
    def trilith(x: float, y: float, size: float) -> Picture:
        posts = rock(x - size * 0.3, y, size * 0.32, size) + rock(x + size * 0.3, y, size * 0.32, size)
        return posts + shape(block(x, y - size * 0.92, size * 1.05, size * 0.22), c.STONE)

    sun = shape(oval(50, 27, 10, 10), c.GOLD) + patch(oval(50, 66, 43, 15), c.GRASS)
    return (
        sun
        + trilith(27, 62, 19)
        + trilith(73, 62, 19)
        + rock(13, 71, 8, 15)
        + rock(87, 71, 8, 15)
        + trilith(50, 75, 30)
    )


def _burial_mounds() -> Picture:
    door = opening(47, 74, 10, 14) + rock(39, 75, 6, 14) + rock(55, 75, 6, 14) + shape(block(47, 62, 25, 5), c.STONE)
    moon = shape("M70 16a9 9 0 1 0 8 14a8 8 0 0 1 -8 -14Z", c.GOLD)
    behind = rock(30, 42, 7, 16) + shape(dome(30, 64, 42, 25), c.LEAF) + shape(dome(71, 68, 38, 24), c.LEAF)
    return turf() + moon + behind + shape(dome(47, 75, 56, 28), c.GRASS) + door


def _holy_spring() -> Picture:
    fall = shape("M46 38q4 -3 8 0q2 14 4 30h-16q2 -16 4 -30Z", c.WATER) + strokes("M48 44l-1 18M52 42l1 22", c.PLASTER)
    stars = strokes("M50 12v10M45 17h10M64 22v6M61 25h6", c.GOLD, 1.4)
    pool = shape(oval(50, 70, 30, 8), c.WATER)
    return (
        turf()
        + oak(24, 64, 38)
        + rock(50, 66, 36, 37)
        + rock(72, 68, 16, 18)
        + pool
        + fall
        + ripples((30, 71), (60, 72))
        + stars
    )


def _bridge() -> Picture:
    span = shape("M10 72V56Q50 32 90 56V72H70A20 18 0 0 0 30 72Z", c.STONE) + strokes(
        "M10 61Q50 37 90 61M20 66h4M76 65h4M50 49v5M39 51l2 5M61 51l-2 5"
    )
    river = patch(oval(50, 72, 34, 9), c.WATER) + patch(arch(50, 72, 40, 20), c.WATER) + ripples((38, 68), (52, 74))
    gates = flag(20, 36, c.AZURE) + tower(20, 72, 12, 36, c.STONE) + tower(80, 72, 12, 36, c.STONE)
    return turf() + river + span + gates


def _gallows() -> Picture:
    """Long out of use, but for washing."""
    frame = shape(
        block(32, 64, 4, 46) + block(49, 22, 42, 4) + corners((34, 36), (46, 22), (50, 22), (34, 40)), c.TIMBER
    )
    shirt = shape("M56 34h14l6 6l-3 3l-3 -2v13h-14v-13l-3 2l-3 -3Z", c.PLASTER) + strokes("M63 22v8l-7 4M63 30l7 4")
    raven = patch("M40 18l-8 -1l6 -2q3 -5 6 -4l4 1l-3 1q0 5 -5 5Z", c.SHADOW)
    return turf() + frame + shape(dome(48, 75, 70, 15), c.GRASS) + shirt + raven + rock(74, 76, 10, 6)


def _tower() -> Picture:
    top = shape(block(50, 38, 24, 12), c.PLASTER) + shape(peak(50, 26, 30, 22), c.AZURE) + opening(50, 36, 5, 8, c.GOLD)
    shaft = (
        shape(corners((39, 73), (42, 38), (58, 38), (61, 73)), c.STONE)
        + opening(50, 73, 7, 11, c.TIMBER)
        + opening(50, 53)
    )
    return turf() + pine(24, 73, 30) + pine(74, 71, 24) + shaft + top + rock(66, 77, 11, 7)


def _abbey() -> Picture:
    nave = shape(block(60, 73, 44, 20), c.STONE) + shape(corners((38, 53), (38, 40), (78, 40), (84, 53)), c.BRICK)
    windows = sum((opening(x, 68, 5, 11, c.AZURE) for x in (51, 62, 73)), ())
    steeple = (
        tower(32, 73, 18, 40, c.STONE, c.SLATE)
        + strokes("M32 12v-8M29 7h6", weight=1.2)
        + opening(32, 73, 8, 13, c.TIMBER)
    )
    return turf() + oak(17, 72, 22) + nave + windows + steeple


def _ferry() -> Picture:
    river = patch(oval(50, 69, 36, 12), c.WATER) + ripples((24, 73), (46, 77), (66, 74))
    rope = shape(block(14, 70, 3, 32) + block(86, 70, 3, 32), c.TIMBER) + strokes("M14 41Q50 54 86 41")
    boatman = (
        shape(peak(46, 62, 12, 22), c.BRICK) + shape(oval(46, 40, 4, 4), c.OCHRE) + shape(dome(46, 38, 13, 4), c.THATCH)
    )
    boat = shape(block(59, 62, 8, 8), c.THATCH) + shape("M26 59q24 5 48 0l-6 10h-36Z", c.TIMBER) + strokes("M30 64h40")
    return turf() + oak(27, 56, 32) + oak(72, 55, 26) + river + rope + boatman + boat


def _village() -> Picture:
    sails = shape(
        "".join(
            corners((52, 28), (52 + x, 28 + y), (52 + x - y / 3, 28 + y + x / 3))
            for x, y in ((15, 10), (-10, 15), (-15, -10), (10, -15))
        ),
        c.PLASTER,
    )
    mill = shape(corners((43, 64), (47, 30), (57, 30), (61, 64)), c.STONE) + shape(dome(52, 30, 12, 7), c.BRICK) + sails
    return turf() + mill + house(26, 71, 24, 14) + house(75, 70, 22, 13, c.BRICK) + house(51, 77, 22, 12)


def _tournament_ground() -> Picture:
    bunting = strokes("M16 28Q50 40 84 28M16 72V24M84 72V24") + shape(
        "".join(peak(x, y, 6, -7) for x, y in ((24, 30.5), (37, 33), (50, 34), (63, 33), (76, 30.5))), c.GOLD
    )
    tilt = shape("".join(block(x, 78, 2, 8) for x in range(22, 80, 14)) + block(50, 73, 62, 3), c.PLASTER)
    return turf(c.SAND) + bunting + tent(33, 69, 23, c.BRICK) + tent(66, 69, 23, c.AZURE) + tilt


def _ruin() -> Picture:
    walls = shape("M20 73V24h5v4h5v-4h4l3 10l-3 6l5 8l9 2l4 -5l8 6l5 -3V36l6 5l3 -4l6 12V73Z", c.STONE)
    cracks = strokes("M38 73V50M65 73V48M24 60h4M70 62h4M28 48l2 5l-2 3")
    ivy = patch(oval(21, 66, 5, 7) + oval(23, 55, 3, 4) + oval(79, 68, 5, 5), c.LEAF)
    return (
        turf()
        + walls
        + cracks
        + opening(51, 73, 13, 17)
        + opening(27, 42)
        + ivy
        + rock(66, 78, 10, 6)
        + rock(36, 78, 7, 4)
    )


def _harbour() -> Picture:
    sea = patch(oval(50, 70, 43, 11), c.WATER) + ripples((16, 73), (40, 78))
    beacon = shape("M71 33q-3 -6 4 -13q0 5 4 7q2 3 -1 6Z", c.GOLD) + tower(75, 68, 13, 35, c.PLASTER)
    return sea + beacon + shape(block(74, 74, 30, 7), c.STONE) + ship(36, 73, 46)


def _market() -> Picture:
    def stall(x: float, y: float, fill: Colour, wares: Colour) -> Picture:
        awning = sum(
            (shape(f"M{x - 15 + 6 * n} {y - 30}h6v9a3 3 0 0 1 -6 0Z", c.PLASTER if n % 2 else fill) for n in range(5)),
            (),
        )
        goods = shape("".join(oval(x + across, y - 11, 3, 3) for across in (-8, -2, 4, 9)), wares)
        return (
            strokes(f"M{x - 13} {y}v-22M{x + 13} {y}v-22", weight=1.3)
            + goods
            + shape(block(x, y, 28, 9), c.TIMBER)
            + awning
        )

    cross = flag(50, 24, c.GOLD) + tower(50, 64, 10, 29, c.STONE, c.BRICK)
    return turf(c.SAND) + cross + stall(30, 73, c.BRICK, c.LEAF) + stall(70, 74, c.NEEDLE, c.BRICK)


def _inn() -> Picture:
    smoke = strokes("M60 20q-4 -4 0 -7t0 -7", c.SLATE, 1.6) + shape(block(59, 34, 6, 12), c.BRICK)
    sign = (
        strokes("M66 48h18M74 48v3M82 48v3", weight=1.2)
        + shape(block(78, 61, 12, 10), c.NEEDLE)
        + patch(block(78, 59, 4, 6), c.GOLD)
    )
    upstairs = shape("".join(block(x, 57, 5, 5) for x in (33, 57)), c.GOLD)
    return turf() + smoke + house(45, 74, 42, 28, c.BRICK) + upstairs + sign + shape(arch(18, 75, 8, 10), c.TIMBER)


def _encampment() -> Picture:
    def ridge(x: float, y: float, width: float) -> Picture:
        return shape(peak(x, y, width, width * 0.9), c.PLASTER) + patch(peak(x, y, width * 0.28, width * 0.5), c.SHADOW)

    fire = shape("M46 77q-3 -6 3 -12q1 4 4 6q3 3 0 6Z", c.GOLD) + strokes("M42 79l15 -3M43 76l14 3", c.TIMBER, 1.6)
    return turf() + tent(50, 60, 30, c.NEEDLE) + ridge(25, 73, 28) + ridge(75, 73, 28) + fire


_PAINTERS = {
    "forest-castle": _forest_castle,
    "cave": _cave,
    "stone-circle": _stone_circle,
    "burial-mounds": _burial_mounds,
    "red-castle": _red_castle,
    "holy-spring": _holy_spring,
    "bridge": _bridge,
    "stone": lambda: turf() + sword_in_stone(),
    "gallows": _gallows,
    "tower": _tower,
    "abbey": _abbey,
    "ferry": _ferry,
    "village": _village,
    "tournament-ground": _tournament_ground,
    "ruin": _ruin,
    "harbour": _harbour,
    "market": _market,
    "inn": _inn,
    "encampment": _encampment,
    "desert-castle": _desert_castle,
}
