"""A simulated photo of a hand of King Idle II."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from games.king_idle_ii.cards import Card
from games.reading import Json
from sheets.king_idle_ii.border import coded_cards
from sheets.king_idle_ii.proofs import card_pictures
from simulator.camera import DAYLIGHT, Conditions, photograph
from simulator.king_idle_ii.laying import laid_out, some_way

PX_PER_MM = 8
CLOTHS = ((52, 104, 76), (120, 46, 52), (58, 76, 116), (176, 160, 132))


def scene_photo(reading: Json, rng: Generator, conditions: Conditions = DAYLIGHT) -> bytes:
    """On a mat, spread or fanned."""
    hand = [reading["hand"][index] for index in rng.permutation(len(reading["hand"]))]
    faces = card_pictures(PX_PER_MM, numbers_of(hand), grey=rng.random() < conditions.grey_print)
    cards = laid_out([np.asarray(face.convert("RGB")) for face in faces], some_way(len(hand), rng), PX_PER_MM)
    mat = cards[..., :3] + np.multiply(255 - cards[..., 3:], np.divide(rng.choice(CLOTHS), 255), dtype=np.float32)
    upright = np.rot90(mat, int(mat.shape[1] > mat.shape[0]))
    return photograph(np.ascontiguousarray(upright.clip(0, 255), np.uint8), PX_PER_MM, conditions, rng)


def numbers_of(hand: Sequence[Card]) -> list[int]:
    """Twins have a number each. A card that is one too many comes from a second deck."""
    deck, numbers, seen = coded_cards(), [], Counter[Card]()
    for card in hand:
        numbers.append(deck.index(card) + seen[card] % deck.count(card))
        seen[card] += 1
    return numbers
