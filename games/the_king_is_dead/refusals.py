"""Which of a card's ways a player means, or the rule that forbids it. All of it follows from the open board."""

from collections.abc import Iterator, Sequence

from games.errors import IllegalActionError
from games.the_king_is_dead.board import SUPPLY, Board, Shifts, Swap, Way
from games.the_king_is_dead.cards import REACHES, WORDING, Card, reach_in_words
from games.the_king_is_dead.effects import forms_of


def way_meant(asked: Way, ways: Sequence[Way], card: Card, board: Board, barred: Shifts) -> Way:
    """Shifts may come in any order, and so may the two cards of a swap that places no disc."""
    if asked in ways:
        return asked
    for way in ways:
        if isinstance(way, Swap) == isinstance(asked, Swap) and sorted(way) == sorted(asked):
            return way
    faults = _of_swap(asked, card, board) if isinstance(asked, Swap) else _of_shifts(asked, card, board, barred)
    raise next(faults, IllegalActionError("card-effect", f"{card.label} cannot do that. {WORDING[card].effect}"))


def settled(region: str) -> IllegalActionError:
    return IllegalActionError("region-settled", f"{region.title()} has had its struggle, and nothing there can change.")


def nobody_there(faction: str, place: str) -> IllegalActionError:
    where = "the supply" if place == SUPPLY else place.title()
    return IllegalActionError("no-such-follower", f"There are too few {faction.title()} followers in {where}.")


def _of_swap(swap: Swap, card: Card, board: Board) -> Iterator[IllegalActionError]:
    for region in swap if card is Card.NEGOTIATE else ():
        if region not in board.followers:
            yield settled(region)
        if region in board.pinned:
            yield IllegalActionError("card-pinned", f"{region.title()} bears a negotiation disc, and cannot move.")


def _of_shifts(shifts: Shifts, card: Card, board: Board, barred: Shifts) -> Iterator[IllegalActionError]:
    regions = [place for _, *places in shifts for place in places if place != SUPPLY]
    yield from (settled(region) for region in regions if region not in board.followers)
    if barred and tuple(sorted(shifts)) == barred:
        yield IllegalActionError("no-undoing", f"That undoes the last {card.label}. Another card must be played first.")
    if faction := REACHES.get(card):
        for region in regions:
            if region not in board.reach(faction):
                yield IllegalActionError("out-of-reach", f"{region.title()} is too far. {reach_in_words(faction)}")
    if not shifts or any(sorted(way) == sorted(shifts) for form in forms_of(card, board) for way in form):
        yield IllegalActionError("fullest-form", f"Do as much of {card.label} as you can. {WORDING[card].effect}")
    for number, (faction, source, _) in enumerate(shifts):
        if faction not in board.shifted(shifts[:number]).followers[source]:
            yield nobody_there(faction, source)
