"""Random games in turns, which must end, conserve their pieces and replay from their logs; and bots against chance.

python -m benchmarks.playouts GAME [--games 10000] [--duels 200]
"""

import argparse
import json
import statistics
import time

from games.chance import Chance
from games.game import Game
from games.match import Match
from games.playout import Playout, moves, play_out, replayed
from games.reading import Json
from games.registry import find_game
from games.turns import Deal


def random_game(game: Game, number: int) -> Playout:
    """Raises `AssertionError` for any fault."""
    assert game.turns
    players, options = game.turns.variants[number % len(game.turns.variants)]
    match = Match.dealt(game.name, game.turns, Deal(game.editions()[-1], players, options, f"random {number}"))
    played = list(moves(match, [game.turns.stray] * players))
    for _, match in played:
        match.position.audit()
    playout = Playout(match, tuple(action for action, _ in played))
    again = replayed(game.turns, json.loads(json.dumps(playout.record)))
    assert (again.position, again.story) == (match.position, match.story), f"game {number} replays differently"
    return playout


def duel(game: Game, number: int, waits_s: list[float]) -> bool:
    """Whether a bot wins outright against the fewest random players that the game allows. Seats take turns."""
    turns = game.turns
    assert turns

    def timed(view: Json, chance: Chance) -> Json:
        start = time.perf_counter()
        action = turns.bot(view, chance)
        waits_s.append(time.perf_counter() - start)
        return action

    count = max(game.players[0], 2)
    variants = [options for players, options in turns.variants if players == count]
    seat, options = number % count + 1, variants[number // count % len(variants)]
    players = [timed if each == seat else turns.stray for each in range(1, count + 1)]
    result = play_out(
        game.name, turns, Deal(game.editions()[-1], count, options, f"duel {number}"), players
    ).match.result
    return result is not None and result.winners == [seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--duels", type=int, default=200)
    asked = parser.parse_args()
    game = find_game(asked.game)
    if lengths := [len(random_game(game, number).actions) for number in range(asked.games)]:
        print(f"{len(lengths):,} random games ended, conserved every piece and replayed.")
        print(f"Actions: median {statistics.median(lengths):.0f}, most {max(lengths)}.")
    waits_s: list[float] = []
    if wins := [duel(game, number, waits_s) for number in range(asked.duels)]:
        print(
            f"The bot won {statistics.mean(wins):.1%} of {len(wins)} duels. Its slowest answer: {max(waits_s):.2f} s."
        )


if __name__ == "__main__":
    main()
