"""All that a picture shows of the table, and what it should have shown and does not."""

from dataclasses import dataclass

import cv2
import numpy as np

from games.king_arthur.looking import LISTED_DICE
from games.king_arthur.realm import PLACE_RADIUS_MM, PLACES
from games.reading import Json
from scorer.king_arthur.board import card_on, knights_on
from scorer.king_arthur.planes import Plane, lens_for, wide_plane
from scorer.king_arthur.sightings import Sighting
from scorer.king_arthur.thumb import action_boards, covered_symbol
from scorer.king_arthur.tray import dice_in, find_tray, shows_dice
from scorer.load import Picture
from scorer.markers import Marker, find_markers
from scorer.pixels import Floats, Pixels
from sheets.geometry import Box
from sheets.king_arthur.camera_marks import (
    ACTION_BOARD,
    BOARD,
    BOARD_SEALS,
    KNIGHT_SEALS,
    KNIGHT_TALL_MM,
    TRAY,
    TRAY_SEALS,
)

OUR_SEALS = range(min(BOARD_SEALS), max(TRAY_SEALS) + 1)
LEAST_PX_PER_MM = 0.45
"""Across the foreshortened way, which leaves a pixel and a half for each cell of a knight's seal."""
DICE_PX_PER_MM = 0.75

PART_OF_THE_BOARD = "Part of the board is out of view. Get all of it in the picture, with the seals round its rim."
TOO_FAR = "The far side of the board is too small to read. Bring the camera closer, or raise it."
BLURRED = "Too few of the seals round the board can be made out. Add light, hold still, and keep hands off the rim."
PART_OF_THE_TRAY = "Part of the dice tray is hidden or out of view. Move it nearer to the board."
NO_TRAY = "Dice are in view, but no tray is. Put them in the tray, and slide them off the seals in its corners."
SMALL_DICE = "The dice are too small to read. Move the tray towards the camera."


@dataclass(frozen=True, eq=False)
class Survey:
    colour: Pixels
    is_mirrored: bool
    """If so, `colour` and every outline have been turned the right way round."""
    pieces: tuple[Floats, ...]
    """The outlines of the board, the tray and the action boards."""
    sightings: tuple[Sighting, ...]
    gaps: tuple[str, ...]
    """Why something may have been missed, with advice."""

    @property
    def reading(self) -> Json:
        seen = {each.field: each.guesses[0] for each in self.sightings}
        seen_dice = [each.guesses[0] for each in self.sightings if each.field == "dice"]
        return {name: value for name, value in {**seen, "dice": seen_dice}.items() if value}


def survey(picture: Picture) -> Survey | None:
    """`None` if none of the game's pieces is in it."""
    grey, seals, is_mirrored = _right_way_round(picture.grey())
    if len(seals) < 2:
        return None
    board = wide_plane(grey, [seal for seal in seals if seal.number in BOARD_SEALS], BOARD_SEALS)
    lens = board.lens if board else lens_for(grey)
    tray, held = find_tray(seals, board, lens), action_boards(seals, lens, alone=bool(board))
    if not (board or tray or held or len(seals) > 3):
        return None
    colour = cv2.resize(picture.colour(), grey.shape[::-1])
    colour = cv2.flip(colour, 1) if is_mirrored else colour
    sightings = [*knights_on(board, grey, seals), *card_on(board, grey, seals)] if board else []
    sightings += [*covered_symbol(grey, held, board), *(list(dice_in(tray, colour))[:LISTED_DICE] if tray else [])]
    flat = [(board, BOARD), (tray, TRAY), *((plane, ACTION_BOARD) for plane, _ in held)]
    pieces = tuple(plane.to_px(box.corners) for plane, box in flat if plane)
    gaps = _board_gap(board, seals, bool(pieces)), _tray_gap(tray, seals, board, colour)
    return Survey(colour, is_mirrored, pieces, tuple(sightings), tuple(filter(None, gaps)))


def _right_way_round(grey: Pixels) -> tuple[Pixels, list[Marker], bool]:
    """Some phones mirror what their front camera takes."""
    seals = _seals(grey)
    if len(seals) < 6 and len(mirrored := _seals(flipped := cv2.flip(grey, 1))) > len(seals):
        return flipped, mirrored, True
    return grey, seals, False


def _seals(grey: Pixels) -> list[Marker]:
    """Far seals need every pixel, and near ones are found better with fewer."""
    seals: list[Marker] = []
    for halvings in range(3):
        for seal in find_markers(grey, halvings, mirrored=False):
            if seal.number in OUR_SEALS and all(
                np.hypot(*seal.centre - each.centre) > seal.side_px / 2 for each in seals
            ):
                seals.append(seal)
    return seals


def _board_gap(board: Plane | None, seals: list[Marker], has_pieces: bool) -> str | None:
    numbers = {seal.number for seal in seals}
    if not board:
        return PART_OF_THE_BOARD if numbers & set(KNIGHT_SEALS.values()) or not has_pieces else None
    places = [Box.around(place.centre_mm, 1.5 * PLACE_RADIUS_MM) for place in PLACES.values()]
    if not board.raised(KNIGHT_TALL_MM).shows([corner for place in places for corner in place.corners]):
        return PART_OF_THE_BOARD
    if min(board.px_per_mm(place.centre)[1] for place in places) < LEAST_PX_PER_MM:
        return TOO_FAR
    return BLURRED if len(numbers & set(BOARD_SEALS)) < len(BOARD_SEALS) / 2 else None


def _tray_gap(tray: Plane | None, seals: list[Marker], board: Plane | None, colour: Pixels) -> str | None:
    if not tray:
        if any(seal.number in TRAY_SEALS for seal in seals):
            return PART_OF_THE_TRAY
        return NO_TRAY if board and shows_dice(colour, board) else None
    if not tray.shows(TRAY.corners):
        return PART_OF_THE_TRAY
    return SMALL_DICE if tray.px_per_mm(TRAY.centre)[1] < DICE_PX_PER_MM else None
