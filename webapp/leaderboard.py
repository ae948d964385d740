"""Who stands where, from the sheets that are in and the host's rulings on them."""

from collections.abc import Sequence

from games.reading import Json, Score
from webapp.disputes import SAME_PHOTO, disputes_at
from webapp.stored_sheet import StoredSheet
from webapp.table import Table


def leaderboard(table: Table, sheets: Sequence[StoredSheet]) -> Json:
    """Equal standings share a place. Nobody is a winner until each has a sheet of their own, with no question open."""
    by_seat = {sheet.seat: sheet for sheet in sheets if sheet.seat}
    scores = {seat: _adjusted(sheet) for seat, sheet in by_seat.items()}
    rows = [
        {
            "seat": seat,
            "name": table.name_of(seat),
            "place": 1 + sum(other.standing > scores[seat].standing for other in scores.values()),
            "total": scores[seat].total,
            "tie_breaks_used": _tie_breaks_used(scores[seat], [scores[other] for other in scores if other != seat]),
            **_of_sheet(by_seat[seat]),
        }
        for seat in sorted(scores, key=lambda seat: scores[seat].standing, reverse=True)
    ]
    missing = [seat for seat in range(1, len(table.players) + 1) if seat not in by_seat]
    disputes = disputes_at(table, sheets)
    borrowed = any(dispute.rule == SAME_PHOTO and not dispute.settled for dispute in disputes)
    settled = not missing and not borrowed and not any(row["status"] == "provisional" for row in rows)
    return {
        "rows": rows,
        "missing": missing,
        "unclaimed": [sheet.id for sheet in sheets if not sheet.seat and not sheet.draft],
        "disputes": [dispute.to_json() for dispute in disputes],
        "winners": [row["seat"] for row in rows if settled and row["place"] == 1],
    }


def ruling_view(sheet: StoredSheet) -> Json | None:
    if sheet.ruling is None:
        return None
    return {"points": sheet.ruling.points, "reason": sheet.ruling.reason, "lapsed": sheet.lapse}


def _of_sheet(sheet: StoredSheet) -> Json:
    return {
        "score": sheet.report["score"],
        "verdict": sheet.report["verdict"],
        "status": sheet.status,
        "ruling": ruling_view(sheet),
        "questions": len(sheet.report["questions"]),
        "corrected": sheet.corrected,
        "typed": sheet.typed,
        "sheet": sheet.id,
    }


def _adjusted(sheet: StoredSheet) -> Score:
    written = sheet.report["score"]
    return Score({"written": written["total"], "adjustment": sheet.adjustment}, written["tie_breaks"])


def _tie_breaks_used(score: Score, others: Sequence[Score]) -> list[str]:
    """A tie-break is looked at only while somebody else is level on everything before it."""
    return [
        name
        for depth, name in enumerate(score.tie_breaks, 1)
        if any(other.standing[:depth] == score.standing[:depth] for other in others)
    ]
