"""Every way to carry out each card.

A card has forms, from the fullest down. The fullest that can be done anywhere on the board is compulsory.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import combinations, combinations_with_replacement, permutations, product
from typing import TypeAlias

from games.the_king_is_dead.actions import Choice, Play
from games.the_king_is_dead.board import SUPPLY, Board, Place, Shifts, Swap, Way
from games.the_king_is_dead.britain import FACTIONS, NEIGHBOURS, Crowd, Faction, Region, crowd_of, without
from games.the_king_is_dead.cards import NEVER_UNDONE, SUPPORTS, Card

Forms: TypeAlias = Iterator[list[Shifts]]
Kinds: TypeAlias = tuple[Faction, ...]
Pairs: TypeAlias = Iterable[tuple[Region, Region]]

NO_EFFECT: Shifts = ()


def ways_of(card: Card, board: Board, barred: Shifts = (), pins: bool = True) -> Sequence[Way]:
    """One at least. `barred` is the sorted swap that it may not make, and `pins` whether the player has a disc."""
    if card is Card.NEGOTIATE:
        pairs = (permutations if pins else combinations)(board.movable_cards, 2)
        return [Swap(*pair) for pair in pairs] or [NO_EFFECT]
    for form in forms_of(card, board):
        if barred:
            form = [shifts for shifts in form if tuple(sorted(shifts)) != barred]
        if form:
            return form
    return [NO_EFFECT]


def barred_by(last: Play | None, choice: Choice) -> Shifts:
    """The swap that would undo another player's card, which was the last to be played."""
    if last and choice.acts_as in NEVER_UNDONE and last.choice.acts_as is choice.acts_as:
        assert not isinstance(last.way, Swap)
        return tuple(sorted((faction, target, source) for faction, source, target in last.way))
    return ()


def forms_of(card: Card, board: Board) -> Forms:
    return _FORMS[card](board) if card in _FORMS else iter(())


def _support(faction: Faction, board: Board) -> Forms:
    return _adding(board, board.reach(faction), [(faction,)])


def _resist(board: Board) -> Forms:
    return _adding(board, board.reach(Faction.SCOTTISH), [_all_but(Faction.SCOTTISH)])


def _aid(board: Board) -> Forms:
    supply = board.followers[SUPPLY]
    most = max(map(supply.count, FACTIONS))
    return _adding(board, board.open_regions, [(faction,) for faction in FACTIONS if supply.count(faction) == most])


def _adding(board: Board, regions: list[Region], choices: list[Kinds]) -> Forms:
    """Two followers from the supply to one region, or else one."""
    for count in (2, 1):
        handfuls = [handful for kinds in choices for handful in _handfuls(board.followers[SUPPLY], count, kinds)]
        yield [_sent(handful, SUPPLY, region) for region in regions for handful in handfuls]


def _assemble(board: Board) -> Forms:
    present = (faction for faction in FACTIONS if faction in board.followers[SUPPLY])
    yield list(product(*([(faction, SUPPLY, region) for region in board.open_regions] for faction in present)))


def _manoeuvre(board: Board) -> Forms:
    yield _exchanges(board, combinations(board.open_regions, 2), 1, 1)


def _outmanoeuvre(board: Board) -> Forms:
    borders = _borders(board)
    yield _exchanges(board, borders, 1, 2)
    yield _exchanges(board, ((here, there) for here, there in borders if here < there), 1, 1)


def _influence(board: Board) -> Forms:
    for count in (2, 1):
        yield _exchanges(board, permutations(board.open_regions, 2), 1, count, Faction.ENGLISH)


def _dispute(board: Board) -> Forms:
    yield _exchanges(board, permutations(board.open_regions, 2), 1, 1, Faction.WELSH)


def _edict(board: Board) -> Forms:
    swaps = partial(_exchanges, board, _borders(board), faction=Faction.SCOTTISH)
    yield swaps(2, 2)
    yield swaps(2, 1) + swaps(1, 2)
    yield swaps(1, 1)


def _exchanges(board: Board, pairs: Pairs, given: int, taken: int, faction: Faction | None = None) -> list[Shifts]:
    """With a `faction`, those given are of it and those taken are not."""
    ours, theirs = ((faction,), _all_but(faction)) if faction else (FACTIONS, FACTIONS)
    return [
        going + coming
        for here, there in pairs
        for going, coming in product(
            _sendings(board.followers[here], given, ours, here, there),
            _sendings(board.followers[there], taken, theirs, there, here),
        )
    ]


def _march(board: Board) -> Forms:
    for count in (2, 1):
        yield [
            shifts
            for here, there in _borders(board)
            for shifts in _sendings(board.followers[here], count, FACTIONS, here, there)
        ]


def _ambush(board: Board) -> Forms:
    scots = (Faction.SCOTTISH,) * min(2, board.followers[SUPPLY].count(Faction.SCOTTISH))
    yield [
        _sent(scots, SUPPLY, region) + _sent(victim, region, SUPPLY)
        for region in board.open_regions
        for victim in _handfuls(crowd_of(board.followers[region] + scots), 1, FACTIONS)
    ]


def _replace(faction: Faction, board: Board) -> Forms:
    """Quell and Muster."""
    reach = board.reach(faction)
    held = [(region, (faction,)) for region in reach if faction in board.followers[region]]
    for count in (2, 1):
        yield _refills(board, held, count)
    yield from _adding(board, reach, [FACTIONS])


def _suppress(board: Board) -> Forms:
    english, crowds = Faction.ENGLISH, {region: board.followers[region] for region in board.reach(Faction.ENGLISH)}
    others = {region: without(crowd, english) for region, crowd in crowds.items() if english in crowd}
    removals: tuple[list[tuple[Region, Crowd]], ...] = (
        [(region, (english, *one)) for region, rest in others.items() for one in _handfuls(rest, 1, FACTIONS)],
        [(region, (english,)) for region in others],
        [(region, one) for region, crowd in crowds.items() for one in _handfuls(crowd, 1, FACTIONS)],
        [(region, ()) for region in crowds],
    )
    return (_refills(board, removal, 1) for removal in removals)


def _refills(board: Board, removals: Iterable[tuple[Region, Crowd]], count: int) -> list[Shifts]:
    """Followers leave a region for the supply, and then some arrive, who may be the very same."""
    return [
        _sent(leaving, region, SUPPLY) + arriving
        for region, leaving in removals
        for arriving in _sendings(crowd_of(board.followers[SUPPLY] + leaving), count, FACTIONS, SUPPLY, region)
    ]


def _borders(board: Board) -> list[tuple[Region, Region]]:
    """Between open regions, each both ways."""
    return [(here, there) for here in board.open_regions for there in NEIGHBOURS[here] if there in board.followers]


def _all_but(faction: Faction) -> Kinds:
    return tuple(other for other in FACTIONS if other is not faction)


def _sendings(crowd: Crowd, count: int, kinds: Kinds, source: Place, target: Place) -> list[Shifts]:
    return [_sent(handful, source, target) for handful in _handfuls(crowd, count, kinds)]


@cache
def _handfuls(crowd: Crowd, count: int, kinds: Kinds) -> tuple[Crowd, ...]:
    """The different ways to take so many followers of those kinds."""
    wanted = combinations_with_replacement(kinds, count)
    return tuple(handful for handful in wanted if all(handful.count(each) <= crowd.count(each) for each in handful))


@cache
def _sent(handful: Crowd, source: Place, target: Place) -> Shifts:
    return tuple((faction, source, target) for faction in handful)


_FORMS: dict[Card, Callable[[Board], Forms]] = {
    **{card: partial(_support, faction) for card, faction in SUPPORTS.items()},
    Card.ASSEMBLE: _assemble,
    Card.MANOEUVRE: _manoeuvre,
    Card.OUTMANOEUVRE: _outmanoeuvre,
    Card.AMBUSH: _ambush,
    Card.MARCH: _march,
    Card.AID: _aid,
    Card.INFLUENCE: _influence,
    Card.DISPUTE: _dispute,
    Card.EDICT: _edict,
    Card.RESIST: _resist,
    Card.QUELL: partial(_replace, Faction.WELSH),
    Card.SUPPRESS: _suppress,
    Card.MUSTER: partial(_replace, Faction.SCOTTISH),
}
