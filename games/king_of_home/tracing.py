"""Whose each line and number on a Year sheet is.

All five houses share one pencil, and a later border may cross or follow an earlier one. So the Year is played again, in
every way that keeps to the lines, and the way that explains most is taken. The Presence that each house wrote down
settles most of what the lines leave open.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice, product
from typing import NamedTuple

from games.king_of_home.borders import Border, borders_along, edges_of, in_reach, within
from games.king_of_home.campaign import Army, Campaign
from games.king_of_home.edition import Edition
from games.king_of_home.grid import Edge, Hex, Land
from games.king_of_home.houses import House
from games.king_of_home.pencil import Pencil
from games.king_of_home.stamp import Purse

BEAM = 16
"""Ways kept after each house's turn, besides all that have no fault."""
MOST_BORDERS = 60
MOST_EXACT_TRIES, MOST_LOOSE_TRIES = 1500, 300
"""Limits for one step and for one house's turn. The reader has a doubtful sheet traced hundreds of times."""
FAULT = 10
"""A broken rule weighs as much as this many slips in adding up."""


class Way(NamedTuple):
    campaign: Campaign
    drawn: frozenset[Edge]
    slips: int = 0
    """How badly it fits what the houses wrote down."""
    debts: int = 0
    """How many houses could not pay."""

    @property
    def faults(self) -> int:
        return self.slips + FAULT * self.debts


@dataclass
class Tracing:
    edition: Edition
    start: Campaign
    houses: Sequence[House]
    """Those still to move, in order."""
    purses: Sequence[Purse]
    """For the whole Year. With none, anything can be afforded."""
    pencil: Pencil
    tries_left: int = 0
    has_given_up: bool = False
    has_dropped: bool = False
    is_cut_short: bool = False
    """Whether a search gave up, so that there may be a better way or another as good."""

    @cached_property
    def ways(self) -> list[Way]:
        """The best explanations, which are all as good as each other."""
        exact = self._best(is_exact=True)
        self.is_cut_short = self.has_given_up
        if exact and not self._rank(exact[0])[0]:
            return exact
        best = min(filter(None, (exact, self._best(is_exact=False))), key=lambda ways: self._rank(ways[0]))
        self.is_cut_short |= self.has_given_up or (self.has_dropped and self._is_guess(best[0]))
        return best

    def _best(self, is_exact: bool) -> list[Way]:
        """An exact search trusts what each house wrote down, and so has far less to try."""
        self.has_given_up = False
        drawn = frozenset(edge for advance in self.start.advances for edge in edges_of(advance.border))
        ways = [Way(self.start, drawn)]
        for turn, house in enumerate(self.houses):
            self.tries_left = MOST_EXACT_TRIES if is_exact else MOST_LOOSE_TRIES
            turns = (each for way in ways for each in self._turns(way, house, self.houses[:turn], is_exact))
            turns = (way for way in turns if not is_exact or self._may_finish(way, turn))
            moved = sorted((self._judged(way, house) for way in turns), key=lambda way: (way.faults, -len(way.drawn)))
            ways = [way for place, way in enumerate(moved) if not way.slips or (place < BEAM and not is_exact)]
            self.has_given_up |= self.tries_left <= 0
            self.has_dropped |= len(ways) < len(moved) and not is_exact
        ranked = sorted(((self._rank(way), way) for way in map(self._mustered, ways)), key=lambda pair: pair[0])
        return [way for rank, way in ranked if rank == ranked[0][0]]

    def loose_lines(self, way: Way) -> list[Edge]:
        return sorted(self.pencil.lines - way.drawn)

    def stray_forces(self, way: Way) -> list[Hex]:
        placed = {army.hex for army in way.campaign.armies}
        return [cell for cell, _ in self.pencil.forces if cell not in placed]

    def overspent(self, campaign: Campaign, house: House) -> bool:
        return bool(self.purses) and campaign.spent(house) > self.purses[house].presence

    def overmustered(self, campaign: Campaign, house: House) -> bool:
        return bool(self.purses) and campaign.mustered(house) > self.purses[house].forces

    def miscounted(self, campaign: Campaign, house: House) -> bool:
        return self.pencil.spent[house] not in (None, campaign.spent(house))

    def _turns(self, way: Way, house: House, earlier: Sequence[House], is_exact: bool) -> Iterator[Way]:
        """With no border, then with each one, then with each two, and so on."""
        ways, seen = [way], set()
        for each in ways:
            yield each
            if self.tries_left <= 0 or self._has_spent_all(each.campaign, house, is_exact):
                continue
            for further in self._one_more(each, house, earlier):
                campaign = further.campaign
                if (
                    key := (campaign.lands, frozenset(campaign.armies), further.drawn, campaign.spent(house))
                ) not in seen:
                    seen.add(key)
                    ways += [further] * (not is_exact or self._can_pay_for_the_rest(further))

    def _can_pay_for_the_rest(self, way: Way) -> bool:
        """Each line that is still to explain takes 1 of the Presence that the houses wrote down."""
        unspent = sum((self.pencil.spent[house] or 0) - way.campaign.spent(house) for house in self.houses)
        return len(self.pencil.lines - way.drawn) <= unspent

    def _may_finish(self, way: Way, turn: int) -> bool:
        return self.pencil.lines - way.drawn <= self._in_reach_after[turn]

    @cached_property
    def _in_reach_after(self) -> list[set[Edge]]:
        """For each turn, the lines that some later house could get to and back from."""
        lands, lines = self.start.lands, self.pencil.lines
        reach = [in_reach(lands[house], lines, self.pencil.spent[house] or 0) for house in self.houses]
        return [set().union(*reach[turn + 1 :]) for turn in range(len(reach))]

    def _has_spent_all(self, campaign: Campaign, house: House, is_exact: bool) -> bool:
        return campaign.spent(house) >= (self.pencil.spent[house] or 0) and (
            is_exact or self.overspent(campaign, house)
        )

    def _one_more(self, way: Way, house: House, earlier: Sequence[House]) -> Iterator[Way]:
        for border, enclosure in _borders(way.campaign.lands[house], self.pencil.lines):
            if land := enclosure & ~self.edition.all_homes:
                for campaign in self._garrisons(way.campaign, land, earlier):
                    self.tries_left -= 1
                    after = campaign.after(campaign.taking(self.edition, house, border, land))
                    yield Way(after, way.drawn.union(edges_of(border)), way.slips, way.debts)

    def _garrisons(self, campaign: Campaign, land: Land, earlier: Sequence[House]) -> Iterator[Campaign]:
        """A number on land that changes hands was either overrun, or written afterwards by the taker."""
        placed = {army.hex for army in campaign.armies}
        numbers = [(cell, count) for cell, count in self.pencil.forces if land >> cell & 1 and cell not in placed]
        armies = [
            Army(cell, owner, count)
            for cell, count in numbers
            if (owner := campaign.owner(cell)) is not None and owner in earlier
        ]
        for were_there in islice(product((True, False), repeat=len(armies)), MOST_BORDERS):
            standing = (army for army, was_there in zip(armies, were_there, strict=True) if was_there)
            yield campaign._replace(armies=(*campaign.armies, *standing))

    def _judged(self, way: Way, house: House) -> Way:
        """A house that wrote nothing down probably spent nothing."""
        campaign = way.campaign
        is_unsaid = self.pencil.spent[house] is None and campaign.spent(house) > self.start.spent(house)
        slips = 2 * self.miscounted(campaign, house) + is_unsaid
        return way._replace(slips=way.slips + slips, debts=way.debts + self.overspent(campaign, house))

    def _mustered(self, way: Way) -> Way:
        """Every number that was not overrun belongs to whoever holds its hex at the end."""
        counts = dict(self.pencil.forces)
        owners = ((cell, way.campaign.owner(cell)) for cell in self.stray_forces(way))
        armies = (Army(cell, owner, counts[cell]) for cell, owner in owners if owner is not None)
        return way._replace(campaign=way.campaign._replace(armies=(*way.campaign.armies, *armies)))

    def _rank(self, way: Way) -> tuple[int, int]:
        """Of ways that are otherwise alike, the one that goes over the fewest lines twice."""
        loose = len(self.loose_lines(way))
        broken = bool(self.stray_forces(way)) + sum(self.overmustered(way.campaign, house) for house in self.houses)
        return way.faults + FAULT * (broken + bool(loose)) + loose, 0 if self._is_said(way) else _steps(way)

    def _is_guess(self, way: Way) -> bool:
        """With no sums to go by, a way that breaks a rule may have been kept in place of one that breaks none."""
        return not self._is_said(way) and self._rank(way)[0] >= FAULT

    def _is_said(self, way: Way) -> bool:
        """Whether every house that walked a border wrote down what it spent."""
        return all(self.pencil.spent[advance.house] is not None for advance in way.campaign.advances)


@lru_cache(maxsize=4096)
def _borders(own: Land, lines: frozenset[Edge]) -> list[tuple[Border, Land]]:
    return [(border, within(own, border)) for border in islice(borders_along(own, sorted(lines)), MOST_BORDERS)]


def _steps(way: Way) -> int:
    return sum(advance.steps for advance in way.campaign.advances)
