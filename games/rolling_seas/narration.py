"""One plain sentence for each round of a voyage."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from games.grid import Direction, Square
from games.rolling_seas import actions as do
from games.rolling_seas.battle import Result
from games.rolling_seas.beats import Beat, Chapter, Encounter, path_of
from games.rolling_seas.table_view import reward_words

CAVEAT = "One voyage that fits this sheet, not necessarily the one that was sailed."
POINTS = {"N": "north", "E": "east", "S": "south", "W": "west"}
ORDINALS = ("first", "second", "third")
BATTLES = {
    (do.Role.MET, Result.WON): "fought off an ambush",
    (do.Role.MET, Result.TIED): "fought an ambush to a draw",
    (do.Role.MET, Result.LOST): "lost to an ambush",
    (do.Role.LAID, Result.WON): "ambushed a rival and won",
    (do.Role.LAID, Result.TIED): "ambushed a rival and drew",
    (do.Role.LAID, Result.LOST): "ambushed a rival and lost",
}


def sentence(chapter: Chapter, port_names: Mapping[Square, str] | None = None) -> str:
    """Such as "The Sloop caught a gust to F7 and beat a sea monster". Without names, a port goes by its square."""
    first, last = chapter[0].before, chapter[-1].after
    ship = first.board.ship.name
    ports = port_names or {port: f"port {port}" for port in last.sea.waters.chart.ports}
    if isinstance(home := chapter[-1].action, do.ChooseHome):
        return f"The {ship} made {ports[home.port]} its home and began at {home.start}."
    clauses = list(_clauses(chapter, ports))
    if not path_of(chapter) and not any(isinstance(beat.action, do.Explore | do.Visit) for beat in chapter):
        clauses.insert(0, f"lay at anchor at {last.sea.here}")
    return f"The {ship} {listed(clauses)}."


def listed(words: Sequence[str]) -> str:
    """A comma keeps the last "and" apart from one inside an item."""
    *others, last = words
    joint = ", and " if any(" and " in item for item in words) else " and "
    return f"{', '.join(others)}{joint}{last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"a {noun}" if count == 1 else f"{count} {noun}s"


def compass_words(way: Direction) -> str:
    return "-".join(POINTS[letter] for letter in way.name)


def _clauses(chapter: Chapter, ports: Mapping[Square, str]) -> Iterator[str]:
    deeds = (beat for beat in chapter if not isinstance(beat.action, do.Anchor | do.Plunder))
    for kind, run in groupby(deeds, key=_kind):
        beats = tuple(run)
        if kind is do.Step:
            yield from _passage(beats)
        elif kind is do.Buy:
            yield f"bought {_purchases(beats)}"
        elif kind is do.BuildCannon:
            yield f"built {counted(len(beats), 'cannon')}"
        else:
            yield from filter(None, (_deed(beat, ports) for beat in beats))


def _kind(beat: Beat) -> type:
    """Wind tokens on either side of a sail make one passage with it."""
    return do.Step if isinstance(beat.action, do.SetSail | do.Gust) else type(beat.action)


def _passage(beats: Chapter) -> Iterator[str]:
    if not (path := path_of(beats)):
        return
    winds = [beat.before.turn.wind for beat in beats if isinstance(beat.action, do.Step)]
    gusts = sum(isinstance(beat.action, do.Gust) for beat in beats)
    goal = f"back to {path[-1]}" if path[-1] == beats[0].before.sea.here else f"to {path[-1]}"
    if winds and winds[0]:
        yield f"sailed {counted(len(path), 'square')} {goal} with the wind blowing {compass_words(winds[0])}"
    else:
        yield f"caught {counted(gusts, 'gust')} {goal}"
    met = Counter(beat.encounter for beat in beats)
    words = {
        Encounter.PERIL: f"braved {counted(met[Encounter.PERIL], 'peril')}",
        Encounter.MONSTER: f"beat {counted(met[Encounter.MONSTER], 'sea monster')}",
        Encounter.CURRENT: f"rode {counted(met[Encounter.CURRENT], 'current')}",
        Encounter.PIRATES: "defeated the pirates",
    }
    yield from (words[encounter] for encounter in met if encounter in words)


def _purchases(beats: Chapter) -> str:
    before, after = beats[0].before.board, beats[-1].after.board
    wares = [f"a {after.ship.name}"] if after.upgrades > before.upgrades else []
    if cannons := after.cannons - before.cannons:
        wares.append(counted(cannons, "cannon"))
    if any(beat.action == do.Buy(do.Ware.PROVISIONS) for beat in beats):
        wares.append("provisions")
    return listed(wares)


def _deed(beat: Beat, ports: Mapping[Square, str]) -> str | None:
    board = beat.after.board
    match beat.action:
        case do.Explore(square) if beat.finds_monolith:
            return f"found its {ORDINALS[board.monoliths - 1]} monolith at {square}"
        case do.Explore(square, row):
            return f"explored {square} for {reward_words(board.edition.exploration[row - 1])}"
        case do.Visit(port) if beat.tale is not None:
            return f"told a tale worth {beat.tale} at {ports[port]}"
        case do.Visit(port):
            return f"called again at {ports[port]}"
        case do.BattleEnds(role, result):
            return BATTLES[role, result]
    return None
