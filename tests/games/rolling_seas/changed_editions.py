"""Edition files as owners might change them, with every value anywhere within its limits."""

import json
import re
import tomllib
from random import Random

from games.rolling_seas.edition_file import boards, charts, exported

GOODS = ("story", "provisions", "gold", "wind")
SHAPES = (["#"], ["####", "#..#"], ["#", "#", "#", "##"], ["#..#"], ["..", ".#"], ["###", "###"], ["#.", ".#", "#."])
NAMES = ("Ωκεανός", "Żółw 7", "Фрегат", "WWWWWWWWWW", "L'Étoile", "I")


def with_example_map():
    """The export, with the map in its comments switched on."""
    before, example = exported().split("# [maps]\n")
    return f"{before}[maps]\n{re.sub('(?m)^# ', '', example)}"


def toml_of(values):
    def inline(value):
        if isinstance(value, dict):
            return "{ " + ", ".join(f"{json.dumps(key)} = {inline(item)}" for key, item in value.items()) + " }"
        if isinstance(value, list):
            return "[\n" + ",\n".join(map(inline, value)) + "]"
        return json.dumps(value, ensure_ascii=False)

    return "".join(f"{key} = {inline(value)}\n" for key, value in values.items())


def changed_edition(seed):
    rng, values = Random(seed), tomllib.loads(exported())

    def within(low, high):
        return rng.choice((low, high, rng.randint(low, high), rng.randint(low, min(high, low + 3))))

    def reward(kinds, renown=True, fewest=0):
        chosen = rng.sample(GOODS + ("renown",) * renown, rng.randint(fewest, kinds))
        return {good: within(1, 9) for good in chosen}

    columns, rows = rng.choice(((15, 13), (within(*charts.COLUMNS), within(*charts.ROWS))))
    start = reward(4, renown=False) | {"story": within(0, boards.MOST_STARTING_STORIES)}
    count = within(*boards.SHIPS)
    moves, holds = (sorted(within(*limits) for _ in range(count)) for limits in (boards.MOVES, boards.HOLDS))
    values["ships"] = [
        {"name": rng.choice(NAMES), "move": move, "hold": hold}
        | ({"cost": within(*boards.PRICES), "bonus": reward(2)} if number else {})
        for number, (move, hold) in enumerate(zip(moves, holds, strict=True))
    ]
    values["cannons"] = [{"cost": within(*boards.PRICES), "bonus": reward(2)} for _ in range(within(*boards.CANNONS))]
    for enemy in ("monsters", "pirates"):
        first = within(*boards.STRENGTHS)
        values[enemy] = {"start": first, "cap": first + within(1, boards.MOST_ENEMY_BOXES)}
    for good, limits in boards.BOXES.items():
        boxes = within(*limits)
        bonuses = {str(within(start.get(good, 0) + 1, boxes)): reward(2) for _ in range(3)}
        values["tracks"][good] = {"boxes": boxes, "bonuses": bonuses}
    for number, card in enumerate(values["adventures"]):
        card["name"] = rng.choice((card["name"], f"{rng.choice(NAMES)} {number}"))
        if card["kind"] != "ambush":
            card["at"] = f"{chr(64 + within(1, columns))}{within(1, rows)}"
        if card["kind"] in ("monster", "peril", "rocks"):
            card["shape"] = rng.choice((card["shape"], *SHAPES))
        if "passes" in card:
            card["passes"] = rng.choice(("left", "right"))
    del values["adventures"][within(17, 24) :]
    for card in values["smooth_sailing"]:
        card |= {"count": within(3, 10)} | ({"gain": reward(2, renown=False, fewest=1)} if "gain" in card else {})
    values |= {"columns": columns, "rows": rows, "start": start}
    values["exploration"] = [reward(4, renown=False, fewest=1) for _ in range(6)]
    values["monoliths"], values["monolith_ranks"] = ([reward(2) for _ in range(count)] for count in (2, 3))
    if rng.random() < 0.4:
        values["maps"] = {"1": drawn_map(rng, columns, rows)}
    return toml_of(values)


def drawn_map(rng, columns, rows):
    """Places anywhere on a scatter of islets, on the edges and sharing their waters too."""
    sites = [(x, y) for x in range(0, columns, 2) for y in range(0, rows, 2)]
    signs = dict(zip(rng.sample(sites, 24), "P" * 8 + "MMMXXX" + "#" * 10, strict=True))
    return ["".join(signs.get((x, y), ".") for x in range(columns)) for y in range(rows)]
