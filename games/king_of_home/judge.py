"""A Year sheet's checks and sums, from its reading alone."""

from collections.abc import Iterator
from functools import lru_cache

from games.king_of_home.books import FORCES, listed
from games.king_of_home.borders import OPEN, edges_of
from games.king_of_home.campaign import Campaign
from games.king_of_home.edition import SHELF, Edition
from games.king_of_home.grid import HEX_NAMES, Corner, grid
from games.king_of_home.houses import HOUSES, NAMES, YEAR_ORDERS
from games.king_of_home.pencil import FORCES_FIELDS, SPENT_FIELDS, Pencil, line_field
from games.king_of_home.reckoning import score_of
from games.king_of_home.stamp import Stamp
from games.king_of_home.tracing import Tracing, Way
from games.reading import Finding, Json, Judgement, Reading

TWO_WAYS = Finding(
    "lines-unclear",
    "These lines can be shared among the houses in more than one way, and this is only one of them. "
    "Write in what each house spent. In a crowded Year, photograph the sheet after each turn, or tap the borders in.",
    SPENT_FIELDS,
)
NO_PURSES = "This sheet is from no table, so it does not say what each house could afford."


def judge(reading: Reading, _: Json | None = None) -> Judgement:
    edition = SHELF.find(reading.get("edition"))
    return _judged(edition, Stamp.parse(edition, reading.get("stamp")), Pencil.of(reading))


@lru_cache(maxsize=256)
def _judged(edition: Edition, stamp: Stamp, pencil: Pencil) -> Judgement:
    tracing = Tracing(edition, Campaign(stamp.lands), YEAR_ORDERS[stamp.year], stamp.purses, pencil)
    way, broken = tracing.ways[0], tuple(findings(tracing))
    score = score_of(edition, stamp, way.campaign, *([] if stamp.purses else [NO_PURSES]))
    if is_unclear(tracing):
        return Judgement(score, notes=(TWO_WAYS,), proven=not broken)
    return Judgement(score, broken, tuple(_slips(tracing, way)), proven=True)


def is_unclear(tracing: Tracing) -> bool:
    """Whether the best ways differ in their sums, or the search gave up with a fault unexplained."""
    if any(findings(tracing)):
        return tracing.is_cut_short and not any(_is_nowhere(tracing, end) for end in _ends(tracing))
    return tracing.is_cut_short or len({_sums(way.campaign) for way in tracing.ways}) > 1


def _sums(campaign: Campaign) -> tuple[object, ...]:
    losses = frozenset(loss for advance in campaign.advances for loss in advance.powers)
    return campaign.lands, losses, *map(campaign.spent, HOUSES)


def findings(tracing: Tracing) -> Iterator[Finding]:
    way = tracing.ways[0]
    campaign = way.campaign
    if loose := tracing.loose_lines(way):
        ends = [end for end in _ends(tracing) if _is_nowhere(tracing, end)] or _ends(tracing) or [loose[0][0]]
        places = dict.fromkeys(HEX_NAMES[grid().touching[end].bit_length() - 1] for end in ends[:3])
        words = f"The line by {listed(list(places))} is not closed. It must run from a house's border back to it."
        gaps = [edge for edge in grid().sides if edge not in tracing.pencil.lines and set(edge) & set(ends)]
        yield Finding(OPEN, words, tuple(map(line_field, loose + gaps)))
    for house in tracing.houses:
        if tracing.overspent(campaign, house):
            advances = [advance for advance in campaign.advances if advance.house == house]
            fields = [line_field(edge) for advance in advances for edge in edges_of(advance.border)]
            fields += [FORCES_FIELDS[army.hex] for advance in advances for army in advance.overrun]
            words = f"{campaign.spent(house)} Presence, and it had {tracing.purses[house].presence}"
            yield Finding("border-unaffordable", f"{NAMES[house]}'s new borders cost {words}.", tuple(fields))
        if tracing.overmustered(campaign, house):
            fields = [FORCES_FIELDS[army.hex] for army in campaign.armies if army.house == house]
            words = f"{FORCES.counted(campaign.mustered(house))}, and has {tracing.purses[house].forces}"
            yield Finding("forces-too-many", f"{NAMES[house]} placed {words}.", tuple(fields))
    if strays := tracing.stray_forces(way):
        words = f"The Forces at {listed([HEX_NAMES[cell] for cell in strays])} are inside nobody's border."
        yield Finding("forces-astray", words, tuple(FORCES_FIELDS[cell] for cell in strays))


def _ends(tracing: Tracing) -> list[Corner]:
    """Where a loose line stops, and meets no other."""
    corners = [corner for edge in tracing.pencil.lines for corner in edge]
    return sorted({end for edge in tracing.loose_lines(tracing.ways[0]) for end in edge if corners.count(end) == 1})


def _is_nowhere(tracing: Tracing, end: Corner) -> bool:
    """No border of any house could stop there, however the Year went."""
    return not grid().touching[end] & sum(tracing.start.lands)


def _slips(tracing: Tracing, way: Way) -> Iterator[Finding]:
    for house in () if tracing.loose_lines(way) else tracing.houses:
        if tracing.miscounted(way.campaign, house):
            words = (
                f"wrote {tracing.pencil.spent[house]}, but its new borders cost {way.campaign.spent(house)} Presence"
            )
            overrun = (army for advance in way.campaign.advances if advance.house == house for army in advance.overrun)
            fields = SPENT_FIELDS[house], *(FORCES_FIELDS[army.hex] for army in overrun)
            yield Finding("spent-miscounted", f"{NAMES[house]} {words}.", fields)
