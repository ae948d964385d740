"""Ways to spoil a true chronicle, each of which breaks one rule for certain."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from games.chance import Chance
from games.the_king_is_dead.britain import FACTIONS, UNSTABLE, crowd_of
from games.the_king_is_dead.chronicle import SEATS, STRUGGLES, Chronicle, Noble


def _struggle_after_invasion(true: Chronicle, chance: Chance) -> Chronicle:
    if true.invaded_at and true.invaded_at < STRUGGLES[-1]:
        return replace(true, discs={**true.discs, true.invaded_at + 1: chance.choice(FACTIONS)})
    won = chance.shuffled(number for number in STRUGGLES[:-1] if number not in true.unstable)
    lacking = true.edition.instability_discs - (len(STRUGGLES) - 1 - len(won))
    return replace(true, discs={**true.discs, **dict.fromkeys(won[:lacking], UNSTABLE)})


def _struggle_missing(true: Chronicle, chance: Chance) -> Chronicle:
    missing = chance.choice(true.struggles[:-1])
    return replace(true, discs={number: disc for number, disc in true.discs.items() if number != missing})


def _region_twice(true: Chronicle, chance: Chance) -> Chronicle:
    right, wrong, *_ = chance.shuffled(true.regions)
    return replace(true, regions={**true.regions, wrong: true.regions[right]})


def _court_too_big(true: Chronicle, chance: Chance) -> Chronicle:
    noble = max(chance.shuffled(true.nobles), key=lambda noble: len(noble.court))
    fewest, most = min(FACTIONS, key=noble.court.count), max(reversed(FACTIONS), key=noble.court.count)
    lacking = true.edition.largest_court + 1 - len(noble.court)
    grown = most if noble.court.count(most) < len(noble.court) else fewest
    return _with(true, [replace(noble, court=crowd_of(noble.court + (grown,) * lacking))])


def _court_too_small(true: Chronicle, chance: Chance) -> Chronicle:
    noble = chance.choice(true.nobles)
    return _with(true, [replace(noble, court=(chance.choice(noble.court),))])


def _too_many_followers(true: Chronicle, chance: Chance) -> Chronicle:
    """Two full courts of one faction."""
    full = (chance.choice(FACTIONS),) * true.edition.largest_court
    return _with(true, (replace(noble, court=full) for noble in chance.shuffled(true.nobles)[:2]))


def _last_card_order(true: Chronicle, chance: Chance) -> Chronicle:
    pair = chance.shuffled(true.nobles)[:2]
    return _with(true, (replace(noble, last=pair[0].last or 1) for noble in pair))


def _plot_kept(true: Chronicle, chance: Chance) -> Chronicle:
    return _with(true, (replace(noble, plots=True) for noble in chance.shuffled(true.nobles)[:2]))


def _seat_not_playing(true: Chronicle, chance: Chance) -> Chronicle:
    players = len(true.nobles)
    if players == SEATS[-1]:
        return replace(true, nobles=true.nobles[:-1], onlookers=true.nobles[-1:])
    court = crowd_of(faction for faction in FACTIONS for _ in range(chance.between(1, 3)))
    return replace(true, onlookers=(Noble(players + 1, court),))


def _with(true: Chronicle, changed: Iterable[Noble]) -> Chronicle:
    by_seat = {noble.seat: noble for noble in (*true.nobles, *changed)}
    return replace(true, nobles=tuple(by_seat.values()))


MISTAKES: Mapping[str, Callable[[Chronicle, Chance], Chronicle]] = {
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
