"""Every sheet that a small game can leave, by trying every legal action. It shares no code with the search."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from games.grid import Direction, Square
from games.reading import Reading
from games.rolling_seas import actions as do
from games.rolling_seas.battle import Battle
from games.rolling_seas.chart import Chart
from games.rolling_seas.draws import Draws
from games.rolling_seas.position import Stage
from games.rolling_seas.voyage import Voyage

COUNTS = (
    *("story", "provisions.gained", "provisions.spent", "gold.gained", "gold.spent", "wind.gained", "wind.spent"),
    *("ship", "cannons", "monsters.marks", "pirates.marks", "monolith.marks"),
)


class TooBigError(Exception):
    """The game has more states than the oracle was allowed to visit."""


@dataclass(frozen=True)
class SmallGame:
    chart: Chart
    draws: Draws
    seat: int | None = None

    def begin(self) -> Voyage:
        draws = self.draws
        return Voyage.begin(draws.edition, self.chart, draws.setup, draws.players, len(draws.rounds))

    def moves(self, voyage: Voyage) -> Iterator[tuple[do.Action, Voyage]]:
        """The player's choices, and what the table does next."""
        yield from voyage.successors()
        number, rounds = voyage.now.round, self.draws.rounds
        if voyage.stage in (Stage.CARD, Stage.DICE):
            event = do.Reveal(rounds[number].card) if voyage.stage is Stage.CARD else do.Roll(rounds[number - 1].dice)
            yield event, voyage.apply(event)


class Fought(NamedTuple):
    round: int
    role: do.Role
    result: str
    cannons: int


def sheets_left(game: SmallGame, most_states: int, within: Reading | None = None) -> Iterator[dict]:
    """With `within`, only games that never make a mark which that sheet lacks, since no mark is ever rubbed out."""
    waiting: list[tuple[Voyage, tuple[Fought, ...]]] = [(game.begin(), ())]
    seen = set()
    while waiting:
        voyage, fought = waiting.pop()
        if voyage.is_over and _fits_the_table(game, fought):
            yield voyage.reading()
        for action, after in game.moves(voyage):
            now, battles = after.now, fought
            if isinstance(action, do.BattleEnds) and game.draws.battles:
                battles = (*fought, Fought(now.round, action.role, action.result, voyage.now.board.cannons))
            state = (now._replace(sea=now.sea._replace(legs=frozenset(now.sea.legs))), battles)
            if state not in seen:
                seen.add(state)
                if within is None or _is_part_of(after.reading(), within):
                    waiting.append((after, battles))
        if len(seen) > most_states:
            raise TooBigError


def passes_for(sheet: Reading, left: Reading, chart: Chart) -> bool:
    """Whether a sheet is one that a game left, but for what a note forgives."""
    awry = _has_arrows_awry(sheet)
    return (
        _marks(sheet, chart, awry) == _marks(left, chart, awry)
        and _ticked(sheet, "laid") == _ticked(left, "laid")
        and _ticked(sheet, "met") <= _ticked(left, "met")
    )


def _marks(sheet: Reading, chart: Chart, awry: bool) -> dict:
    beaten = {f"crossed.{pirate}": True for pirate in chart.pirates if _is_on_route(str(pirate), sheet)}
    kept = {name: value for name, value in sheet.items() if not name.startswith(("told.", "ambush."))}
    return {name: _undirected(value) if awry else value for name, value in kept.items()} | beaten


def _ticked(sheet: Reading, role: str) -> Counter:
    return Counter(result for name, result in sheet.items() if name.startswith(f"ambush.{role}."))


def _has_arrows_awry(sheet: Reading) -> bool:
    signs = {Square.parse(name[7:]): sign for name, sign in sheet.items() if _undirected(sign) == "current"}
    onward = {at: at.step(Direction[sign[-1].upper()]) for at, sign in signs.items() if sign != "landing"}
    chains = [(at, to, onward[to]) for at, to in onward.items() if signs.get(onward.get(to)) == "landing"]
    return sorted(square for chain in chains for square in chain) != sorted(signs)


def _is_on_route(square: str, sheet: Reading) -> bool:
    return square == sheet.get("start") or any(square in name[4:].split("-") for name in sheet if name[:4] == "leg.")


def _is_part_of(so_far: Reading, sheet: Reading) -> bool:
    def is_there(name: str, value: object) -> bool:
        if name in COUNTS:
            return value <= sheet.get(name, 0)
        if name.startswith("symbol."):
            return _undirected(value) == _undirected(sheet.get(name))
        if name.startswith("crossed."):
            return name in sheet or _is_on_route(name[8:], sheet)
        return name.startswith(("told.", "ambush.")) or sheet.get(name) == value

    return all(is_there(name, value) for name, value in so_far.items())


def _fits_the_table(game: SmallGame, fought: tuple[Fought, ...]) -> bool:
    """From some seat, each battle that the table rolled was fought, then or in the round before. Others were fought
    with a real die."""
    seats = [game.seat] if game.seat else range(1, game.draws.players + 1)
    return any(
        Counter(rolled) <= Counter(fought)
        for seat in seats
        for rolled in product(
            *((one, one._replace(round=one.round - 1)) for one in _rolled_for(game.draws.battles, seat))
        )
    )


def _rolled_for(battles: tuple[Battle, ...], seat: int) -> Iterator[Fought]:
    for battle in battles:
        if battle.ambusher == seat:
            yield Fought(battle.round, do.Role.LAID, battle.result, battle.cannons[0])
        if battle.victim == seat:
            yield Fought(battle.round, do.Role.MET, battle.result.opposite, battle.cannons[1])


def _undirected(sign: object) -> object:
    return "current" if str(sign).startswith(("current", "landing")) else sign
