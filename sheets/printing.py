"""A game's print kit, as one PDF that is one job for the printer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games.errors import OptionError
from games.registry import find_game
from sheets.kit import Part, PrintOptions, find_kit

if TYPE_CHECKING:
    from sheets.cards.deck import Deck

CONTENTS = "contents"
"""The name that asks for the contents page, as if it were a part."""
ALL = "all"
"""And the name that asks for every part, with the contents page."""


@dataclass(frozen=True)
class Printed:
    part: Part
    pdf: bytes
    decks: "Sequence[Deck]" = ()

    @property
    def has_backs(self) -> bool:
        return any(deck.has_backs for deck in self.decks)


def print_kit(game: str, options: PrintOptions) -> bytes:
    """Raises `OptionError` for a game, a number of players, a map or a part that is not on offer."""
    title, chosen = find_game(game).title, chosen_parts(game, options)
    printed = [_printed(title, part, options) for part in chosen.values()]
    has_contents = not options.only or not {CONTENTS, ALL}.isdisjoint(options.only)
    if len(printed) == 1 and printed[0].decks and not has_contents:
        return printed[0].pdf  # It has its bookmarks, and pypdf takes as long to load as the cards do to draw.
    from sheets.contents_binding import bound

    others = {name: part for name, part in find_kit(game).parts.items() if name not in chosen}
    return bound(title, printed, options.for_cards, has_contents, others)


def chosen_parts(game: str, options: PrintOptions) -> dict[str, Part]:
    """By name, once the options have been checked."""
    rules, parts = find_game(game), find_kit(game).parts
    rules.check_players(options.players)
    rules.check_map(options.map)
    for name in options.only:
        if name not in (names := (*parts, CONTENTS, ALL)):
            raise OptionError(f"There is no part called {name[:80]!r}. Choose from: {', '.join(names)}.")
    if ALL in options.only:
        return dict(parts)
    return {name: part for name, part in parts.items() if (name in options.only if options.only else part.usual)}


def copies(pdf: bytes, count: int) -> bytes:
    """The document that many times over. The copies share their fonts and art, so each adds only a few bytes."""
    from sheets.contents_binding import repeated

    return repeated(pdf, count)


def _printed(game_title: str, part: Part, options: PrintOptions) -> Printed:
    if part.pdf:
        return Printed(part, part.pdf(options))
    if part.board:
        from sheets.cards.boards import print_board

        return Printed(part, print_board(part.title, part.board(options), options.paper, options.low_ink))
    from sheets.cards.press import print_decks

    decks = part.decks(options) if part.decks else ()
    return Printed(part, print_decks(f"{game_title}: {part.title}", decks, options.for_cards), decks)
