"""The ship board's part of an edition file. Its limits are the room that the sheet has."""

from games.rolling_seas.edition import (
    LONGEST_TRACKS,
    MOST_CANNONS,
    MOST_SHIPS,
    Cannon,
    Edition,
    Good,
    Reward,
    Ship,
    Strength,
    Track,
)
from games.rolling_seas.edition_file.values import exactly, name_of, reward_of, table
from games.toml_file import Setting, quoted

SHIPS, CANNONS = (2, MOST_SHIPS), (2, MOST_CANNONS)
PRICES, MOVES, HOLDS = (1, 30), (1, 9), (1, 20)
LONGEST_SHIP = 12
STRENGTHS, MOST_ENEMY_BOXES = (1, 9), 5
BOXES = {good: (fewest, LONGEST_TRACKS[good]) for good, fewest in zip(Good, (20, 15, 10, 10), strict=True)}
MOST_STARTING_STORIES = 5
"""The rulebook's example ticks the seventh."""
KINDS_IN_A_BOX = 2
RENOWN_BELOW = 200
"""What the box for a player's own sum of it can hold."""


def start(setting: Setting) -> Reward:
    setting["story"].number(0, MOST_STARTING_STORIES, 0)
    return reward_of(setting, len(Good), renown=False)


def ships(setting: Setting) -> tuple[Ship, ...]:
    first, *upgrades = (table(each, "name", "cost", "move", "hold", "bonus") for each in setting.items(*SHIPS))
    if first["cost"].of_kind(int, 0) or reward_of(first["bonus"], KINDS_IN_A_BOX) != Reward():
        raise first.mistake("Everybody starts with the first ship. Give it `cost = 0`, and no `bonus`.")
    fleet = [_ship(first, 0, None)]
    for each in upgrades:
        fleet.append(_ship(each, each["cost"].number(*PRICES), fleet[-1]))
    return tuple(fleet)


def _ship(setting: Setting, cost: int, before: Ship | None) -> Ship:
    name, move, hold = (
        name_of(setting["name"], LONGEST_SHIP),
        setting["move"].number(*MOVES),
        setting["hold"].number(*HOLDS),
    )
    for key, own, least in (("move", move, before.move), ("hold", hold, before.hold)) if before else ():
        if own < least:
            raise setting[key].mistake(
                f"The {name} has a `{key}` of {own}, but the ship before it has {least}. "
                f"An upgrade is never worse, so give it {least} or more."
            )
    return Ship(name, cost, move, hold, reward_of(setting["bonus"], KINDS_IN_A_BOX))


def cannons(setting: Setting) -> tuple[Cannon, ...]:
    listed = (table(each, "cost", "bonus") for each in setting.items(*CANNONS))
    return tuple(Cannon(each["cost"].number(*PRICES), reward_of(each["bonus"], KINDS_IN_A_BOX)) for each in listed)


def exploration(setting: Setting) -> tuple[Reward, ...]:
    faces = exactly(setting, 6, "one for each face of the die")
    for face in faces:
        if not reward_of(face, len(Good), renown=False).goods:
            raise face.mistake("This face of the die gives nothing. Give it some goods, such as { gold = 1 }.")
    return tuple(reward_of(face, len(Good), renown=False) for face in faces)


def strength(setting: Setting) -> Strength:
    first = table(setting, "start", "cap")["start"].number(*STRENGTHS)
    return Strength(first, setting["cap"].number(first + 1, first + MOST_ENEMY_BOXES))


def monoliths(setting: Setting, count: int, purpose: str) -> tuple[Reward, ...]:
    """Renown is printed in the box, and two kinds of goods under it."""
    listed = exactly(setting, count, purpose)
    return tuple(reward_of(each, KINDS_IN_A_BOX + bool(each["renown"].value)) for each in listed)


def tracks(setting: Setting, starting: Reward) -> dict[Good, Track]:
    given = [Good(each.name) for each in table(setting, *Good).members()]
    if missing := next((good for good in Good if good not in given), None):
        raise setting.mistake(f"There is no track for {missing}. Add [tracks.{missing}], with its `boxes`.")
    return {good: _track(setting[good.value], good, starting.goods.get(good, 0)) for good in given}


def _track(setting: Setting, good: Good, printed: int) -> Track:
    boxes, bonuses = table(setting, "boxes", "bonuses")["boxes"].number(*BOXES[good]), {}
    for each in setting["bonuses"].members():
        if each.name not in map(str, range(1, boxes + 1)):
            raise each.mistake(f"The {good} track has no box {quoted(each.name)}. Give a number from 1 to {boxes}.")
        if int(each.name) <= printed:
            raise each.mistake(
                f"Box {each.name} is circled from the start, so nobody could earn its bonus. "
                f"Move it past box {printed}, or lower the {good} in `start`."
            )
        bonuses[int(each.name)] = reward_of(each, KINDS_IN_A_BOX)
    return Track(boxes, {box: reward for box, reward in bonuses.items() if reward != Reward()})


def check_renown(top: Setting, edition: Edition) -> None:
    shares = {
        "ships": sum(ship.bonus.renown for ship in edition.ships),
        "cannons": sum(cannon.bonus.renown for cannon in edition.cannons),
        "monoliths": sum(reward.renown for reward in edition.monoliths),
        "monolith_ranks": max(reward.renown for reward in edition.monolith_ranks),
        "tracks": sum(reward.renown for track in edition.tracks.values() for reward in track.bonuses.values()),
    }
    if (total := sum(shares.values())) >= RENOWN_BELOW:
        raise top[max(shares, key=shares.__getitem__)].mistake(
            f"A player could earn {total} renown in all, with the most of it here. Bring it below {RENOWN_BELOW}."
        )
