"""Who stands where, from the sheets that are in."""

from collections.abc import Sequence

from games.reading import Json, Score
from webapp.sheet_store import StoredSheet


def leaderboard(players: Sequence[str], sheets: Sequence[StoredSheet]) -> Json:
    """Equal standings share a place. Nobody is a winner until every sheet is in and every question answered."""
    by_seat = {sheet.seat: sheet for sheet in sheets if sheet.seat}
    scores = {seat: _score(sheet) for seat, sheet in by_seat.items()}
    rows = [
        {
            "seat": seat,
            "name": players[seat - 1],
            "place": 1 + sum(other.standing > scores[seat].standing for other in scores.values()),
            "score": scores[seat].to_json(),
            "tie_breaks_used": _tie_breaks_used(scores[seat], [scores[other] for other in scores if other != seat]),
            "verdict": by_seat[seat].report["verdict"],
            "status": by_seat[seat].status,
            "questions": len(by_seat[seat].report["questions"]),
            "corrected": by_seat[seat].corrected,
            "typed": by_seat[seat].typed,
            "sheet": by_seat[seat].id,
        }
        for seat in sorted(scores, key=lambda seat: scores[seat].standing, reverse=True)
    ]
    missing = [seat for seat in range(1, len(players) + 1) if seat not in by_seat]
    settled = not missing and not any(row["status"] == "provisional" for row in rows)
    return {
        "rows": rows,
        "missing": missing,
        "unclaimed": [sheet.id for sheet in sheets if not sheet.seat and not sheet.draft],
        "winners": [row["seat"] for row in rows if settled and row["place"] == 1],
    }


def _score(sheet: StoredSheet) -> Score:
    return Score(sheet.report["score"]["parts"], sheet.report["score"]["tie_breaks"])


def _tie_breaks_used(score: Score, others: Sequence[Score]) -> list[str]:
    """A tie-break is looked at only while somebody else is level on everything before it."""
    return [
        name
        for depth, name in enumerate(score.tie_breaks, 1)
        if any(other.standing[:depth] == score.standing[:depth] for other in others)
    ]
