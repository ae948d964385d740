"""The most useful words for a sheet that the search has proven impossible.

Nothing here changes the verdict. What the sheet's own sums show comes first. After that one rule at a time is set
aside, or one mark mended, and the first that lets a short search through names the fault.
"""

from collections.abc import Iterator
from contextlib import suppress

from games.reading import Finding
from games.rolling_seas.checks.wording import leg_fields, short
from games.rolling_seas.referee.clock import Clock, OutOfTimeError
from games.rolling_seas.referee.foregone import foregone
from games.rolling_seas.referee.hunt import Hunt
from games.rolling_seas.referee.reasons import arithmetic, mends, reach, waivers
from games.rolling_seas.referee.search import Search

NO_VOYAGE = "No voyage under these cards and dice leaves just this sheet."


def reason_for(hunt: Hunt, clock: Clock) -> Finding:
    search = max(hunt.searches, key=_depth, default=None)
    plain = next(_at_first_sight(hunt, search), None)
    if search and search.setups and (not plain or plain.rule == reach.TOO_FAR) and (certain := foregone(search.case)):
        return certain
    with suppress(OutOfTimeError):
        if found := next(_by_trying(hunt, search, plain, clock), None):
            return found
    return plain or _how_far(search)


def _depth(search: Search) -> tuple[int, bool, bool]:
    return sum(map(bool, search.reached)), search.adds_up, bool(search.setups)


def _at_first_sight(hunt: Hunt, search: Search | None) -> Iterator[Finding]:
    if search and search.setups:
        yield from arithmetic.reasons(search.case)
        if not search.reached[0]:
            yield from reach.too_far(search.case)


def _by_trying(hunt: Hunt, search: Search | None, plain: Finding | None, clock: Clock) -> Iterator[Finding]:
    yield from waivers.battles(hunt, clock)
    if search is None or (plain and plain.rule != reach.TOO_FAR):
        return
    yield from waivers.cards_first(hunt, clock)
    if plain:
        return
    yield from waivers.placement(hunt, clock, stuck_in=_depth(search)[0])
    yield from waivers.solo_rank(hunt, clock)
    yield from waivers.tales(hunt, clock)
    yield from mends.reasons(hunt, clock)


def _how_far(search: Search | None) -> Finding:
    if search is None or not search.reached[1:2] or not search.reached[1]:
        return Finding("no-voyage", NO_VOYAGE)
    last = sum(map(bool, search.reached)) - 1
    place = min((place for _, place, _ in search.reached[last]), key=lambda place: place.steps_left)
    square = search.case.course.route.squares[place.wake.at]
    message = f"{NO_VOYAGE} The best try gets as far as {square} by round {last}, though the slip may be elsewhere."
    return Finding("no-voyage", message, short(leg_fields(square, search.case.log.links[square])))
