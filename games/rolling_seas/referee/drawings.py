"""Where each adventure card can have been drawn, so that together they leave just the signs on the chart."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from games.errors import IllegalActionError
from games.grid import Square
from games.rolling_seas import actions as do
from games.rolling_seas.checks.room import demand_of
from games.rolling_seas.edition import Kind
from games.rolling_seas.logbook import Current, Logbook
from games.rolling_seas.matching import Demand, line_of, places
from games.rolling_seas.placement import Placement, check_placement, has_placement
from games.rolling_seas.seascape import Seascape
from games.rolling_seas.shapes import is_turn_of
from games.rolling_seas.tally import Dealt, Tally
from games.rolling_seas.waters import Area


class Piece(NamedTuple):
    """One card's marks. A card that was skipped has none."""

    squares: Placement = ()
    area: Area = 0
    dots: tuple[Square, ...] = ()


class Drawings:
    def __init__(
        self, log: Logbook, tally: Tally, currents: Sequence[Current], ambushes: Mapping[Square, tuple[Square, ...]]
    ) -> None:
        self._log, self._solo = log, tally.draws.players == 1
        self.signs = log.area_of(log.symbols)
        self._ambushes = [Piece((sign,), log.area_of((sign, *dots)), dots) for sign, dots in ambushes.items()]
        self._areas = log.areas | {Kind.AMBUSH: sum(piece.area for piece in self._ambushes)}
        self._currents = [Piece(tuple(current), log.area_of(current)) for current in currents]
        self._pieces: dict[tuple[Dealt, Area], list[Piece]] = {}
        self.are_possible = all(self._fit(tally, dealt, self._areas[kind]) for kind, dealt in tally.adventures.items())

    def closed(self, number: int) -> Area:
        """The signs that cannot have been drawn by that round."""
        early = [piece.area for (dealt, _), pieces in self._pieces.items() if dealt.round <= number for piece in pieces]
        return self.signs & ~reduce(or_, early, 0)

    def pieces(self, dealt: Dealt, drawn: Area) -> list[Piece]:
        """Those that leave the rest of their kind to the cards that follow."""
        return self._pieces[dealt, self._areas[dealt.card.kind] & ~drawn]

    def ambushes_entered(self, visited: Area) -> int:
        return sum([bool(piece.area & visited) for piece in self._ambushes])

    def sea(self, drawn: Area, ship: Square | None = None, visited: Area = 0) -> Seascape:
        """All that the rules of drawing ask about."""
        rocks, perils = self._areas[Kind.ROCKS] & drawn, self._areas[Kind.PERIL] & drawn
        return Seascape(self._log.waters, drawn=drawn, rocks=rocks, perils=perils, ship=ship, visited=visited)

    def objection(self, sea: Seascape, dealt: Dealt, piece: Piece) -> IllegalActionError | None:
        if not piece.squares:
            message = f"There is room for {dealt.card.name}, so it must be drawn."
            return IllegalActionError("shape-missing", message) if has_placement(sea, dealt.card) else None
        try:
            check_placement(sea, dealt.card, piece.squares, self._solo)
        except IllegalActionError as error:
            return error
        return None

    def _fit(self, tally: Tally, cards: Sequence[Dealt], area: Area) -> bool:
        options = [list(self._options(demand_of(self._log, tally, dealt))) for dealt in cards]

        def fit(number: int, left: Area) -> bool:
            if number == len(cards):
                return not left
            if (key := (cards[number], left)) not in self._pieces:
                within = [piece for piece in options[number] if not piece.area & ~left]
                self._pieces[key] = [piece for piece in within if fit(number + 1, left ^ piece.area)]
            return bool(self._pieces[key])

        return fit(0, area)

    def _options(self, demand: Demand) -> Iterator[Piece]:
        card, waters = demand.card, self._log.waters
        line = -1 if demand.anywhere else line_of(waters, card)
        if card.kind is Kind.AMBUSH:
            yield from self._ambushes
        elif card.kind is Kind.CURRENT:
            yield from (piece for piece in self._currents if piece.area & line and is_turn_of(card, piece.squares))
        else:
            areas = places(waters, card, self._areas[card.kind], line)
            yield from (Piece(tuple(waters.squares(area)), area) for area in areas)
        if demand.optional:
            yield Piece()


def drawing_actions(dealt: Dealt, piece: Piece) -> tuple[do.Action, ...]:
    if dealt.card.kind is Kind.AMBUSH and piece.squares:
        return do.Draw(piece.squares), *map(do.Dot, piece.dots), do.HandBack()
    return (do.Draw(piece.squares),)
