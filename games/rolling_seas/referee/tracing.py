"""From the end of a voyage that the search reached, back to the actions that lead there."""

from collections.abc import Iterator
from operator import le
from typing import NamedTuple

from games.rolling_seas import actions as do
from games.rolling_seas.referee.ledgers import Ledger
from games.rolling_seas.referee.outlays import Outlays, each_of
from games.rolling_seas.referee.places import Actions, Place
from games.rolling_seas.referee.search import Search, State
from games.rolling_seas.referee.turns import Phase


class Moment(NamedTuple):
    """One voyage between two rounds. Its outlays are a single bit."""

    state: State
    outlay: Outlays


class Trace(NamedTuple):
    actions: Actions
    """From the blank sheet on."""
    states: list[State]
    """After the set-up and after each round."""


def traced(search: Search, end: State) -> Trace:
    moments, actions = [Moment(end, search.case.budget.all_spent)], list[do.Action]()
    for number in range(search.rounds, 0, -1):
        earlier, turn = next(_ways_to(search, number, moments[0]))
        outpaced = earlier.state[2].board.monolith_rank != (rank := moments[0].state[2].board.monolith_rank)
        if outpaced and rank > 1 and search.case.draws.players > 1:
            turn = (do.Outpaced(rank), *turn)
        moments.insert(0, earlier)
        actions[:0] = turn
    return Trace((*search.setups[moments[0].state[0]], *actions), [moment.state for moment in moments])


def _ways_to(search: Search, number: int, goal: Moment) -> Iterator[tuple[Moment, Actions]]:
    """From any voyage of the round before. Those that have got farthest are tried first, as their ways are short."""
    drawn, place, ledger = goal.state
    budget, shown = search.case.budget, search.case.draws.rounds[number - 1]
    assert shown.dice is not None
    no_more = budget.no_more_than(goal.outlay)
    earlier = [
        (state, outlays & no_more)
        for state, outlays in search.reached[number - 1].items()
        if outlays & no_more and _may_lead(state[1], state[2], place, ledger)
    ]
    earlier.sort(key=lambda one: (one[0][1].steps_left, one[0][1].ashore.bit_count(), sum(one[0][2].owed)))
    for state, outlays in earlier:
        for more, after, card in search.openings.after_card(number, state[0], state[1].wake, state[2]):
            if more == drawn and (found := _turn_to(search, number, (state[1], after, outlays), goal, no_more)):
                yield Moment(state, found[0]), (do.Reveal(shown.card), *card, do.Roll(shown.dice), *found[1])


def _turn_to(
    search: Search, number: int, start: tuple[Place, Ledger, Outlays], goal: Moment, no_more: Outlays
) -> tuple[Outlays, Actions] | None:
    """Which of the outlays at the start leads to the goal, and how. They are followed together until one does."""
    if _path(search, number, start, goal, no_more) is None:
        return None
    paths = ((one, _path(search, number, (*start[:2], one), goal, no_more)) for one in each_of(start[2]))
    return next((one, path) for one, path in paths if path is not None)


def _path(
    search: Search, number: int, start: tuple[Place, Ledger, Outlays], goal: Moment, no_more: Outlays
) -> Actions | None:
    drawn, last_place, last_ledger = goal.state
    turn = search.turn(number, drawn)
    waiting: list[tuple[Phase, Place, Ledger, Outlays, Actions]] = [(Phase.CHOOSING, *start, ())]
    seen: dict[tuple[Phase, Place, Ledger], Outlays] = {}
    for phase, place, ledger, outlays, before in waiting:
        for onward, to, after, spent, actions in turn.moves[phase](place, ledger, outlays):
            if onward is Phase.ENDED:
                if to is last_place and after is last_ledger and spent & goal.outlay:
                    return before + actions
            elif fresh := spent & no_more & ~(known := seen.get((onward, to, after), 0)):
                seen[onward, to, after] = known | fresh
                if _may_lead(to, after, last_place, last_ledger):
                    waiting.append((onward, to, after, fresh, before + actions))
    return None


def _may_lead(place: Place, ledger: Ledger, later_place: Place, later_ledger: Ledger) -> bool:
    """Nothing is ever rubbed out, and a round has one action."""
    if later_place.wake.left & ~place.wake.left or later_place.ashore & ~place.ashore:
        return False
    board, later = ledger.board, later_ledger.board
    return (
        (place.ashore ^ later_place.ashore).bit_count() <= 1
        and all(map(le, board.gained, later.gained))
        and board.spent.gold <= later.spent.gold
        and board.cannons <= later.cannons
        and board.upgrades <= later.upgrades
        and board.monster_marks <= later.monster_marks
        and board.pirate_marks <= later.pirate_marks
    )
