"""The search's verdicts on small games, beside the oracle's."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from games.chance import Chance
from games.rolling_seas.logbook import logbook_on
from games.rolling_seas.referee import find_voyage
from games.rolling_seas.tally import Tally
from tests.games.rolling_seas.referee.near_misses import near_miss
from tests.games.rolling_seas.referee.oracle import SmallGame, TooBigError, passes_for, sheets_left
from tests.games.rolling_seas.referee.small_games import THEMES, small_game

NEAR_MISSES = 8
SAMPLE_OF_A_WHOLE_GAME = 12
AMPLE_SECONDS = 60


@dataclass(frozen=True)
class Comparison:
    seed: int
    game: SmallGame
    sheet: dict
    is_possible: bool
    """By the oracle."""
    said: str
    """By the search: "found", "out of time", or its first finding."""

    @property
    def agrees(self) -> bool:
        return self.said != "out of time" and (self.said == "found") == self.is_possible

    def __str__(self) -> str:
        truth = "possible" if self.is_possible else "impossible"
        return f"seed {self.seed} ({theme_of(self.seed)}): {truth}, but the search says {self.said!r} of {self.sheet}"


def theme_of(seed: int) -> str:
    return list(THEMES)[seed % len(THEMES)]


def game_of(seed: int):
    return small_game(THEMES[theme_of(seed)], Chance(seed, "small game"))


def compared(seed: int, most_states: int) -> list[Comparison]:
    game, played = game_of(seed)
    sheets = labelled(seed, game, played[-1][1].reading(), most_states)
    return [Comparison(seed, game, sheet, is_possible, searched(game, sheet)) for sheet, is_possible in sheets]


def labelled(seed: int, game: SmallGame, sheet: dict, most_states: int) -> Iterator[tuple[dict, bool]]:
    """Sheets, each with whether a game could leave it. Those too big for the oracle are left out."""
    chance = Chance(seed, "near misses")
    yield sheet, True
    if theme_of(seed) == "whole":
        with suppress(TooBigError):
            every = list(sheets_left(game, most_states * NEAR_MISSES))
            for legal in chance.shuffled(every)[:SAMPLE_OF_A_WHOLE_GAME]:
                near = near_miss(legal, game, chance)
                yield from ((legal, True), (near, any(passes_for(near, left, game.chart) for left in every)))
            return
    for _ in range(NEAR_MISSES):
        near = near_miss(sheet, game, chance)
        with suppress(TooBigError):
            is_possible = any(passes_for(near, left, game.chart) for left in sheets_left(game, most_states, near))
            yield near, is_possible
            # Going on from each possible sheet wanders towards the edge of what the rules allow.
            sheet = near if is_possible else sheet


def searched(game: SmallGame, sheet: dict) -> str:
    log = logbook_on(sheet, game.draws.edition, game.chart, Tally(game.draws))
    outcome = find_voyage(log, AMPLE_SECONDS, game.seat)
    if outcome.findings:
        return f"{outcome.findings[0].rule}: {outcome.findings[0].message}"
    return "out of time" if outcome.actions is None else "found"
