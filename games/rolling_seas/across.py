"""What the sheets of one table say about each other. A sheet that is not in could have held anything."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from games.reading import Dispute, Json, Reading
from games.rolling_seas.ambushing import Sheets, ambush_disputes
from games.rolling_seas.checks.wording import counted, keyed
from games.rolling_seas.draws import PLAYERS, Draws
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.table_view import PLACE_WORDS

MISREAD_MARKS = 3
"""Marks in which two photos of one sheet may differ."""
MARKS_OF_A_VOYAGE = 30
"""Fewer are little more than the set-up, which two players can easily draw alike. Any whole game leaves more."""


def across(sheets: Mapping[int, Reading], draws: Json | None = None, seated: bool = False) -> tuple[Dispute, ...]:
    """A sheet of another game, or one that is there twice, is left out of the later disputes, which it would muddle."""
    shown = None if draws is None else Draws.from_json(draws)
    logs = {key: log for key in sorted(sheets) if not (log := Logbook.from_reading(sheets[key])).is_blank}
    strangers = list(_other_maps(logs, shown))
    logs = _without(logs, [dispute.sheets[0] for dispute in strangers])
    twins = list(_same_sheets(logs))
    # At a table, either seat may be the one whose own sheet is still to come.
    logs = _without(logs, [key for dispute in twins for key in dispute.sheets[0 if seated else 1 :]])
    return (*strangers, *twins, *_between_rivals(logs, shown, seated))


def _without(logs: Sheets, keys: list[int]) -> dict[int, Logbook]:
    return {key: log for key, log in logs.items() if key not in keys}


def _other_maps(logs: Sheets, draws: Draws | None) -> Iterator[Dispute]:
    """Everyone plays on the same map, of the same edition: that of the draws, or else that of most sheets."""
    printed = {key: (log.edition.id, log.chart.number) for key, log in logs.items()}
    for key, (edition, number) in printed.items():
        usual = (draws.edition.id, draws.map) if draws else Counter(printed.values()).most_common(1)[0][0]
        if (edition, number) == usual:
            continue
        field, own, theirs = ("map", number, usual[1]) if edition == usual[0] else ("edition", edition, usual[0])
        others = [] if draws else [other for other in printed if printed[other] == usual]
        table = f"{keyed(others)} played on" if others else "this game was played on"
        message = f"The sheet of {keyed([key])} is of {field} {own}, but {table} {field} {theirs}. Is it the right one?"
        yield Dispute("maps-differ", message, (key, *others), dict.fromkeys((key, *others), (field,)))


def _same_sheets(logs: Sheets) -> Iterator[Dispute]:
    """Players may sail alike, but not also draw every shape alike and end with the same goods."""
    marks = {key: _marks(log) for key, log in logs.items()}
    repeated: set[int] = set()
    for one, other in combinations(logs, 2):
        alike = len(marks[one] & marks[other])
        apart = max(len(marks[one]), len(marks[other])) - alike
        if other not in repeated and alike >= MARKS_OF_A_VOYAGE and apart <= MISREAD_MARKS:
            repeated.add(other)
            how = f"in all but {counted(apart, 'mark')}" if apart else "mark for mark"
            message = f"The sheets of {keyed([one, other])} are alike {how}. Was one sheet photographed twice?"
            yield Dispute("same-sheet", message, (one, other))


def _marks(log: Logbook) -> set[object]:
    """All but the ticks and the sum, which a player may add between one photo and the next."""
    boxes = (log.home, log.start, log.end, log.ship, log.cannons, log.monolith_marks, log.monolith_rank)
    counts = enumerate((*boxes, *log.gained.values(), *log.spent.values(), *log.enemy_marks))
    tales = ((tale.field, tale.points) for tale in log.tales)
    return {*log.legs, *log.symbols.items(), *log.crossed, *log.battles.items(), *tales, *counts}


def _between_rivals(logs: Sheets, draws: Draws | None, seated: bool) -> Iterator[Dispute]:
    players = draws.players if draws else max(PLAYERS[-1], len(logs))
    if len(logs) > players:
        message = (
            f"There are {len(logs)} different sheets, but this game had {counted(players, 'player')}. "
            "Is one of them from another game?"
        )
        yield Dispute("too-many-sheets", message, tuple(logs))
    elif players > 1:
        claimed = _against_claims(logs, draws) if draws and seated else ()
        yield from list(_monolith_order(logs, players - len(logs))) or claimed
        if draws and draws.is_finished:
            yield from ambush_disputes(logs, draws, seated)


def _against_claims(logs: Sheets, draws: Draws) -> Iterator[Dispute]:
    """A sheet may have a worse rank than the table gave it, since somebody earlier may not have claimed."""
    for seat, number in draws.monoliths:
        ahead = [claim.seat for claim in draws.monoliths if claim.round < number]
        rank = logs[seat].monolith_rank if seat in logs else 0
        if rank and rank < min(1 + len(ahead), len(PLACE_WORDS)):
            message = (
                f"{keyed([seat])} marked the third monolith as {PLACE_WORDS[rank - 1]}, "
                f"but claimed it in round {number}, after {keyed(ahead)}. Who got there when?"
            )
            keys = (seat, *(other for other in ahead if other in logs))
            yield Dispute("monolith-order", message, keys, dict.fromkeys(keys, ("monolith.rank",)))


def _monolith_order(logs: Sheets, absent: int) -> Iterator[Dispute]:
    """A rank is one more than the players who finished in earlier rounds, so after two firsts there is no second."""
    first, second, later = ([key for key, log in logs.items() if log.monolith_rank == rank] for rank in (1, 2, 3))
    if second and len(first) > 1:
        wrong, why = second, f"second, but {keyed(first)} marked first, which leaves no second place"
    elif second and not first and not absent:
        wrong, why = second, "second, but nobody marked first"
    elif later and len(ahead := first + second) + absent < 2:
        shown = f"only {keyed(ahead)} marked an earlier box" if ahead else "nobody marked an earlier box"
        wrong, why = later, f"later than second, but {shown}"
    else:
        return
    keys = tuple(dict.fromkeys(wrong + first + second))
    message = f"{keyed(wrong)} marked the third monolith as {why}. Who got there when?"
    yield Dispute("monolith-order", message, keys, dict.fromkeys(keys, ("monolith.rank",)))
