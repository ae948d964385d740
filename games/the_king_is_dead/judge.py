"""From a chronicle's reading to its result, findings and notes."""

from collections.abc import Iterator

from games.reading import Finding, Json, Judgement, Reading
from games.the_king_is_dead.checks import UNFINISHED, findings_in
from games.the_king_is_dead.chronicle import SEATS, Chronicle
from games.the_king_is_dead.proclamation import NO_RESULT, score_of, seats_in_words
from games.the_king_is_dead.reckoning import Measure, Reckoning, reckon

_BY_LAST_CARDS = (Measure.EMPTY_HAND, Measure.EARLIEST_CARD, Measure.LATEST_CARD, None)


def judge(reading: Reading, draws: Json | None = None) -> Judgement:
    """The game has no draws that a chronicle could be held to, so any are ignored."""
    if set(reading) <= {"edition"}:
        return Judgement(NO_RESULT, (Finding("sheet-blank", "Nothing is marked on this chronicle."),))
    chronicle = Chronicle.from_reading(reading)
    findings, notes = list(findings_in(chronicle)), list(_players_unmarked(chronicle, reading))
    if not chronicle.is_whole:
        return Judgement(NO_RESULT, tuple(findings), tuple(notes))
    reckoning = reckon(chronicle)
    for gap in _last_cards_unmarked(chronicle):
        if reckoning.decided_by in _BY_LAST_CARDS:
            findings.append(Finding(UNFINISHED, f"{gap.message} The tie depends on it.", gap.fields))
        else:
            notes.append(gap)
    notes += _crowned_wrongly(reckoning, reading)
    return Judgement(score_of(reckoning), tuple(findings), tuple(notes), proven=True)


def _players_unmarked(chronicle: Chronicle, reading: Reading) -> Iterator[Finding]:
    if "players" not in reading:
        message = f"The number of players is not marked. Going by the courts, it was {len(chronicle.nobles)}."
        yield Finding("players-unmarked", message, ("players",))


def _last_cards_unmarked(chronicle: Chronicle) -> Iterator[Finding]:
    for noble in chronicle.nobles:
        if not noble.last and (noble.emptied or len(noble.court) > chronicle.edition.court_followers):
            message = f"Seat {noble.seat} played a card, but has no place in the order of last cards."
            yield Finding("last-card-unmarked", message, (f"last.{noble.seat}",))


def _crowned_wrongly(reckoning: Reckoning, reading: Reading) -> Iterator[Finding]:
    """The players' own verdict is optional, and for a team either partner will do."""
    crowned = [seat for seat in SEATS if f"crowned.{seat}" in reading]
    if not set(crowned) <= set(reckoning.winners):
        yield Finding(
            "crowned-wrongly",
            f"You crowned {seats_in_words(crowned)}, but the chronicle crowns {seats_in_words(reckoning.winners)}.",
            tuple(f"crowned.{seat}" for seat in crowned),
        )
