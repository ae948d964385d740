"""Seeded games that are small enough for the oracle, each with a sheet that aimless play left."""

from dataclasses import dataclass, replace
from itertools import pairwise

from games.chance import Chance
from games.grid import Square
from games.rolling_seas import actions as do
from games.rolling_seas.battle import Battle, battle_result, neighbour, roll_battle
from games.rolling_seas.chart import Chart
from games.rolling_seas.dice import roll
from games.rolling_seas.draws import Draws, Round
from games.rolling_seas.edition import (
    Adventure,
    Cannon,
    Enemy,
    Good,
    Kind,
    Reward,
    Ship,
    Side,
    SmoothSailing,
    Strength,
    Track,
)
from games.rolling_seas.position import Stage
from games.rolling_seas.voyage import Voyage
from tests.games.rolling_seas.play.pond import EDITION, seascape
from tests.games.rolling_seas.referee.oracle import SmallGame

PUDDLES = ("P.. #.X", "P.M ...", "P..P", "P. .. M.")
PONDS = ("P..# ..X. #..P", "P...# .#... ...XP", "#P.. .... M..P", "P.X.P #...M", "P... .##. ....", "#.... P.#.P ....#")
SHRINES = (".M. M.M .P.", "PM.M .... #M.X")
SHAPES = {
    Kind.MONSTER: (("#",), ("##",), ("##", "#.")),
    Kind.PERIL: (("#",), ("##",)),
    Kind.ROCKS: (("#",), ("#.#",), ("#.", ".#")),
    Kind.CURRENT: (("123",), ("12", ".3")),
    Kind.AMBUSH: (("#",),),
}
CALMS = (
    *(
        SmoothSailing(f"{good} card", 25, Reward(**{good: n}))
        for good, n in (("gold", 1), ("provisions", 2), ("wind", 1))
    ),
    *(SmoothSailing(" or ".join(foes), 25, stronger=foes) for foes in ((Enemy.MONSTERS,), (Enemy.PIRATES,), (*Enemy,))),
)
MODEST = Reward(provisions=3, gold=2, wind=1)
QUIET = SmoothSailing("Quiet", 25)
EAGERNESS = {do.Step: 6, do.SetSail: 4, do.Explore: 4, do.Visit: 3, do.Buy: 4, do.BuildCannon: 4, do.Gust: 2, do.Dot: 2}
"""Against 1 for the rest, so that something happens in a few rounds."""


@dataclass(frozen=True)
class Theme:
    charts: tuple[str, ...]
    rounds: tuple[int, ...]
    cards: tuple[Kind | None, ...]
    """To deal from, where `None` is smooth sailing."""
    players: tuple[int, ...] = (1, 2, 3)
    start: Reward = MODEST
    """The most of each good."""
    idle: int = 0
    """Quiet rounds that come first, in which the player does nothing."""
    is_odd: bool = False
    """Whether any box may give any goods, and enemies and upgrades have any numbers."""


ANY_CARD = (Kind.MONSTER, Kind.PERIL, Kind.CURRENT, Kind.ROCKS, None, None)
THEMES = {
    "whole": Theme(PUDDLES, (2,), ANY_CARD, start=Reward(provisions=1, gold=2)),
    "shapes": Theme(PONDS, (3, 4, 5), (Kind.MONSTER, Kind.PERIL, Kind.CURRENT, Kind.ROCKS)),
    "currents": Theme(PONDS, (3, 4), (Kind.CURRENT, Kind.CURRENT, Kind.PERIL, None)),
    "trade": Theme(PONDS + PUDDLES, (4, 5, 6), (Kind.MONSTER, None, None, None), start=Reward(0, 6, 6, 1)),
    "monoliths": Theme(SHRINES, (4, 5, 6), (Kind.PERIL, None, None, None)),
    "solo rocks": Theme(PONDS, (3, 4), (Kind.ROCKS, Kind.ROCKS, None), (1,)),
    "ambushes": Theme(PONDS, (3, 4), (Kind.AMBUSH, Kind.AMBUSH, Kind.AMBUSH, None), (2, 3)),
    "mixed": Theme(PONDS + SHRINES, (4, 5, 6), (*ANY_CARD, Kind.AMBUSH), (2, 3)),
    "solo ranks": Theme(SHRINES[:1], (4, 5), (None,), (1,), Reward(provisions=1), idle=12),
}
"""The oracle lists every sheet of a "whole" game. For the others it lists those that are part of a given sheet."""


def small_game(theme: Theme, chance: Chance) -> tuple[SmallGame, list[tuple[do.Action, Voyage]]]:
    """With each action of one way to play it."""
    chart, players = seascape(chance.choice(theme.charts)).waters.chart, chance.choice(theme.players)
    kinds = [chance.choice(theme.cards) for _ in range(chance.choice(theme.rounds))]
    sides = chance.shuffled(Side)
    cards = [_card(kind, number, chart, sides, chance) for number, kind in enumerate(kinds, 1)]
    opening = [chance.choice(theme.cards) for _ in range(chance.below(3))]
    setup = tuple(_card(k, -n, chart, [], chance) for n, k in enumerate(opening) if k not in (None, Kind.AMBUSH))
    adventures = tuple(card for card in (*setup, *cards) if isinstance(card, Adventure))
    edition = replace(_edition(theme, chance), columns=chart.columns, rows=chart.rows, adventures=adventures)
    edition = _odd(edition, chance) if theme.is_odd else edition
    rounds = tuple(Round(card, roll(chance)) for card in [*[QUIET] * theme.idle, *cards])
    game = SmallGame(chart, Draws(edition, chart.number, players, Kind.AMBUSH in kinds, setup, rounds))
    played, seat = _played(game, theme.idle, chance), chance.between(1, players)
    draws = replace(game.draws, battles=tuple(_recorded(game.draws, played, seat, chance)))
    return SmallGame(chart, draws, chance.choice((seat, None))), played


def _card(kind, number, chart: Chart, sides: list[Side], chance: Chance):
    if kind is Kind.AMBUSH and sides:
        return Adventure(f"Ambush {number}", kind, ("#",), passes=sides.pop())
    if kind in (None, Kind.AMBUSH):
        return chance.choice(CALMS)
    line = Square(chance.below(chart.columns), chance.below(chart.rows))
    passes = chance.choice(list(Side)) if kind is Kind.ROCKS else None
    return Adventure(f"{kind.title()} {number}", kind, chance.choice(SHAPES[kind]), str(line), passes)


def _edition(theme: Theme, chance: Chance):
    """Cheap upgrades, small holds and near bonuses, and one time in three, tracks that fill."""
    move, boxes = chance.between(2, 3), (5, 7, 7, 2) if chance.below(3) == 0 else (40, 40, 40, 20)
    bonuses = ({}, {7: Reward(wind=1)}, {4: Reward(wind=1), 7: Reward(renown=5)}, {})
    tracks = dict(zip(Good, map(Track, boxes, bonuses), strict=True))
    start = {good: chance.between(most // 2, most) for good, most in theme.start.goods.items()}
    return replace(
        EDITION,
        start=Reward(**start),
        ships=(Ship("Skiff", 0, move, chance.between(3, 5)), Ship("Yawl", 2, move + 1, 6, Reward(renown=3))),
        cannons=(Cannon(1), Cannon(2, Reward(story=1)), Cannon(2, Reward(renown=10))),
        monsters=Strength(1, 2),
        pirates=Strength(chance.between(1, 2), 3),
        tracks=tracks,
        smooth_sailing=(*CALMS, QUIET),
    )


def _odd(edition, chance: Chance):
    def reward():
        return Reward(**{good: chance.between(1, 2) for good in chance.shuffled(Good)[: chance.below(3)]})

    def track():
        boxes = chance.choice((8, 12, 30))
        return Track(boxes, {chance.between(1, boxes): reward() for _ in range(3)})

    def ship(name, cost):
        return Ship(name, cost, chance.between(1, 4), chance.between(2, 7), reward())

    return replace(
        edition,
        ships=(ship("Skiff", 0), ship("Yawl", chance.below(3)), ship("Cutter", 2)),
        cannons=tuple(Cannon(chance.below(3), reward()) for _ in range(3)),
        exploration=tuple(reward() for _ in edition.exploration),
        monsters=Strength(chance.below(2), 2),
        pirates=Strength(chance.below(3), 3),
        monoliths=(reward(), reward()),
        tracks={good: track() for good in Good},
    )


def _played(game: SmallGame, idle: int, chance: Chance) -> list[tuple[do.Action, Voyage]]:
    voyage, played = game.begin(), []
    while not voyage.is_over:
        moves = list(game.moves(voyage))
        kinds = [kind for kind in dict.fromkeys(type(a) for a, _ in moves) for _ in range(EAGERNESS.get(kind, 1))]
        kind = do.Anchor if voyage.stage is Stage.ACTION and voyage.now.round <= idle else chance.choice(kinds)
        played.append(chance.choice([move for move in moves if type(move[0]) is kind]))
        voyage = played[-1][1]
    return played


def _recorded(draws: Draws, played: list[tuple[do.Action, Voyage]], seat: int, chance: Chance):
    """About two battles in three are rolled at the table."""
    unsprung = [turn.card.passes for turn in draws.rounds if getattr(turn.card, "kind", None) is Kind.AMBUSH]
    for (_, before), (action, _) in pairwise(played):
        if not isinstance(action, do.BattleEnds):
            continue
        own, other = before.now.board.cannons, chance.below(3)
        if action.role is do.Role.MET:
            seats = neighbour(seat, before.now.turn.sprung[0], draws.players), seat
            cannons, result = (other, own), action.result.opposite
        else:
            side = unsprung.pop(0)
            seats = seat, next(s for s in range(1, draws.players + 1) if neighbour(s, side, draws.players) == seat)
            cannons, result = (own, other), action.result
        rolls = next(r for r in iter(lambda: roll_battle(chance), None) if battle_result(cannons, r) is result)
        if chance.below(3):
            yield Battle(before.now.round, *seats, cannons, rolls)
