from tests.games.own_game.sample_games import forget

__all__ = ["forget"]
