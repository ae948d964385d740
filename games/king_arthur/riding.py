"""The start of a turn: a step along a path, and then Explore or Do nothing."""

from games.chance import Chance
from games.king_arthur import adventures, stone
from games.king_arthur.narration import note, recite, teach, turn_page
from games.king_arthur.passing import next_turn
from games.king_arthur.pieces import Item
from games.king_arthur.realm import NEIGHBOURS, PLACES, STONE
from games.king_arthur.state import State, Step


def destinations(state: State) -> list[str]:
    """Until the knight acts there, the step can be changed, or taken back by moving to where it began."""
    trail, here = state.turn.trail, state.knight.place
    onward = [place for place in NEIGHBOURS[trail[-1]] if place not in trail]
    return [place for place in (*onward, trail[-1]) if place != here]


def move(state: State, place: str) -> State:
    step = Step.MOVE if place == state.turn.trail[-1] else Step.ACT
    return teach(state.with_knight(state.knight._replace(place=place)).at_step(step), "act")


def explore(state: State, luck: int) -> State:
    state, knight = _arrived(state, luck), state.knight
    if knight.place == STONE:
        return stone.approach(state)
    here = (gift for gift, place in state.land.gifts.items() if place == knight.place and gift not in knight.gifts)
    return adventures.begin(state, next(here, None))


def rest(state: State, luck: int) -> State:
    state, knight = _arrived(state, luck), state.knight
    has_horse = Item.HORSE in knight.items
    if not has_horse and Chance(luck, "owl").below(state.rules.owl_one_in):
        return adventures.begin(recite(state, "disturbed"))
    trail = tuple(dict.fromkeys((*state.turn.trail, knight.place)))
    state = state._replace(turn=state.turn._replace(step=Step.MOVE, has_owl=True, trail=trail)).counting("owls")
    state = note(turn_page(state, PLACES[knight.place].name, "owl"), "The owl hoots for {knight} at {place}.")
    if not destinations(state):
        return next_turn(recite(state, "dead-end", "outcome", "owl"))
    return teach(recite(state, "gallop" if has_horse else "owl", "outcome", "owl"), "owl")


def stop(state: State) -> State:
    return next_turn(recite(turn_page(state), "stop", "outcome"))


def _arrived(state: State, luck: int) -> State:
    state = turn_page(state._replace(turn=state.turn._replace(luck=luck)))
    return state.counting("steps") if state.turn.step is Step.ACT else state
