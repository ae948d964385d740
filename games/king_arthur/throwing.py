"""A throw of the dice, in a fight, in a trial or at the Stone."""

from collections.abc import Sequence

from games.king_arthur import stone
from games.king_arthur.adventures import settle
from games.king_arthur.dice import counted
from games.king_arthur.narration import note, recite, say, turn_page
from games.king_arthur.pieces import Item
from games.king_arthur.state import State, Step, Throw


def throw(state: State, faces: Sequence[int]) -> State:
    turn, items = state.turn, state.knight.items
    counts = counted(state.rules.dice, faces, Item.LANCE in items)
    thrown = Throw(tuple(faces), tuple(counts), turn.bonus, turn.target)
    state = turn_page(state._replace(turn=turn._replace(throws=turn.throws + 1)))
    state = state._replace(page=state.page._replace(throw=thrown))
    state = state.counting("best_throw", max(thrown.total - state.knight.tally.get("best_throw", 0), 0))
    words = f"{{knight}} throws {thrown.total}, needing {turn.target}."
    state = say(note(state, words), "throw", words, "dice")
    if thrown.total >= turn.target:
        return _decided(state, has_won=True)
    if Item.ARMOUR in items and turn.step is Step.THROW:
        return recite(state, "rethrow", "call").at_step(Step.RETHROW)
    return _decided(state, has_won=False)


def accept(state: State) -> State:
    return _decided(turn_page(state), has_won=False)


def _decided(state: State, has_won: bool) -> State:
    if (scene := state.turn.scene) is None:
        return stone.crown(state) if has_won else stone.banish(state, "stone-holds")
    outcome = scene.won if has_won else scene.lost
    assert outcome
    return settle(state.counting("victories") if has_won and scene.friendship else state, outcome)
