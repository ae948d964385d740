"""Examples for the referee's search: in each round of a bot's game, its true voyage among the search's others."""

from collections.abc import Callable, Iterator

import numpy as np

from games.chance import Chance
from games.rolling_seas.bots.styles import STYLES
from games.rolling_seas.game import GAME
from games.rolling_seas.judge import logbook_of
from games.rolling_seas.position import Position
from games.rolling_seas.referee.accounts import accounts_of
from games.rolling_seas.referee.case import Case
from games.rolling_seas.referee.clock import Clock
from games.rolling_seas.referee.omens import Floats
from games.rolling_seas.referee.outlays import Outlays
from games.rolling_seas.referee.route import Route
from games.rolling_seas.referee.search import Search, State
from games.rolling_seas.simulate import play

WIDTH = 10
RIVALS = 47
"""Kept for each round: the most promising half, and the rest at random."""
AMPLE_SECONDS = 600


def lessons(seed: int, promise: Callable[[Floats], Floats]) -> list[Floats]:
    """For each round the omens of the true voyage, and then of its rivals, repeated if they are too few."""
    generator, found = np.random.default_rng(seed), []
    for omens in trail(seed, promise):
        if len(omens) > 1:
            best, rest = np.split(1 + np.argsort(-promise(omens[1:])), [RIVALS // 2])
            found.append(omens[[0, *np.resize([*best, *generator.permutation(rest)], RIVALS)]])
    return found


def trail(seed: int, promise: Callable[[Floats], Floats], width: int = WIDTH) -> Iterator[Floats]:
    """A narrow search that is never allowed to drop the true voyage. Raises `LookupError` if it rules that out."""
    case, positions = _played(seed)
    search = Search(case, promise)
    states = search.reached[0]
    for number, position in enumerate(positions):
        true = next((state for state in states if _is_true(case, state, states[state], position)), None)
        if true is None:
            raise LookupError(f"The search rules out the true voyage of seed {seed} in round {number}.")
        states = {true: states[true]} | states
        yield (omens := search.omens_of(number, states))
        if number < search.rounds:
            chosen = {0, *np.argsort(-promise(omens))[:width].tolist()}
            kept = {state: states[state] for index, state in enumerate(states) if index in chosen}
            states = {}
            for state, outlays in search.after_round(number + 1, kept):
                states[state] = states.get(state, 0) | outlays


def _played(seed: int) -> tuple[Case, list[Position]]:
    """Seat 1's sheet, and its game after the set-up and after each round."""
    chance = Chance(seed, "trail")
    players = chance.between(1, 2)
    styles = [chance.choice(list(STYLES)) for _ in range(players)]
    game = play(seed, players, chance.choice(GAME.maps), players > 1, styles)
    log = logbook_of(game.fleet.voyage(1).reading(), game.fleet.dealer.draws())
    assert log.tally and log.start and log.end
    signs = game.fleet.voyage(1).now.sea.ambushes
    dots = {sign.square: set(log.waters.squares(sign.area)) - {sign.square} for sign in signs}
    account = next(
        one for one in accounts_of(log, log.tally, 1) if {at: set(own) for at, own in one.ambushes.items()} == dots
    )
    case = Case(log, log.tally, log.start, Route(log, log.end), account, Clock(AMPLE_SECONDS))
    return case, list({(now := entry.after.voyage(1).now).round: now for entry in game.log}.values())


def _is_true(case: Case, state: State, outlays: Outlays, now: Position) -> bool:
    drawn, place, ledger = state
    route, sea, board = case.course.route, now.sea, now.board
    if (drawn, route.squares[place.wake.at], ledger.board.gained) != (sea.drawn, sea.ship, board.gained):
        return False
    bought = [(one.spent.gold, one.upgrades, one.cannons, one.monster_marks) for one in (ledger.board, board)]
    return (
        place.wake.left == route.all_legs - sum(route.leg[leg] for leg in sea.legs)
        and place.ashore == case.course.start.ashore & ~sea.crossed
        and bought[0] == bought[1]
        and bool(outlays >> board.spent.wind * case.budget.row + board.spent.provisions & 1)
    )
