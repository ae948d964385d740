"""Whether a shape had room when its card came, which decides if it could leave its line or be skipped.

A sheet does not say when the ship passed where, so room is certain only on sea that was empty then whatever the order.
"""

from games.rolling_seas.edition import Adventure, Kind
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.matching import Demand, line_of, places
from games.rolling_seas.tally import Dealt, Tally
from games.rolling_seas.waters import Area


def demand_of(log: Logbook, tally: Tally, dealt: Dealt) -> Demand:
    """The most freedom that a player can have had with this card."""
    empty = _empty_before(log, tally, dealt)
    if has_room(log, dealt.card, empty, line_of(log.waters, dealt.card)):
        return Demand(dealt.card)
    return Demand(dealt.card, anywhere=True, optional=not has_room(log, dealt.card, empty))


def never_used(log: Logbook) -> Area:
    return log.waters.sea & ~(log.waters.pirates | log.area_of(log.symbols) | log.area_of(log.visited))


def has_room(log: Logbook, card: Adventure, empty: Area, line: Area = -1) -> bool:
    return any(_leaves_ports_open(log, card, area) for area in places(log.waters, card, empty, line))


def _empty_before(log: Logbook, tally: Tally, dealt: Dealt) -> Area:
    """Sea that is drawn on later was empty until then, and at set-up there is no route yet."""
    waters = log.waters
    empty = never_used(log) if dealt.round else waters.sea & ~log.area_of(log.symbols)
    for kind, cards in tally.adventures.items():
        if cards and cards[0].round > dealt.round:
            empty |= log.areas[kind]
    return empty & waters.sea & ~waters.pirates


def _leaves_ports_open(log: Logbook, card: Adventure, area: Area) -> bool:
    """With every rock and peril of the finished chart in the way, and so with those of any earlier round."""
    if card.kind not in (Kind.PERIL, Kind.ROCKS):
        return True
    waters, rocks = log.waters, log.areas[Kind.ROCKS]
    clear = ~(rocks | log.areas[Kind.PERIL] | area)
    if not all(approaches & clear for approaches in waters.approaches.values()):
        return False
    if card.kind is Kind.PERIL:
        return True
    any_berth = waters.approaches[log.chart.ports[0]] & clear
    reached = waters.reach(log.area_of([log.start]) if log.start else any_berth & -any_berth, rocks | area)
    return all(approaches & reached for approaches in waters.approaches.values())
