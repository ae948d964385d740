"""Rolling Seas as shared code sees it."""

from functools import partial

from games.game import Game, Mode, Playthrough, TableState
from games.reading import Json, Judgement, Reading
from games.rolling_seas.across import across
from games.rolling_seas.checks import BEYOND_THE_CHECKS, CHECKS, rule_of
from games.rolling_seas.draws import GAME_NAME, PLAYERS, Draws
from games.rolling_seas.edition import EDITIONS, find_edition
from games.rolling_seas.judge import judge
from games.rolling_seas.maps import MAPS
from games.rolling_seas.pad import PAD
from games.rolling_seas.scoring import PARTS


def _open_table(edition_id: str, players: int, options: Json, seed: str) -> TableState:
    # Scoring a photo has no need of a dealer.
    from games.rolling_seas.sitting import open_sitting

    return open_sitting(edition_id, players, options, seed)


def _referee(reading: Reading, draws: Json | None, seconds: float, seat: int | None) -> Judgement:
    # The score is shown before the search has even been loaded.
    from games.rolling_seas.referee import referee

    return referee(reading, draws, seconds, seat)


def _simulate(
    seed: int, players: int, map_number: int, mistake: str | None, edition_id: str | None = None
) -> Playthrough:
    # Scoring a photo or running a table has no need of the bots.
    from games.rolling_seas.simulate import simulate

    return simulate(seed, players, map_number, mistake, edition=find_edition(edition_id) if edition_id else None)


def _edition_file() -> str:
    from games.rolling_seas.edition_file import exported

    return exported()


def _read_edition(text: str) -> str:
    from games.rolling_seas.edition_file import read_edition

    return read_edition(text)


GAME = Game(
    name=GAME_NAME,
    title="Rolling Seas",
    players=PLAYERS,
    maps=MAPS,
    parts=PARTS,
    mistakes=(*map(rule_of, CHECKS), *BEYOND_THE_CHECKS),
    editions=EDITIONS.ids,
    edition_text=EDITIONS.text,
    learn_edition=EDITIONS.learn,
    edition_file=_edition_file,
    read_edition=_read_edition,
    simulate_edition=lambda edition_id: partial(_simulate, edition_id=edition_id),
    modes=tuple(Mode),
    pad=PAD,
    needs=lambda options: PLAYERS[0] + bool(options.get("ambush")),
    table=_open_table,
    players_in=lambda draws: Draws.from_json(draws).players,
    judge=judge,
    search=_referee,
    across=across,
    simulate=_simulate,
)
