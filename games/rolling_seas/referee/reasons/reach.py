"""How far the winds could have carried a ship along its route, sailed in the most direct order."""

from collections.abc import Iterator
from itertools import accumulate, takewhile
from typing import NamedTuple

from games.grid import Direction, Square
from games.reading import Finding
from games.rolling_seas.checks.wording import counted, leg_fields, short
from games.rolling_seas.dice import STEP_COSTS
from games.rolling_seas.edition import Good
from games.rolling_seas.logbook import SPENT
from games.rolling_seas.referee.case import Case
from games.rolling_seas.referee.outlays import NOTHING_SPENT, Outlays
from games.rolling_seas.referee.places import Place

TOO_FAR = "too-far"
MOST_PLACES = 5000


class Stage(NamedTuple):
    """A step, or with no way a round ashore."""

    way: Direction | None
    to: Place


def too_far(case: Case) -> Iterator[Finding]:
    log, stages = case.log, _direct(case.course.start)
    if not case.first or not (needs := case.prospects.needs(0, 0, case.first, case.course.start.errands)):
        return
    provisions = case.budget.provisions - min(need.provisions for need in needs)
    done = _farthest(case, stages, provisions)
    squares = [_square(case, place) for place in (case.course.start, *(stage.to for stage in stages))]
    calls, steps = sum(not stage.way for stage in stages[:done]), sum(bool(stage.way) for stage in stages[done:])
    if done == len(stages):
        message = f"The winds could not have carried you along all of your route in {len(case.draws.rounds)} rounds."
    else:
        left = counted(steps, "step") if steps else counted(len(stages) - done, "more round") + " ashore"
        message = (
            f"By round {len(case.draws.rounds)} the winds could not have carried you past {squares[done]}, with "
            f"{counted(calls, 'round')} ashore on the way and {counted(provisions, 'provision')} and "
            f"{log.spent[Good.WIND] or 'no'} wind to help. That leaves {left}."
        )
    beyond = [name for square in squares[done + 1 :] for name in leg_fields(square, log.links[square])]
    yield Finding(TOO_FAR, message, short([SPENT[Good.PROVISIONS], SPENT[Good.WIND], "ship", "end", *beyond]))


def _square(case: Case, place: Place) -> Square:
    return case.course.route.squares[place.wake.at]


def _direct(start: Place) -> list[Stage]:
    """Each call is made at the first chance. It is the shortest order as far as a greedy look ahead can tell."""
    course, paths = start.wake.course, {start: list[Stage]()}
    waiting = [start]
    while waiting:
        place = waiting.pop()
        wake, path = place.wake, paths[place]
        if not (wake.left or place.ashore) and wake.at == course.route.end:
            return path
        calls = [land for land, berths in course.berths.items() if land & place.ashore and wake.at in berths]
        onward = [Stage(None, wake.places[place.ashore ^ land]) for land in calls[:1]]
        onward = onward or [Stage(way, to.places[place.ashore].rested) for way, to, _ in wake.steps]
        fresh = sorted((one for one in onward if one.to not in paths), key=lambda one: -one.to.steps_left)
        paths |= {stage.to: [*path, stage] for stage in fresh}
        waiting += [stage.to for stage in fresh]
        if len(paths) > MOST_PLACES:
            break
    return []


def _farthest(case: Case, stages: list[Stage], provisions: int) -> int:
    """The most stages that the best ship on the sheet could have done."""
    budget, move = case.budget, case.rigging.move
    affordable = budget.within(provisions, budget.wind)
    spent: list[Outlays] = [NOTHING_SPENT, *[0] * len(stages)]

    def gusts(ways: list[Direction | None]) -> None:
        for done, way in enumerate(ways):
            if way:
                spent[done + 1] |= spent[done] << budget.row & affordable

    for number, turn in enumerate(case.draws.rounds, 1):
        closed = case.drawings.closed(number)
        ways = [None if stage.to.wake.visited & closed else stage.way for stage in stages]
        gusts(ways)
        for done in reversed(range(len(stages))):
            if not stages[done].way:
                spent[done + 1] |= spent[done]
            for wind in turn.dice.winds if turn.dice and spent[done] else ():
                costs = accumulate(STEP_COSTS[wind][way] for way in takewhile(bool, ways[done:]) if way)
                for end, cost in enumerate(costs, done + 1):
                    if cost - move <= case.rigging.provisions:
                        spent[end] |= budget.paying(spent[done], max(0, cost - move), affordable)
        gusts(ways)
    return max(done for done, outlays in enumerate(spent) if outlays)
