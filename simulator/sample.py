"""A simulated photo for someone who has no printer yet."""

from games.chance import Chance
from games.reading import Json
from games.registry import find_game
from sheets.kit import current_code, find_kit
from sheets.paper import Paper
from simulator.outputs import SheetOnPaper, photo_of


def sample_photo(game: str, seed: int) -> tuple[bytes, Json | None]:
    """The winning bot's sheet as a JPEG, and the draws of its game."""
    rules = find_game(game)
    map_number = Chance(seed, "sample map").choice(rules.maps[:20])
    played = rules.simulate(seed, min(max(3, rules.players[0]), rules.players[-1]), map_number, None)
    winner = max(played.sheets, key=lambda sheet: sheet.truth.score.standing)
    paper = None if find_kit(game).scene else SheetOnPaper.of(winner, current_code(game, map_number, Paper.A4))
    return photo_of(game, winner, paper, seed, "sample"), played.draws
