"""Slips on the ship board and in the tales. Each is named for the rule that it breaks, and works on any legal sheet."""

from games.chance import Chance
from games.reading import Score
from games.rolling_seas.battle import BATTLE_STORY, Result
from games.rolling_seas.edition import Good
from games.rolling_seas.logbook import AMBUSHES_MET, GAINED, SPENT, TALE_BOXES, Logbook, Tale
from games.rolling_seas.mistakes.slip import Changes, Slip, renown_from
from games.rolling_seas.symbols import Symbol


def tales_grow(log: Logbook, score: Score, chance: Chance) -> Slip:
    """A tale is told without circling its story, so the next is no greater."""
    below_full = log.edition.tracks[Good.STORY].boxes - 1
    tales = log.tales or (Tale(1, 0),)
    earlier = chance.choice(tales[:-1] or tales)
    later = Tale(earlier.number + 1, min(earlier.points, below_full))
    return _retold(log, f"Tale {later.number} is no greater than the one before.", earlier, later)


def tale_above_story(log: Logbook, score: Score, chance: Chance) -> Slip:
    tale = Tale(max(1, len(log.tales)), log.story + chance.between(1, 3))
    return _retold(log, f"Tale {tale.number} tells more stories than were ever circled.", tale)


def tales_in_order(log: Logbook, score: Score, chance: Chance) -> Slip:
    if len(log.tales) == len(TALE_BOXES):
        lost = chance.choice(log.tales[:-1])
        return Slip(f"Tale {lost.number} was never written down.", {lost.field: None}, {"tales": -lost.points})
    last = log.tales[-1] if log.tales else Tale(1, 0)
    return Slip(
        f"The box for tale {last.number} was skipped.", {last.field: None, f"tale.{last.number + 1}": last.points}
    )


def tales_match_ports(log: Logbook, score: Score, chance: Chance) -> Slip:
    if not log.tales:
        return Slip("The home port was crossed off, but its tale was not written.", {f"crossed.{log.home}": True})
    last = log.tales[-1]
    if last.number < TALE_BOXES[-1] and last.points + 1 < log.story:
        again = Tale(last.number + 1, chance.between(last.points + 1, log.story - 1))
        return _retold(log, f"Tale {again.number} was told in a port that had already heard one.", again)
    port = chance.choice(log.ports_crossed)
    return Slip(f"The port at {port} heard a tale but was not crossed off.", {f"crossed.{port}": None})


def _retold(log: Logbook, message: str, *tales: Tale) -> Slip:
    before = dict(log.tales)
    added = sum(tale.points - before.get(tale.number, 0) for tale in tales)
    return Slip(message, {tale.field: tale.points for tale in tales}, {"tales": added})


def monoliths_match(log: Logbook, score: Score, chance: Chance) -> Slip:
    if explored := [monolith for monolith in log.chart.monoliths if monolith in log.crossed]:
        monolith = chance.choice(explored)
        return Slip(f"The monolith at {monolith} was explored but not crossed off.", {f"crossed.{monolith}": None})
    renown = log.edition.monoliths[0].renown
    return Slip("A monolith box was marked, with no monolith explored.", {"monolith.marks": 1}, {"renown": renown})


def ambush_not_met(log: Logbook, score: Score, chance: Chance) -> Slip:
    entered = [square for square in log.drawn(Symbol.AMBUSH, Symbol.SHOT) if square in log.visited]
    changes: Changes = {AMBUSHES_MET[0]: log.battles.get(AMBUSHES_MET[0], chance.choice(list(Result))).value}
    changes |= {f"symbol.{square}": None for square in entered}
    return Slip("A battle was ticked for an ambush that the route never enters.", changes)


def overspent(log: Logbook, score: Score, chance: Chance) -> Slip:
    tracks = log.edition.tracks
    good = chance.choice([good for good in SPENT if log.gained[good] < tracks[good].boxes] or list(SPENT))
    gained = min(log.gained[good], tracks[good].boxes - 1)
    changes: Changes = {SPENT[good]: gained + 1, GAINED[good]: gained or None}
    return Slip(f"More {good} was spent than gained.", changes, {"renown": renown_from(log, good, gained)})


def hold_overfull(log: Logbook, score: Score, chance: Chance) -> Slip:
    held = log.edition.ships[log.ship].hold + chance.between(1, 2)
    gained = max(log.gained[Good.PROVISIONS], held)
    changes: Changes = {"provisions.spent": gained - held or None, "provisions.gained": gained}
    renown = renown_from(log, Good.PROVISIONS, gained)
    return Slip("The provisions were not crossed down to what the hold takes.", changes, {"renown": renown})


def upgrades_unpaid(log: Logbook, score: Score, chance: Chance) -> Slip:
    """The ships alone cost more than all the gold that is crossed off."""
    ships = log.edition.ships
    ship = min(log.ship + 1, len(ships) - 1)
    paid = min(log.spent[Good.GOLD], sum(upgrade.cost for upgrade in ships[1 : ship + 1]) - 1)
    renown = ships[ship].bonus.renown if ship > log.ship else 0
    changes: Changes = {"ship": ship, "gold.spent": paid or None}
    return Slip(f"The {ships[ship].name} was taken without paying in full.", changes, {"renown": renown})


def gains_too_few(log: Logbook, score: Score, chance: Chance) -> Slip:
    """Less wind is circled than the blue boxes of the tracks gave."""
    tracks = log.edition.tracks
    first_blue = min(box for box, reward in tracks[Good.GOLD].bonuses.items() if reward.wind)
    gained = {**log.gained, Good.GOLD: max(log.gained[Good.GOLD], first_blue)}
    owed = sum(reward.wind for good in Good for box, reward in tracks[good].bonuses.items() if box <= gained[good])
    wind = min(owed, tracks[Good.WIND].boxes) - 1
    changes: Changes = {
        "wind.gained": wind or None,
        "wind.spent": min(wind, log.spent[Good.WIND]) or None,
        "gold.gained": gained[Good.GOLD],
    }
    renown = renown_from(log, Good.WIND, wind) + renown_from(log, Good.GOLD, gained[Good.GOLD])
    return Slip("The wind from a blue box was never circled.", changes, {"renown": renown})


def gains_too_many(log: Logbook, score: Score, chance: Chance) -> Slip:
    """More stories are circled than the voyage could give. On a crowded track, marks were forgotten instead."""
    causes = _story_causes(log)
    most = sum(causes.values()) + _stories_otherwise(log)
    forgotten: Changes = {}
    for field in chance.shuffled(causes):
        if most >= log.edition.tracks[Good.STORY].boxes:
            forgotten[field] = None
            most -= causes[field]
    story = max(log.story, most + 1)
    points = {"story": story - log.story, "renown": renown_from(log, Good.STORY, story)}
    return Slip("More stories were circled than the sheet can explain.", {"story": story} | forgotten, points)


def _story_causes(log: Logbook) -> dict[str, int]:
    """Marks that a player might forget, with the most stories that each can stand for."""
    best_roll = max(reward.story for reward in log.edition.exploration)
    worth = {Symbol.MONSTER: 2, Symbol.PERIL: 1}
    met = {f"symbol.{square}": worth[sign] for square, sign in log.encounters.items() if sign in worth}
    return met | {f"crossed.{land}": best_roll for land in log.explored if land not in log.chart.monoliths}


def _stories_otherwise(log: Logbook) -> int:
    """A generous count of every other source."""
    best_roll = max(reward.story for reward in log.edition.exploration)
    return (
        log.edition.start.story
        + sum(card.count * card.gain.story for card in log.edition.smooth_sailing)
        + sum(reward.story for _, reward in log.bonuses)
        + sum(BATTLE_STORY[result] for result in log.battles.values())
        + sum(not log.visited.isdisjoint(current) for current in log.currents)
        + best_roll * len(log.crossed.intersection(log.chart.monoliths))
        + (2 + best_roll) * len(log.pirates_beaten)
        + len(log.tales)
    )
