"""What a voyage has to boast of."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.rolling_seas import actions as do
from games.rolling_seas.beats import Chapter, Encounter

SHOWN = 4


class Highlight(NamedTuple):
    subject: str
    number: int
    words: str
    """To follow the number."""


def highlights(chapters: Sequence[Chapter]) -> list[Highlight]:
    """How far it sailed, and then whichever feats stand out most from an ordinary game's."""
    beats = [beat for chapter in chapters for beat in chapter]
    board, met = beats[-1].after.board, Counter(beat.encounter for beat in beats)
    explored = sum(isinstance(beat.action, do.Explore) for beat in beats)
    # Each is weighed against about what a goal-seeking bot manages.
    feats = (
        (35, Highlight("story", max(board.tales, default=0), "for the best tale")),
        (5, _counted("port", len(board.tales), "port", "visited")),
        (6, _counted("monster", met[Encounter.MONSTER], "monster", "beaten")),
        (2, _counted("pirate", met[Encounter.PIRATES], "pirate ship", "beaten")),
        (2.5, _counted("monolith", board.monoliths, "monolith", "found")),
        (5, _counted("peril", met[Encounter.PERIL], "peril", "braved")),
        (12, _counted("explore", explored, "shore", "explored")),
    )
    best = [feat for usual, feat in sorted(feats, key=lambda pair: -pair[1].number / pair[0]) if feat.number]
    return [_counted("compass", sum(len(beat.path) for beat in beats), "square", "sailed"), *best][:SHOWN]


def _counted(subject: str, count: int, noun: str, verb: str) -> Highlight:
    return Highlight(subject, count, f"{noun}{'' if count == 1 else 's'} {verb}")
