"""Slips on the ship board that only a search for the voyage shows. Each docstring says why no game could leave it."""

from dataclasses import replace
from heapq import heappop, heappush

from games.chance import Chance
from games.grid import Square
from games.rolling_seas.battle import BATTLE_STORY, Result
from games.rolling_seas.edition import Enemy, Good, Kind
from games.rolling_seas.logbook import AMBUSHES_LAID, Logbook, Tale
from games.rolling_seas.mistakes.slip import detour
from games.rolling_seas.mistakes.spoiling import Spoilt, Ways, circled, crossed_off, sailed, tally_of
from games.rolling_seas.prices import CANNON_PROVISIONS, CURRENT_STORY, FIGHT_PROVISIONS, FIGHT_REWARDS, PERIL_STORY
from games.rolling_seas.symbols import Symbol

MOST_MISCOUNTED = 12


def fight_unpaid(log: Logbook, chance: Chance) -> Ways:
    """An enemy never grows weaker, so a ship with fewer cannons than it starts with pays for every fight."""
    fights = {
        Enemy.MONSTERS: sum(sign is Symbol.MONSTER for sign in log.encounters.values()),
        Enemy.PIRATES: len(log.pirates_beaten),
    }
    for cannons in reversed(range(log.cannons + 1)):
        outgunned = [enemy for enemy in Enemy if cannons < log.edition.strength(enemy).start]
        if price := sum(FIGHT_PROVISIONS[enemy] * fights[enemy] for enemy in outgunned):
            spent = min(log.spent[Good.PROVISIONS], price - 1)
            gained = min(log.gained[Good.PROVISIONS], spent + log.edition.ships[log.ship].hold)
            unarmed = crossed_off(
                circled(replace(log, cannons=cannons), Good.PROVISIONS, gained), Good.PROVISIONS, spent
            )
            yield Spoilt("Enemies were beaten with neither the cannons nor the provisions.", unarmed)


def dice_unexplained(log: Logbook, chance: Chance) -> Ways:
    """No exploration reward gives more stories than gold, and this sheet needs the dice to have done so."""
    tracks = log.edition.tracks
    if any(row.story > row.gold for row in log.edition.exploration):
        return
    for size in range(1, MOST_MISCOUNTED + 1):
        for more in chance.shuffled(range(size + 1)):
            story, gold = log.story + more, log.gained[Good.GOLD] - (size - more)
            if story <= tracks[Good.STORY].boxes and log.spent[Good.GOLD] <= gold < tracks[Good.GOLD].boxes:
                miscounted = circled(circled(log, Good.STORY, story), Good.GOLD, gold)
                if story - _most_stories_without_dice(miscounted) > gold - _least_gold_without_dice(miscounted):
                    yield Spoilt("Exploring was written down with more stories than gold.", miscounted)


def _most_stories_without_dice(log: Logbook) -> int:
    battles = sum(BATTLE_STORY[result] for result in log.battles.values())
    battles += BATTLE_STORY[Result.WON] * _ambushes_unsprung(log)
    return _given(log, Good.STORY) + sum(_stories_at(log).values()) + len(log.tales) + battles


def _least_gold_without_dice(log: Logbook) -> int:
    return _given(log, Good.GOLD) + FIGHT_REWARDS[Enemy.PIRATES].gold * len(log.pirates_beaten)


def spending_unexplained(log: Logbook, chance: Chance) -> Ways:
    """The gold that is crossed off leaves none for a refill, and nothing else could have given so many provisions."""
    edition, (_, best) = log.edition, tally_of(log).luck[Good.PROVISIONS]
    monoliths = len(log.crossed.intersection(log.chart.monoliths))
    wins = sum(result is Result.WON for result in log.battles.values()) + _ambushes_unsprung(log)
    most = (
        _given(log, Good.PROVISIONS)
        + best.exploring(len(log.explored) - monoliths, monoliths)
        + max((row.provisions for row in edition.exploration[: log.cannons]), default=0) * len(log.pirates_beaten)
        + edition.ships[log.ship].hold * wins
    )
    gained = max(log.gained[Good.PROVISIONS], most + 1)
    spent = gained - log.held(Good.PROVISIONS)
    bought = max(0, log.cannons - spent // CANNON_PROVISIONS) if log.explored else log.cannons
    price = sum(ship.cost for ship in edition.ships[1 : log.ship + 1])
    price += sum(sorted(cannon.cost for cannon in edition.cannons[: log.cannons])[:bought])
    if gained <= edition.tracks[Good.PROVISIONS].boxes:
        refilled = crossed_off(circled(log, Good.PROVISIONS, gained), Good.PROVISIONS, spent)
        yield Spoilt("The hold was refilled without crossing off the gold.", crossed_off(refilled, Good.GOLD, price))


def tale_wrong(log: Logbook, chance: Chance) -> Ways:
    """By its nth tale a ship has told the others, and has had the adventures on the way to the nth nearest port."""
    stories = _fewest_stories_to(log)
    ports = sorted(min(stories[at] for at in log.chart.sea_beside(port) if at in stories) for port in log.ports_crossed)
    lowered = [
        [Tale(n, min(points, on_the_way - 1 + n - 1) if n <= number else points) for n, points in log.tales]
        for number, on_the_way in enumerate(ports, 1)
        if on_the_way
    ]
    for tales in sorted(lowered, key=lambda tales: -sum(tale.points for tale in tales)):
        yield Spoilt("A tale left out stories from the way to its port.", replace(log, tales=tuple(tales)))


def monolith_rank(log: Logbook, chance: Chance) -> Ways:
    """With two players, nobody comes third. A player who lacks a monolith sails out to it."""
    edition, players = log.edition, tally_of(log).draws.players
    if not 1 < players < len(edition.monolith_ranks):
        return
    late = replace(log, monolith_marks=len(edition.monoliths), monolith_rank=players + 1)
    for monolith in log.chart.monoliths:
        way = detour(late, set(log.chart.sea_beside(monolith)).difference(log.chart.pirates))
        late = replace(sailed(late, way), crossed=late.crossed | {monolith})
    story = log.story + late.bonus_total.story - log.bonus_total.story
    gold = log.gained[Good.GOLD] + late.bonus_total.gold - log.bonus_total.gold
    story, gold = max(story, log.story), max(gold, log.gained[Good.GOLD])
    if story <= edition.tracks[Good.STORY].boxes and gold <= edition.tracks[Good.GOLD].boxes:
        rewarded = circled(circled(late, Good.STORY, story), Good.GOLD, gold)
        yield Spoilt("The third monolith was marked as found later than every player's.", rewarded)
    yield Spoilt("The third monolith was marked as found later than every player's.", late)


def _given(log: Logbook, good: Good) -> int:
    """At the start, by the cards and by bonus boxes."""
    worst, _ = tally_of(log).luck[good]
    return log.edition.start.goods.get(good, 0) + worst.cards + log.bonus_total.goods.get(good, 0)


def _ambushes_unsprung(log: Logbook) -> int:
    """Each might stand for a battle that was fought and not ticked."""
    return len(tally_of(log).adventures[Kind.AMBUSH]) - sum(name in log.battles for name in AMBUSHES_LAID)


def _stories_at(log: Logbook) -> dict[Square, int]:
    """What each square of the route gives when it is first entered."""
    worth = {Symbol.MONSTER: FIGHT_REWARDS[Enemy.MONSTERS].story, Symbol.PERIL: PERIL_STORY}
    return (
        {square: worth[sign] for square, sign in log.encounters.items() if sign in worth}
        | {current.first: CURRENT_STORY for current in log.currents if current.first in log.encounters}
        | dict.fromkeys(log.pirates_beaten, FIGHT_REWARDS[Enemy.PIRATES].story)
    )


def _fewest_stories_to(log: Logbook) -> dict[Square, int]:
    assert log.start
    worth, fewest, waiting = _stories_at(log), dict[Square, int](), [(0, log.start)]
    while waiting:
        stories, square = heappop(waiting)
        if square not in fewest:
            fewest[square] = stories
            for onward in log.links[square]:
                heappush(waiting, (stories + worth.get(onward, 0), onward))
    return fewest
