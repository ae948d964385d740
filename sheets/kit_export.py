"""A game's kit as pictures, or as decks for Tabletop Simulator."""

from dataclasses import replace
from pathlib import Path

from games.errors import OptionError
from games.registry import find_game
from sheets.cards.export import slug, write_board, write_deck, write_pages
from sheets.cards.options import Format
from sheets.kit import Part, PrintOptions, find_kit
from sheets.printing import ALL, chosen_parts


def export_kit(game: str, options: PrintOptions, folder: Path, kind: Format) -> list[Path]:
    """Each deck has a folder, a board is one picture, and so is each other page. Returns the files written."""
    if kind is Format.TTS and not options.only:
        options = replace(options, only=(ALL,))
    parts = chosen_parts(game, options)
    if not parts:
        raise OptionError("The contents page belongs to the PDF alone. Choose another part.")
    if kind is Format.TTS and not any(part.decks for part in parts.values()):
        decks = ", ".join(f"{name} ({part.title})" for name, part in find_kit(game).parts.items() if part.decks)
        advice = f"Choose from: {decks}." if decks else "Choose PNG pictures."
        raise OptionError(f"No part of {find_game(game).title} that was chosen has cards. {advice}")
    return [path for name, part in parts.items() for path in _written(name, part, options, folder, kind)]


def _written(name: str, part: Part, options: PrintOptions, folder: Path, kind: Format) -> list[Path]:
    if part.board:
        return [write_board(part.board(options), folder / f"{name}.png", options.low_ink)]
    if part.pdf:
        return write_pages(part.pdf(options), folder, name) if kind is Format.PNG else []
    decks, paths = part.decks(options) if part.decks else (), []
    for number, deck in enumerate(decks, 1):
        own = folder / (f"{name}-{number}-{slug(deck.title)}" if len(decks) > 1 else name)
        paths += write_deck(deck, own, kind, options.for_cards.bleed_mm, options.low_ink)
    return paths
