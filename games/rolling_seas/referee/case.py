"""One account of one sheet, with all that the search works out about it before the first round."""

from enum import Enum, auto
from functools import cached_property
from itertools import accumulate

from games.grid import Square
from games.rolling_seas.actions import Role
from games.rolling_seas.edition import Good, SmoothSailing
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.referee.accounts import Account
from games.rolling_seas.referee.clock import Clock
from games.rolling_seas.referee.drawings import Drawings
from games.rolling_seas.referee.ledgers import Ledgers
from games.rolling_seas.referee.outlays import Budget
from games.rolling_seas.referee.places import Course
from games.rolling_seas.referee.prospects import Prospects
from games.rolling_seas.referee.route import Route
from games.rolling_seas.referee.winds import Rigging, Winds
from games.rolling_seas.shipboard import Shipboard
from games.rolling_seas.tally import EnemyMarks, Tally
from games.rolling_seas.waters import Area


class Waiver(Enum):
    """A rule that is set aside, to see whether it is the one that stands in the way."""

    CARDS_FIRST = auto()
    """A shape is drawn before the ship gets there."""
    PLACEMENT = auto()
    """Whatever else the ship's square decides about drawing."""
    SOLO_RANK = auto()
    TALES = auto()
    """A tale is the story track as it stands."""


class Case:
    def __init__(
        self,
        log: Logbook,
        tally: Tally,
        start: Square,
        route: Route,
        account: Account,
        clock: Clock,
        waiver: Waiver | None = None,
    ) -> None:
        self.log, self.tally, self.draws, self.clock, self.waiver = log, tally, tally.draws, clock, waiver
        self.budget = Budget(log.spent[Good.PROVISIONS], log.spent[Good.WIND])
        self.course = Course(log, route, start, account.currents)
        self.drawings = Drawings(log, tally, account.currents, account.ambushes)
        self.ledgers = Ledgers(
            log, self.budget, [None if waiver is Waiver.TALES else tale.points for tale in log.tales]
        )
        self.first = self.ledgers.of(Shipboard.as_printed(log.edition), account.clashes)
        self.laid = sum(clash.role is Role.LAID for clash in account.clashes)
        self.met = len(account.clashes) - self.laid
        self.enemy_marks = _enemy_marks(log, tally)
        self.windfall = _windfall(log)

    @cached_property
    def prospects(self) -> Prospects:
        assert self.first is not None
        return Prospects(self.log, self.draws, self.first, self.course.start.errands)

    @cached_property
    def closed(self) -> list[Area]:
        """For each round, the signs whose card is still to come."""
        numbers = range(1, len(self.draws.rounds) + 1)
        return [0 if self.waiver is Waiver.CARDS_FIRST else self.drawings.closed(number) for number in numbers]

    @cached_property
    def rigging(self) -> Rigging:
        log = self.log
        return Rigging(max(ship.move for ship in log.edition.ships[: log.ship + 1]), self.most_aboard[-1])

    @cached_property
    def most_aboard(self) -> list[int]:
        """By ship, the provisions that one sail could use."""
        edition, rounds = self.log.edition, self.draws.rounds
        gift = max([turn.card.gain.provisions for turn in rounds if isinstance(turn.card, SmoothSailing)], default=0)
        holds = [max(edition.start.provisions, ship.hold) for ship in edition.ships[: self.log.ship + 1]]
        return [min(hold + gift + self.windfall, self.budget.provisions) for hold in accumulate(holds, max)]

    @cached_property
    def winds(self) -> Winds:
        dice = [turn.dice for turn in self.draws.rounds if turn.dice]
        return Winds(self.course, list(zip(dice, self.closed, strict=True)), self.rigging, self.budget, self.clock)


def _enemy_marks(log: Logbook, tally: Tally) -> list[set[EnemyMarks]]:
    """After the set-up and after each round, the marks from which the cards to come can lead to the sheet's."""
    leading = [{log.enemy_marks}.intersection(tally.enemy_marks[-1])]
    for turn, possible in zip(tally.draws.rounds[::-1], tally.enemy_marks[-2::-1], strict=True):
        leading.insert(0, {marks for marks in possible if tally.marks_after(marks, turn.card) & leading[0]})
    return leading


def _windfall(log: Logbook) -> int:
    """Provisions that bonus boxes could bring aboard in the middle of a sail. The house edition has none."""
    return sum(reward.provisions for _, reward in log.bonuses)
