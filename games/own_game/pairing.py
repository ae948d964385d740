"""Gives each mark on a sheet a turn of its own. A set of turns is a number, with a bit for each."""

from collections.abc import Sequence
from itertools import pairwise

MOST_TRIES = 300


class UndecidedError(Exception):
    """The search ran out of tries."""


def matched(choices: Sequence[int]) -> list[int]:
    """A different one of its choices for as many as can have one, and 0 for the rest. The earlier are served first."""
    chosen, holders, taken = [0] * len(choices), dict[int, int](), 0
    for newcomer in range(len(choices)):
        reached_from, seen, queue = dict[int, int](), 0, [newcomer]
        for asker in queue:
            if free := choices[asker] & ~taken:
                taken |= (turn := free & -free)
                while turn:
                    holders[turn] = asker
                    chosen[asker], turn = turn, chosen[asker]
                    asker = reached_from.get(turn, asker)
                break
            others, seen = choices[asker] & ~seen, seen | choices[asker]
            while others:
                others ^= (turn := others & -others)
                reached_from[turn] = asker
                queue.append(holders[turn])
    return chosen


def in_time_order(choices: Sequence[int], chains: Sequence[Sequence[int]]) -> bool:
    """Whether all can have a turn, with the marks of each chain getting theirs in order.

    Where a matching has two marks the wrong way round, the earlier either comes before that moment or after it.
    """
    links = [link for chain in chains for link in pairwise(chain)]
    pending = [list(choices)]
    for _ in range(MOST_TRIES):
        if not pending:
            return False
        if all(left := narrowed(pending.pop(), links)) and all(chosen := matched(left)):
            if not (link := next(((one, other) for one, other in links if chosen[one] > chosen[other]), None)):
                return True
            until = 2 * chosen[link[1]] - 1
            pending += [[*left[: link[0]], left[link[0]] & half, *left[link[0] + 1 :]] for half in (~until, until)]
    raise UndecidedError


def narrowed(choices: list[int], links: Sequence[tuple[int, int]]) -> list[int]:
    """Without the turns that leave no room for the mark before, or for the mark after."""
    for earlier, later in links:
        choices[later] &= -2 * (choices[earlier] & -choices[earlier])
    for earlier, later in reversed(links):
        choices[earlier] &= (1 << max(choices[later].bit_length() - 1, 0)) - 1
    return choices
