"""A conflict on the Star, step by step."""

from games.errors import IllegalActionError
from games.king_of_home.asking import house_in, one_of
from games.king_of_home.books import FORCES, PRESENCE, RESOURCES, SUPPLY, Books, Transfer, in_words, side
from games.king_of_home.houses import HOUSES, NAMES, House, decider, hunters, prey
from games.king_of_home.state import Conflict, Stage, State
from games.king_of_home.winter import last_call, resumed
from games.reading import Json


def fighters(state: State) -> list[House]:
    """Those who may still attack or defend in this scene."""
    return [house for house in state.players if house not in state.scene.fought]


def contest(state: State, seat: int, action: Json) -> State:
    """A player objects, and so defends. The Adjudicator names the `defender`."""
    house = state.seats.index(seat)
    defender = _fighter(state, house_in(action, "defender") if house == state.adjudicator else house)
    return _at(state, Stage.ACCUSE, Conflict(defender)).told(f"To the Star! {state.who(defender)} defends.")


def accuse(state: State, _: int, action: Json) -> State:
    conflict, attacker = _conflict(state), _fighter(state, house_in(action, "attacker"))
    if attacker == conflict.defender:
        raise IllegalActionError("own-attacker", "Name another player as the Attacker.")
    return _at(state, Stage.ATTACK, conflict._replace(attacker=attacker)).told(f"{state.who(attacker)} attacks.")


def choose_side(state: State, _: int, action: Json) -> State:
    conflict, chosen = _conflict(state), house_in(action, "side")
    if state.stage is Stage.ATTACK:
        words = f"The Attacker chooses {NAMES[chosen]}'s Side."
        return _at(state, Stage.DECIDE, conflict._replace(attack=chosen)).told(words)
    if chosen not in (sides := defences(conflict)):
        words = (
            f"You must {'win' if conflict.defender_wins else 'lose'}: choose {NAMES[sides[0]]} or {NAMES[sides[1]]}."
        )
        raise IllegalActionError("wrong-side", words)
    return _settled(state, conflict._replace(defence=chosen))


def decide(state: State, _: int, action: Json) -> State:
    conflict, wins = _conflict(state), one_of(action.get("winner"), "winner", {"attacker": False, "defender": True})
    judge, winner = decider(conflict.attacker, conflict.defender), conflict.defender if wins else conflict.attacker
    words = f"{state.who(judge)} decides that {NAMES[winner]} will win."
    return _at(state, Stage.DEFEND, conflict._replace(defender_wins=wins)).told(words)


def defences(conflict: Conflict) -> tuple[House, House]:
    return hunters(conflict.attack) if conflict.defender_wins else prey(conflict.attack)


def spoils(books: Books, chosen: House, chooser: House) -> list[Transfer]:
    """The Side's owner gains a Presence, and one of each kind that it has two of. Its chooser takes the rest."""
    transfers = [(SUPPLY, chosen, PRESENCE, 1)]
    for resource in RESOURCES:
        if pile := books.held(side(chosen), resource):
            share = int(pile >= 2)
            transfers += [(side(chosen), chosen, resource, share), (side(chosen), chooser, resource, pile - share)]
    return transfers


def _settled(state: State, conflict: Conflict) -> State:
    transfers = spoils(state.books, conflict.attack, conflict.attacker)
    transfers += spoils(state.books, conflict.defence, conflict.defender)
    chosen, pair = (conflict.attack, conflict.defence), (conflict.attacker, conflict.defender)
    gains = [(house, in_words(transfers, house)) for house in dict.fromkeys((*chosen, *pair))]
    transfers += [(SUPPLY, side(house), FORCES if house in chosen else PRESENCE, 1) for house in HOUSES]
    lines = (
        f"The Defender chooses {NAMES[conflict.defence]}'s Side.",
        " ".join(f"{NAMES[house]} gains {gain}." for house, gain in gains),
        f"{state.who(conflict.defender)} {'wins' if conflict.defender_wins else 'loses'}, "
        f"and tells briefly what part {NAMES[conflict.defence]} played in it.",
    )
    scene = state.scene._replace(conflict=conflict, fought=state.scene.fought + pair)
    state = state._replace(scene=scene).paid(transfers, *lines)
    return resumed(state) if fighters(state) else last_call(state)


def _fighter(state: State, house: House) -> House:
    if house == state.adjudicator:
        raise IllegalActionError("adjudicator-fights", "The Adjudicator neither attacks nor defends.")
    if house in state.scene.fought:
        words = f"{NAMES[house]} has been to the Star in this scene. The Adjudicator rules on it, and nothing moves."
        raise IllegalActionError("fought-already", words)
    return house


def _conflict(state: State) -> Conflict:
    assert state.scene.conflict
    return state.scene.conflict


def _at(state: State, stage: Stage, conflict: Conflict) -> State:
    return state._replace(stage=stage, scene=state.scene._replace(conflict=conflict, declaration=None))
