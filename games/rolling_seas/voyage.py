"""One player's game, as a pure state machine.

A voyage holds no card or die to come. They reach it as events, like a battle's result or a rival's third monolith,
so it can run alone on a table's draws or with others in a `Fleet`.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from games.errors import IllegalActionError
from games.grid import DIRECTIONS
from games.reading import Score, Value
from games.rolling_seas import actions as do
from games.rolling_seas import ashore, closing, opening, sailing
from games.rolling_seas.actions import Action
from games.rolling_seas.battle import Result
from games.rolling_seas.chart import Chart
from games.rolling_seas.deck import ROUNDS
from games.rolling_seas.edition import Adventure, Edition, Good
from games.rolling_seas.placement import legal_placements, shot_squares, start_squares
from games.rolling_seas.position import Position, Stage, Turn
from games.rolling_seas.seascape import Seascape
from games.rolling_seas.shipboard import Shipboard
from games.rolling_seas.waters import waters_of

AFLOAT = (Stage.ACTION, Stage.SAILING, Stage.SHOPPING, Stage.ACTED)
RULES: dict[type, tuple[Callable[[Position, Any], Position], tuple[Stage, ...]]] = {
    do.Outpaced: (opening.outpaced, (Stage.CARD,)),
    do.Reveal: (opening.reveal, (Stage.CARD,)),
    do.Draw: (opening.draw, (Stage.DRAWING,)),
    do.Dot: (opening.dot, (Stage.DOTTING,)),
    do.HandBack: (opening.hand_back, (Stage.DOTTING,)),
    do.ChooseHome: (opening.choose_home, (Stage.HOME,)),
    do.Strengthen: (opening.strengthen, (Stage.ENEMY,)),
    do.Roll: (opening.roll, (Stage.DICE,)),
    do.SetSail: (sailing.set_sail, (Stage.ACTION,)),
    do.Step: (sailing.step, (Stage.SAILING,)),
    do.Gust: (sailing.gust, AFLOAT),
    do.Plunder: (sailing.plunder, (Stage.PLUNDER,)),
    do.Explore: (ashore.explore, (Stage.ACTION,)),
    do.BuildCannon: (ashore.build_cannon, (*AFLOAT, Stage.ANCHORED)),
    do.Visit: (ashore.visit, (Stage.ACTION,)),
    do.Buy: (ashore.buy, (Stage.SHOPPING,)),
    do.Anchor: (sailing.anchor, AFLOAT),
    do.BattleEnds: (closing.battle_ends, (Stage.ANCHORED,)),
    do.Settle: (closing.settle, (Stage.PRIZE, Stage.FORFEIT)),
    do.EndRound: (closing.end_round, (Stage.ANCHORED,)),
}
"""Each action's rule, and the stages at which it may be taken."""

STEPS = tuple(do.Step(way) for way in DIRECTIONS)
GUSTS = tuple(do.Gust(way) for way in DIRECTIONS)


@dataclass(frozen=True, slots=True)
class Voyage:
    now: Position

    @classmethod
    def begin(
        cls, edition: Edition, chart: Chart, setup: Sequence[Adventure], players: int, rounds: int = ROUNDS
    ) -> "Voyage":
        """A blank sheet, with the set-up cards to draw."""
        turn = Turn(Stage.DRAWING if setup else Stage.HOME, shapes=tuple(setup))
        return cls(Position(Shipboard.as_printed(edition), Seascape(waters_of(chart)), turn, players, rounds))

    @property
    def stage(self) -> Stage:
        return self.now.turn.stage

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.OVER

    def apply(self, action: Action) -> "Voyage":
        """Raises `IllegalActionError`, also for an action after which the ship could not get off a peril."""
        rule, stages = RULES[type(action)]
        if self.stage not in stages:
            raise IllegalActionError("out-of-turn", f"That cannot be done now. It is time for {self.stage}.")
        after = rule(self.now, action)
        if after.sea.on_peril and not _can_leave_peril(after):
            message = f"A turn may not end on a peril, and you would have no way off the one at {after.sea.ship}."
            raise IllegalActionError("end-on-peril", message)
        return Voyage(after)

    def successors(self) -> Iterator[tuple[Action, "Voyage"]]:
        """Each legal action with what it leads to. The card and the dice are not listed: the draws give those."""
        for action in _candidates(self.now):
            with suppress(IllegalActionError):
                yield action, self.apply(action)

    def legal_actions(self) -> list[Action]:
        if self.stage is Stage.DRAWING:
            return list(_candidates(self.now))
        return [action for action, _ in self.successors()]

    def score(self) -> Score:
        return closing.score(self.now)

    def reading(self) -> dict[str, Value]:
        """The sheet as it stands, without the player's own sum."""
        board, sea = self.now.board, self.now.sea
        reading: dict[str, Value] = {"edition": board.edition.id, "map": sea.waters.chart.number}
        reading.update(sea.marks())
        reading.update(board.marks())
        if self.is_over:
            reading["end"] = str(sea.here)
        return reading


def _can_leave_peril(now: Position) -> bool:
    """Breadth first, since the way off is nearly always the next step. Every move uses something up, so it ends."""
    waiting, seen = deque([now]), {now}
    while waiting:
        position = waiting.popleft()
        for action in _candidates(position):
            try:
                after = RULES[type(action)][0](position, action)
            except IllegalActionError:
                continue
            if not after.sea.on_peril:
                return True
            # The way that the ship came makes no difference to where it can go.
            if (key := after._replace(sea=after.sea._replace(legs=()))) not in seen:
                seen.add(key)
                waiting.append(after)
    return False


def _candidates(now: Position) -> Iterator[Action]:
    """Every legal action, among a few that are not. For drawing, only the legal."""
    sea, turn = now.sea, now.turn
    match turn.stage:
        case Stage.CARD:
            yield from map(do.Outpaced, opening.ranks_left(now))
        case Stage.DRAWING:
            yield from map(do.Draw, legal_placements(sea, turn.shapes[0], now.is_solo) or [()])
        case Stage.DOTTING:
            yield from map(do.Dot, shot_squares(sea))
            yield do.HandBack()
        case Stage.HOME:
            for port in sea.waters.chart.ports:
                yield from (do.ChooseHome(port, start) for start in start_squares(sea, port))
        case Stage.ENEMY:
            yield from map(do.Strengthen, turn.enemies)
        case Stage.PLUNDER:
            yield from map(do.Plunder, sailing.plunder_rows(now.board))
        case Stage.PRIZE | Stage.FORFEIT:
            yield from (do.Settle(Good.GOLD), do.Settle(Good.PROVISIONS))
        case Stage.ANCHORED:
            if now.ambush_cards:
                yield from (do.BattleEnds(role, result) for role in do.Role for result in Result)
            yield from (do.BuildCannon(), do.EndRound())
        case stage if stage in AFLOAT:
            yield from _moves(now)


def _moves(now: Position) -> Iterator[Action]:
    if now.stage is Stage.SAILING:
        yield from STEPS
    if now.board.wind:
        yield from GUSTS
    if now.stage is Stage.ACTION:
        yield from map(do.SetSail, dict.fromkeys(now.turn.rolled.winds))
        for land in now.sea.waters.land_beside[now.sea.here]:
            if land in now.sea.waters.approaches:
                yield do.Visit(land)
            else:
                yield from (do.Explore(land, row) for row in ashore.rows_on_offer(now, land))
    if now.stage is Stage.SHOPPING:
        yield from map(do.Buy, do.Ware)
    if now.turn.explored:
        yield do.BuildCannon()
    yield do.Anchor()
