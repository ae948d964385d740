"""The dice in a photo's file."""

from games.errors import InputError
from games.reading import Json
from scorer.dice.finder import pyramid
from scorer.dice.throw import dice_among
from scorer.load import load_pictures

SEARCHED_SIDE_PX = 1400
"""So a die must be about a hundredth of the photo across."""


def dice_in_photo(data: bytes) -> list[Json]:
    """From the lowest face to the highest. Raises `InputError` for a file that is not one picture."""
    picture, *more = load_pictures(data)
    if more:
        raise InputError(f"This file has {len(more) + 1} pages. Send one photo of the dice.")
    levels = pyramid(picture.colour(SEARCHED_SIDE_PX))
    searched = [number for number, level in enumerate(levels) if max(level.shape) <= 1.5 * SEARCHED_SIDE_PX]
    height, width = levels[0].shape[:2]
    return [
        {"face": die.face, "or": die.rivals, "at": [round(die.spot.x / width, 4), round(die.spot.y / height, 4)]}
        for die in dice_among(levels, searched)
    ]
