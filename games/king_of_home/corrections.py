"""The Adjudicator's word is law, and is written down."""

from collections.abc import Callable

from games.errors import IllegalActionError
from games.king_of_home.asking import LONGEST_NAME, flag_in, hex_in, house_in, number_in, one_of, words_in
from games.king_of_home.books import COINS, FORCES, RESOURCES, SUPPLY, Resource, side
from games.king_of_home.campaign import Army
from games.king_of_home.grid import HEX_NAMES
from games.king_of_home.houses import NAMES
from games.king_of_home.stamp import MOST_FORCES
from games.king_of_home.state import Stage, State, put
from games.king_of_home.year import stamp_of
from games.reading import Json

MOST_CHANGE = 99
KEYS = ("what", "house", "star", "by", "hex", "count", "penny", "name", "why")


def correct(state: State, _: int, action: Json) -> State:
    state, change = one_of(action.get("what"), "what", _CORRECTIONS)(state, action)
    why = words_in(action, "why")
    words = f"The Adjudicator, {state.who(state.adjudicator)}, {change}{f': “{why}”' if why else '.'}"
    if state.stage is Stage.YEAR and not (state.turn or state.campaign.advances or state.campaign.armies):
        state = state._replace(dawn=stamp_of(state))
    return state._replace(corrections=(*state.corrections, words)).told(words)


def _holding(state: State, action: Json) -> tuple[State, str]:
    """Coins come from the bowl and go to it, so there are always as many."""
    resource, house = Resource(action["what"]), house_in(action, "house")
    by, on_star = number_in(action, "by", -MOST_CHANGE, MOST_CHANGE), flag_in(action, "star", False)
    account, whose = (side(house), f"{NAMES[house]}'s Side") if on_star else (house, NAMES[house])
    if -by > (held := state.books.held(account, resource)):
        raise IllegalActionError("not-held", f"{whose} has only {resource.counted(held)}.")
    if resource is COINS and by > (bowl := state.books.held(SUPPLY, COINS)):
        raise IllegalActionError("not-held", f"The bowl has only {COINS.counted(bowl)}.")
    words = f"gives {resource.counted(by)} to {whose}" if by >= 0 else f"takes {resource.counted(-by)} from {whose}"
    return state.paid([(SUPPLY, account, resource, by)]), words


def _land(state: State, action: Json) -> tuple[State, str]:
    """Any Forces there go back to their owner."""
    cell, house = hex_in(action), None if action.get("house") is None else house_in(action, "house")
    if state.edition.all_homes >> cell & 1:
        raise IllegalActionError("home-is-safe", "A house's home can never be taken.")
    campaign = state.campaign.given(1 << cell, house)
    campaign = campaign._replace(armies=tuple(army for army in campaign.armies if army.hex != cell))
    return state._replace(
        campaign=campaign
    ), f"gives {HEX_NAMES[cell]} to {'nobody' if house is None else NAMES[house]}"


def _army(state: State, action: Json) -> tuple[State, str]:
    cell, count = hex_in(action), number_in(action, "count", 0, MOST_FORCES)
    if state.stage is not Stage.YEAR or (house := state.campaign.owner(cell)) is None:
        raise IllegalActionError("forces-astray", "Forces stand only on a house's land, and only during a Year.")
    others = tuple(army for army in state.campaign.armies if army.hex != cell)
    campaign = state.campaign._replace(armies=(*others, Army(cell, house, count)) if count else others)
    return state._replace(campaign=campaign), f"leaves {FORCES.counted(count)} at {HEX_NAMES[cell]}"


def _penny(state: State, action: Json) -> tuple[State, str]:
    cell, is_on = hex_in(action), flag_in(action, "penny")
    if state.stage is not Stage.YEAR or cell not in state.edition.powers:
        raise IllegalActionError("penny-astray", "A penny lies only on a Power, and only during a Year.")
    campaign = state.campaign._replace(pennies=state.campaign.pennies & ~(1 << cell) | is_on << cell)
    words = f"{'puts a penny on' if is_on else 'takes the penny off'} {state.edition.powers[cell].name}"
    return state._replace(campaign=campaign), words


def _heir(state: State, action: Json) -> tuple[State, str]:
    house = house_in(action, "house")
    name = words_in(action, "name", LONGEST_NAME) or state.edition.leaders[house]
    return state._replace(leaders=put(state.leaders, house, name)), f"makes {name} the Leader of {NAMES[house]}"


_CORRECTIONS: dict[str, Callable[[State, Json], tuple[State, str]]] = {
    **{resource.value: _holding for resource in RESOURCES},
    "land": _land,
    "army": _army,
    "penny": _penny,
    "leader": _heir,
    "ruling": lambda state, _: (state, "makes a ruling"),
}
