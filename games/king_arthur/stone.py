"""The sword in the stone."""

from games.chance import Chance
from games.king_arthur.adventures import call_for_throw, carried_to
from games.king_arthur.honours import epithets
from games.king_arthur.narration import headed, note, recite, say, teach
from games.king_arthur.passing import next_turn
from games.king_arthur.realm import STONE, steps_from
from games.king_arthur.state import State, Step


def approach(state: State) -> State:
    state = note(headed(state, "The sword in the stone", STONE), "{knight} tries the sword.").counting("tries")
    if len(state.knight.items) < state.length.items:
        return banish(teach(state, "stone", items=state.length.items), "stone-unequipped")
    target = state.length.target - state.rules.chivalry.shift(state.knight.chivalry)
    if state.dice * max(state.rules.dice.faces) < target:
        return banish(state, "stone-weak", target=target)
    return call_for_throw(recite(state, "stone-trial", "scene"), target)


def banish(state: State, saying: str, **blanks: object) -> State:
    far = [place for place, steps in steps_from(STONE).items() if steps >= state.rules.distant_steps]
    state = recite(state, saying, "outcome", None, **blanks)
    return next_turn(carried_to(state, Chance(state.turn.luck, "banished").choice(far)))


def crown(state: State) -> State:
    state = recite(headed(state.counting("turns"), "The sword is drawn", "crown"), "crowned", "outcome", "crowned")
    for seat, (epithet, deed) in enumerate(epithets(state.knights), 1):
        state = say(state, "honour", f"{{{seat}}} {epithet} {deed}.")
    return note(state, "{knight} draws the sword from the stone.").at_step(Step.OVER)
