"""The picture on each card."""

from games.chance import Chance
from games.rolling_seas.edition import Adventure, Card, Enemy, Good, Kind
from sheets.rolling_seas.decks.painting import Painting, Prop, Weather, cloud, crag, eddy, figure, gulls, stream

DAY = Weather(0x8FCBE6, 0xF3F3DC, 0x1F7FA0, 0xFFE28A)
DAWN = Weather(0xA9C6DF, 0xFFE0AE, 0x256C8C, 0xFFF4CF)
DUSK = Weather(0xE08A6C, 0xFCE0A0, 0x2A5570, 0xFFF1C2)
EERIE = Weather(0x86B7A4, 0xF1EFBE, 0x17594F, 0xFBF9DC, 1.3)
STORM = Weather(0x6D679A, 0xDAD3E2, 0x33406E, None, 1.8)
MIST = Weather(0xA9A8C2, 0xE2E1EA, 0x66729A, 0xF4F2F4, 0.6)
NIGHT = Weather(0x24365E, 0x8497B8, 0x182C4C, 0xF7F0CE)

HULL, BLACK, FOAM, BRASS = 0x4A2F22, 0x161C26, 0xE4F3F7, 0xF0BC54
GREEN, PURPLE, CORAL, SLATE = 0x14452F, 0x4B2A63, 0xC2492F, 0x34495C


def own(icon: str, x: float, y: float, size: float, colour: int, tilt: float = 0) -> Prop:
    return figure(f"rolling_seas/{icon}", x, y, size, colour, tilt)


def ship(x: float, y: float, size: float, tilt: float = 0) -> Prop:
    return figure("ship", x, y, size, HULL, tilt)


# fmt: off
MONSTERS = {
    "Kraken": Painting(
        EERIE, (), (own("giant-squid", 62, 20, 36, PURPLE), own("suckered-tentacle", 89, 25, 22, PURPLE, -10)),
        (own("suckered-tentacle", 12, 30, 28, PURPLE, 8), ship(33, 32, 19, -12)), orb_at=(36, 11)),
    "Sea Serpent": Painting(
        DUSK, (gulls(74, 9),), (figure("monster", 37, 20, 34, GREEN), own("suckered-tentacle", 12, 29, 17, GREEN, -20)),
        (ship(74, 31, 22, 9),), orb_at=(60, 21)),
    "Sirens": Painting(
        EERIE, (crag(92, 30, 20, 14),), (ship(18, 27, 18, 4),),
        (crag(62, 46, 36, 15), own("mermaid", 61, 19, 31, GREEN)), orb_at=(38, 13)),
    "Leviathan": Painting(
        DAWN, (cloud(84, 9, 24), gulls(8, 9)), (figure("sloop", 85, 30, 11, HULL, 12),),
        (own("whale-tail", 47, 27, 50, SLATE),), orb_at=(16, 23)),
    "Giant Crabs": Painting(
        DAY, (cloud(52, 8, 20),), (ship(50, 26, 19),),
        (crag(22, 48, 44, 15), own("crab", 22, 24, 30, CORAL, -8), own("crab", 80, 32, 27, CORAL, 10)), orb_at=(86, 9)),
    "Shark Shoal": Painting(
        DUSK, (), (figure("sloop", 50, 24, 25, HULL), own("shark-fin", 76, 31, 13, SLATE),
                   own("shark-fin", 30, 31, 11, SLATE)),
        (own("shark-fin", 15, 36, 21, BLACK), own("shark-fin", 87, 37, 18, BLACK)), orb_at=(18, 19)),
}
PERILS = {
    "Whirlpool": Painting(
        STORM, (cloud(16, 7, 36, 0x57507F), cloud(84, 6, 30, 0x57507F)), (), (),
        (eddy(48, 36, 40, 0x1C2450), ship(64, 24, 23, -22))),
    "Squall": Painting(
        STORM, (own("raining", 22, 14, 32, 0x3E3A66, 10), own("raining", 82, 12, 27, 0x4F4A7A, 10)), (),
        (figure("brig", 54, 28, 29, HULL, -15),)),
    "Fog Bank": Painting(
        MIST, (figure("port", 84, 19, 22, 0x7C7CA0),), (figure("ship", 44, 22, 28, 0x55557A),),
        (own("fog", 16, 24, 32, 0xFFFFFF), own("fog", 68, 30, 27, 0xFFFFFF))),
    "Waterspout": Painting(
        STORM, (), (figure("peril", 62, 20, 36, 0x3E3A66), cloud(60, 1, 56, 0x57507F)), (ship(22, 31, 22, 13),)),
    "Thunderhead": Painting(
        STORM, (figure("lightning", 62, 19, 24, 0xFFE066), cloud(50, 4, 52, 0x35315A), cloud(90, 6, 32, 0x4F4A7A)), (),
        (ship(24, 31, 23, -8),)),
    "Rogue Waves": Painting(
        STORM, (), (own("big-wave", 50, 24, 26, 0x55669A),),
        (own("big-wave", 20, 24, 44, 0x26305E), ship(78, 29, 23, 24))),
}
CURRENTS = {
    "Trade Stream": Painting(
        DAY, (cloud(50, 8, 22), gulls(70, 12)), (figure("brig", 76, 28, 14, HULL),), (ship(36, 27, 30),), (stream(40),),
        orb_at=(12, 10)),
    "Tide Race": Painting(
        DAY, (cloud(18, 8, 22),), (own("dolphin", 86, 25, 17, SLATE, 20),),
        (own("dolphin", 60, 27, 26, SLATE, 12), figure("sloop", 25, 29, 26, HULL, 7)), (stream(40),), orb_at=(80, 8)),
    "Long Drift": Painting(
        DAWN, (gulls(12, 11), figure("sloop", 84, 24, 9, HULL)), (), (own("spiral-bottle", 38, 31, 25, 0x1F6B4F, 38),),
        (stream(39),), orb_at=(62, 23)),
    "Eddy": Painting(
        DAY, (cloud(76, 10, 26), gulls(40, 9)), (figure("sloop", 20, 26, 20, HULL, 6),), (),
        (eddy(62, 37, 30, 0x1B5A9E),)),
    "Backwash": Painting(
        DAWN, (crag(12, 30, 36, 24),), (), (),
        (stream(37), own("sea-turtle", 60, 32, 25, 0xA9D18E)), orb_at=(84, 17)),
}
ROCKS = {
    "The Teeth": Painting(
        DUSK, (), (figure("sloop", 50, 26, 19, HULL),), (crag(22, 45, 28, 40), crag(79, 45, 26, 35)), orb_at=(50, 14)),
    "Long Reef": Painting(
        DAY, (ship(80, 22, 14), gulls(40, 9)), (crag(56, 37, 24, 11), crag(76, 38, 20, 8)),
        (own("coral", 30, 27, 21, CORAL), own("coral", 52, 34, 13, 0xE58B6B), crag(28, 46, 50, 13))),
    "Skerries": Painting(
        DAWN, (crag(60, 30, 14, 9), gulls(40, 10)), (figure("port", 80, 14, 17, CORAL), crag(80, 38, 32, 18)),
        (crag(20, 45, 26, 18), crag(44, 45, 16, 11))),
    "Broken Shoal": Painting(
        DUSK, (gulls(70, 9),), (crag(84, 38, 22, 16),),
        (own("ship-wreck", 48, 26, 36, HULL), crag(22, 46, 26, 17), crag(66, 46, 18, 12)), orb_at=(14, 17)),
    "The Anvil": Painting(
        DAWN, (gulls(6, 9),), (ship(18, 27, 16), crag(80, 38, 36, 25)), (crag(58, 46, 52, 42),), orb_at=(34, 20)),
}
AMBUSHES = {
    "Hidden Cove": Painting(
        NIGHT, (), (figure("brig", 68, 25, 22, BLACK),),
        (crag(92, 46, 44, 44, 0x2B2630), crag(48, 46, 24, 22, 0x2B2630), figure("sloop", 16, 33, 17, FOAM)),
        orb_at=(66, 14)),
    "False Colours": Painting(
        DUSK, (), (figure("sloop", 16, 28, 15, HULL),),
        (figure("brig", 55, 26, 36, BLACK), figure("pirate", 86, 14, 17, 0x7A1F14)), orb_at=(32, 19)),
}
CALMS = {
    "Salvage": Painting(
        DAWN, (gulls(56, 8),), (own("ship-wreck", 82, 27, 20, HULL),), (figure("chest", 42, 30, 27, 0x6B4A12, -8),)),
    "Full Nets": Painting(
        DAY, (gulls(62, 8),), (), (figure("ketch", 36, 27, 31, HULL), own("fishing-net", 62, 33, 22, SLATE)),
        orb_at=(10, 10)),
    "Fair Breeze": Painting(
        DAY, (cloud(20, 10, 28), figure("wind", 30, 21, 14, 0x1F6F86)), (), (ship(62, 26, 33, 5),), orb_at=(88, 10)),
    "The Deep Stirs": Painting(
        NIGHT, (figure("sloop", 22, 23, 13, BLACK),), (own("suckered-tentacle", 88, 27, 19, BLACK),), (),
        (own("angler-fish", 56, 33, 25, 0x8FD0B0),)),
    "Black Sails": Painting(
        DUSK, (figure("brig", 14, 23, 12, BLACK),), (figure("brig", 84, 27, 18, BLACK),),
        (figure("ship", 48, 26, 34, BLACK),), orb_at=(68, 17)),
    "Ill Omen": Painting(
        NIGHT, (), (figure("brig", 16, 28, 15, BLACK), figure("monster", 86, 28, 15, BLACK)),
        (crag(52, 47, 34, 18, 0x2B2630), own("raven", 51, 18, 25, BLACK)), orb_at=(52, 14)),
}
# fmt: on

BY_KIND = dict(zip(Kind, (MONSTERS, PERILS, CURRENTS, ROCKS, AMBUSHES), strict=True))
BY_EFFECT: dict[object, str] = {
    (Good.GOLD,): "Salvage",
    (Good.PROVISIONS,): "Full Nets",
    (Enemy.MONSTERS,): "The Deep Stirs",
    (Enemy.PIRATES,): "Black Sails",
}


def painting_of(card: Card) -> Painting:
    """A card of an owner's edition, with a name of its own, borrows the picture of one like it."""
    if isinstance(card, Adventure):
        paintings = BY_KIND[card.kind]
        return paintings.get(card.name) or Chance("painting", card.name).choice(list(paintings.values()))
    effect = card.stronger or tuple(card.gain.goods)[:1]
    like = BY_EFFECT.get(effect, "Ill Omen" if card.stronger else "Fair Breeze")
    return CALMS.get(card.name, CALMS[like])
