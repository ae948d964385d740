"""What the sheets of a batch say about each other. Which of them is wrong is unknown, so no verdict changes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from games.reading import Dispute, Json
from games.registry import find_game
from scorer.draws import players_of
from scorer.report import SheetReport

SENT_TWICE = "same-sheet"
"""Every game's name for it."""
MOST_COMPARED = 200
"""Comparing each with each takes a tenth of a second for so many. Past that, only sheets of like score are compared."""


def disputes_json(sheets: Sequence[SheetReport], draws: Json | None) -> list[Json]:
    """Sheets are taken for one table's only if its draws are given and there is one for each player."""
    if len(sheets) < 2:
        return []
    if draws is not None and [sheet.game for sheet in sheets] == [draws["game"]] * players_of(draws):
        disputes = _across(dict(enumerate(sheets)), draws)
    else:
        disputes = [each for some in _comparable(sheets) for each in _across(some, None) if each.rule == SENT_TWICE]
    names = _names(sheets)
    return [
        dispute.to_json(names) | {"sources": [sheets[index].source for index in dispute.sheets]}
        for dispute in sorted(disputes, key=lambda dispute: max(dispute.sheets))
    ]


def _across(sheets: Mapping[int, SheetReport], draws: Json | None) -> list[Dispute]:
    game = find_game(next(iter(sheets.values())).game)
    return list(game.across({index: sheet.reading for index, sheet in sheets.items()}, draws, False))


def _comparable(sheets: Sequence[SheetReport]) -> Iterator[dict[int, SheetReport]]:
    by_map = defaultdict(list)
    for index, sheet in sorted(enumerate(sheets), key=lambda pair: pair[1].judgement.score.standing):
        by_map[sheet.game, sheet.reading.get("map")].append((index, sheet))
    for alike in by_map.values():
        yield from (dict(alike[start : start + MOST_COMPARED]) for start in range(0, len(alike) - 1, MOST_COMPARED))


def _names(sheets: Sequence[SheetReport]) -> dict[int, str]:
    """A file can hold several sheets, or be given twice."""
    counts, seen, names = Counter(sheet.source for sheet in sheets), Counter[str](), {}
    for index, sheet in enumerate(sheets):
        seen[sheet.source] += 1
        names[index] = f"{sheet.source} ({seen[sheet.source]})" if counts[sheet.source] > 1 else sheet.source
    return names
