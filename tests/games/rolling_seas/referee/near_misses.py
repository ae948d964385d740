"""Sheets that are a mark or two away from another."""

from games.chance import Chance
from games.grid import Leg, Square
from games.rolling_seas.battle import Result
from games.rolling_seas.symbols import Symbol
from tests.games.rolling_seas.referee.oracle import COUNTS, SmallGame


def near_miss(sheet: dict, game: SmallGame, chance: Chance) -> dict:
    altered = sheet
    while altered == sheet:
        for _ in range(chance.between(1, 2)):
            changes = chance.choice(ALTERATIONS)(altered, game, chance)
            altered = {name: value for name, value in (altered | changes).items() if value is not None}
    return altered


def _named(sheet, prefix):
    return [name for name in sheet if name.startswith(prefix)]


def _route(sheet):
    return sorted({Square.parse(sheet["start"]), *(at for leg in _named(sheet, "leg.") for at in Leg.parse(leg[4:]))})


def _step_from(square, game, chance):
    return chance.choice([other for other in sorted(game.chart.sea) if other.touches(square)])


def leg(sheet, game, chance):
    here = chance.choice(_route(sheet))
    name = f"leg.{Leg.between(here, _step_from(here, game, chance))}"
    return {name: None if name in sheet else True}


def longer_leg(sheet, game, chance):
    end = Square.parse(sheet["end"])
    onward = _step_from(end, game, chance)
    return {f"leg.{Leg.between(end, onward)}": True, "end": str(onward)}


def place(sheet, game, chance):
    name = chance.choice(("end", "end", "start", "home"))
    return {name: str(chance.choice(game.chart.ports if name == "home" else _route(sheet)))}


def cross(sheet, game, chance):
    name = f"crossed.{chance.choice([*sorted(game.chart.land), *game.chart.pirates])}"
    return {name: None if name in sheet else True}


def count(sheet, game, chance):
    """Within what the sheet has boxes for, and no less than is printed."""
    edition, name = game.draws.edition, chance.choice(COUNTS + COUNTS[:7])
    thing, _, how = name.partition(".")
    boxes = {"ship": len(edition.ships) - 1, "cannons": len(edition.cannons), "monolith": len(edition.monoliths)}
    boxes |= {good: track.boxes for good, track in edition.tracks.items()}
    most = boxes.get(thing) or edition.strength(thing).cap - edition.strength(thing).start
    least = edition.start.goods.get(thing, 0) if how != "spent" else 0
    return {name: max(least, min(most, sheet.get(name, 0) + chance.choice((-1, 1)))) or None}


def tale(sheet, game, chance):
    name = chance.choice(_named(sheet, "tale.") or ["tale.1"])
    return {name: max(0, sheet.get(name, 0) + chance.choice((-1, 1, 2)))}


def rank(sheet, game, chance):
    """With the other rank's rewards, or the totals alone would give it away."""
    ranks, old, new = game.draws.edition.monolith_ranks, sheet.get("monolith.rank"), chance.between(1, 3)
    if not old:
        return {}
    story, gold = ranks[new - 1].story - ranks[old - 1].story, ranks[new - 1].gold - ranks[old - 1].gold
    tracks = game.draws.edition.tracks
    return {
        "monolith.rank": new,
        "story": max(1, min(tracks["story"].boxes, sheet["story"] + story)),
        "gold.gained": max(game.draws.edition.start.gold, 1, min(tracks["gold"].boxes, sheet["gold.gained"] + gold)),
    }


def symbol(sheet, game, chance):
    name = chance.choice([*_named(sheet, "symbol."), f"symbol.{chance.choice(sorted(game.chart.sea))}"])
    return {name: chance.choice([None, *(sign.value for sign in Symbol)])}


def moved_symbol(sheet, game, chance):
    if not (drawn := _named(sheet, "symbol.")):
        return {}
    old, new = chance.choice(drawn), f"symbol.{chance.choice(sorted(game.chart.sea))}"
    return {old: sheet.get(new), new: sheet[old]}


def tick(sheet, game, chance):
    if not game.draws.ambush:
        return {}
    name = f"ambush.{chance.choice(('laid', 'met'))}.{chance.between(1, 2)}"
    return {name: chance.choice([None, *(result.value for result in Result)])}


ALTERATIONS = (leg, longer_leg, place, cross, count, count, count, tale, rank, symbol, moved_symbol, moved_symbol, tick)
