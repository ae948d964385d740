"""Ways to spoil a true chronicle, each of which breaks one rule for certain."""

from collections.abc import Callable, Mapping

from games.chance import Chance
from games.reading import Value
from games.the_king_is_dead.britain import FACTIONS, UNSTABLE
from games.the_king_is_dead.chronicle import SEATS, STRUGGLES, Chronicle, court_field

Changes = Mapping[str, Value]
"""To a reading. A 0 rubs a mark out."""


def _struggle_after_invasion(true: Chronicle, chance: Chance) -> Changes:
    if true.invaded_at and true.invaded_at < STRUGGLES[-1]:
        return {f"struggle.{true.invaded_at + 1}": chance.choice(FACTIONS).value}
    won = chance.shuffled(number for number in STRUGGLES[:-1] if number not in true.unstable)
    lacking = true.edition.instability_discs - (len(STRUGGLES) - 1 - len(won))
    return {f"struggle.{number}": UNSTABLE for number in won[:lacking]}


def _struggle_missing(true: Chronicle, chance: Chance) -> Changes:
    return {f"struggle.{chance.choice(true.struggles[:-1])}": 0}


def _region_twice(true: Chronicle, chance: Chance) -> Changes:
    right, wrong, *_ = chance.shuffled(true.regions)
    return {f"region.{wrong}": str(true.regions[right])}


def _court_too_big(true: Chronicle, chance: Chance) -> Changes:
    noble = max(chance.shuffled(true.nobles), key=lambda noble: len(noble.court))
    fewest, most = min(FACTIONS, key=noble.court.count), max(reversed(FACTIONS), key=noble.court.count)
    lacking = true.edition.largest_court + 1 - len(noble.court)
    grown = most if noble.court.count(most) < len(noble.court) else fewest
    return {court_field(noble.seat, grown): noble.court.count(grown) + lacking}


def _court_too_small(true: Chronicle, chance: Chance) -> Changes:
    noble = chance.choice(true.nobles)
    return dict.fromkeys(noble.court_fields, 0) | {court_field(noble.seat, chance.choice(noble.court)): 1}


def _too_many_followers(true: Chronicle, chance: Chance) -> Changes:
    """Two full courts of one faction."""
    faction, nobles = chance.choice(FACTIONS), chance.shuffled(true.nobles)[:2]
    full = true.edition.largest_court
    return {court_field(noble.seat, each): full * (each is faction) for noble in nobles for each in FACTIONS}


def _last_card_order(true: Chronicle, chance: Chance) -> Changes:
    one, other, *_ = chance.shuffled(true.nobles)
    return dict.fromkeys((f"last.{one.seat}", f"last.{other.seat}"), one.last or 1)


def _plot_kept(true: Chronicle, chance: Chance) -> Changes:
    return {f"plot.{noble.seat}": True for noble in chance.shuffled(true.nobles)[:2]}


def _seat_not_playing(true: Chronicle, chance: Chance) -> Changes:
    players = len(true.nobles)
    if players == SEATS[-1]:
        return {"players": players - 1}
    return {court_field(players + 1, faction): chance.between(1, 3) for faction in FACTIONS}


MISTAKES: Mapping[str, Callable[[Chronicle, Chance], Changes]] = {
    mistake.__name__.strip("_").replace("_", "-"): mistake
    for mistake in (
        _struggle_after_invasion,
        _struggle_missing,
        _region_twice,
        _court_too_big,
        _court_too_small,
        _too_many_followers,
        _last_card_order,
        _plot_kept,
        _seat_not_playing,
    )
}
