"""The rulebook's pictures. Tests hold them to the rules, so that none shows as legal what is not."""

from games.grid import Direction
from games.rolling_seas.edition import Adventure, Kind
from sheets.rolling_seas.scenes import Scene

COVER = Scene(
    "#....oo.....K..## P.>>]o..#M.**...P ##...^^.##.....##",
    route="B2 C2 D2 E2 F2 F1 G1 H1 I1 J1 K2 L2 M2 N3 O2 P2",
    home="A2",
)
START = Scene("#... P... ##..", "B2", home="A2", has_coin=False)

CARD = Adventure("Monsters", Kind.MONSTER, ("###", "#.."), at="B1")
CARD_SHAPE = Scene("ooo o..")
TURNED = Scene("....# oo..# .o... .o...", at="B1")
OFF_LINE = Scene("....# ....# ..ooo ..o..", at="B1")
FLIPPED = Scene("ooo.# ..o.# ..... .....", at="B1")
OVER_ROUTE = Scene("....# .ooo# .o... .....", "E4 D3 C2 C1", at="B1")
PORT_OPEN = Scene("#*.. #P^. #...")
PORT_BLOCKED = Scene("#*.. #P^. #*..")

WITH_THE_WIND = Scene("#.... ..... ....#", "E2 D2 C2 B2", wind=Direction.W)
ROUND_THE_ISLAND = Scene("..... ..#^. .....", "E2 D1 C1 B2", wind=Direction.W)
INTO_THE_WIND = Scene("#.... ..... ....#", "B2 C2", wind=Direction.W)

MONSTERS = Scene(".oo. ..o.", "A1 B1 C1 C2 D2")
PERILS = Scene(".**. ....", "A1 B1 C1 D2")
CURRENT = Scene(".>>] ....", "A2 B1 C1 D1 D2")
PIRATES = Scene(".... ..K.", "A1 B1 C2", crossed="C2", has_coin=False)

EXPLORING = Scene("###.. #..M. P....", "D3 C3 B2", crossed="B1")
IN_PORT = Scene("#.... P.... ##...", "E3 D2 C2 B2", crossed="A2")
A_TURN = Scene("#.... P.oo. ##...", "E2 D2 C2 B2")
HOME_AGAIN = Scene("#.... P.... ##...", "B2 C1 D1 E2 D3 C2 B2", home="A2", is_over=True)
AMBUSH = Scene("......- ...#.A. ..##-.. .......", "A4 A3 B2")

TALE_TOLD = {"story": 8, "told.7": True}
TALES = {"tale.1": 4, "tale.2": 9, "tale.3": 15}
FINAL_STORIES = 20
