"""The player's own adding-up, which never changes the score."""

from collections.abc import Iterator

from games.reading import Finding
from games.rolling_seas.checks.wording import crossed_fields
from games.rolling_seas.logbook import Logbook
from games.rolling_seas.scoring import score_of

BOX_WORDS = {
    "story": "for stories",
    "pirates": "for pirates",
    "harbour": "for the harbour",
    "renown": "for renown",
    "total": "as your total",
}


def sum_slip(log: Logbook) -> Iterator[Finding]:
    """Each box that is filled in agrees with the sheet. The pirates' box may leave out its minus sign."""
    if not log.sums:
        return
    score = score_of(log)
    right = {**score.parts, "total": score.total}
    for box, written in log.sums.items():
        if (-abs(written) if box == "pirates" else written) != right[box]:
            message = f"You wrote {written} {BOX_WORDS[box]}, but it comes to {right[box]}."
            yield Finding("sum-slip", message, (f"sum.{box}", *_counted_from(log, box)))


def _counted_from(log: Logbook, box: str) -> list[str]:
    tracks = ["gold.gained", "provisions.gained"]
    sources = {
        "story": ["story"],
        "pirates": crossed_fields(log.chart.pirates),
        "harbour": ["end", "home"],
        "renown": ["ship", "cannons", "monolith.rank", *tracks],
    }
    if box != "total":
        return sources[box]
    # A part with a box of its own is vouched for by that box, or else has its own note.
    unwritten = [field for part, fields in sources.items() if part not in log.sums for field in fields]
    return [*(tale.field for tale in log.tales), *unwritten]
