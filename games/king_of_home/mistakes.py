"""Ways to spoil the sheet of Year 0, each of which leaves one that no legal game could."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from games.chance import Chance
from games.errors import OptionError
from games.king_of_home.borders import OPEN, Border, borders_along, edges_of
from games.king_of_home.campaign import Campaign
from games.king_of_home.edition import Edition
from games.king_of_home.grid import SEA, grid, hexes_in
from games.king_of_home.houses import HOUSES, NAMES, House
from games.king_of_home.pencil import FORCES_FIELDS, line_field
from games.king_of_home.stamp import Stamp
from games.reading import Finding, Value


@dataclass(frozen=True)
class Slip:
    campaign: Campaign
    extra: dict[str, Value] = field(default_factory=dict)
    """Marks that are no part of the campaign."""
    findings: tuple[Finding, ...] = ()


def slip_in(edition: Edition, dawn: Stamp, campaign: Campaign, rule: str, chance: Chance) -> Slip:
    if rule != "any" and rule not in MISTAKES:
        raise OptionError(f"There is no mistake called {rule[:80]!r}. Choose from: any, {', '.join(MISTAKES)}.")
    spoil = MISTAKES[chance.choice(list(MISTAKES)) if rule == "any" else rule]
    return chance.choice(list(spoil(edition, dawn, campaign)))


def _lone_borders(campaign: Campaign) -> Iterator[tuple[House, Border]]:
    """Round one more hex, and so far from everybody else that no other house could have drawn it."""
    home = grid()
    for house, own in enumerate(campaign.lands):
        others = sum(campaign.lands) & ~own
        for cell in range(SEA):
            if not own >> cell & 1 and not any(home.touching[corner] & others for corner in home.rims[cell]):
                borders = borders_along(own, home.outline(1 << cell))
                yield from ((house, border) for border in borders if len(border) > 4)


def _left_open(_: Edition, __: Stamp, campaign: Campaign) -> Iterator[Slip]:
    for house, border in _lone_borders(campaign):
        lines: dict[str, Value] = {line_field(edge): True for edge in edges_of(border[:-2])}
        yield Slip(campaign, lines, (Finding(OPEN, f"{NAMES[house]} did not finish a border.", tuple(lines)),))


def _overspent(edition: Edition, dawn: Stamp, campaign: Campaign) -> Iterator[Slip]:
    """By a house that had nothing to spend, so there is no cheaper way to explain its line."""
    for house, border in _lone_borders(campaign):
        if not campaign.spent(house) and len(border) - 1 > dawn.purses[house].presence:
            fields = tuple(map(line_field, edges_of(border)))
            finding = Finding("border-unaffordable", f"{NAMES[house]} could not pay for its border.", fields)
            yield Slip(campaign.after(campaign.weigh(edition, house, border)), findings=(finding,))


def _too_many(edition: Edition, dawn: Stamp, campaign: Campaign) -> Iterator[Slip]:
    for house in HOUSES:
        for name in (FORCES_FIELDS[cell] for cell in hexes_in(edition.homes[house])):
            finding = Finding("forces-too-many", f"{NAMES[house]} placed Forces that it does not have.", (name,))
            yield Slip(campaign, {name: dawn.purses[house].forces + 3}, (finding,))


def _astray(_: Edition, __: Stamp, campaign: Campaign) -> Iterator[Slip]:
    for name in (FORCES_FIELDS[cell] for cell in range(SEA) if campaign.owner(cell) is None):
        yield Slip(campaign, {name: 2}, (Finding("forces-astray", "Forces stand on nobody's land.", (name,)),))


MISTAKES: dict[str, Callable[[Edition, Stamp, Campaign], Iterator[Slip]]] = {
    OPEN: _left_open,
    "border-unaffordable": _overspent,
    "forces-too-many": _too_many,
    "forces-astray": _astray,
}
