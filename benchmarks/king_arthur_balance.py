"""King Arthur's length, whether chivalry pays, and whether every adventure is met.

python -m benchmarks.king_arthur_balance [--games 400] [--aimless 0] [--seed report]
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator, Sequence

from games.chance import Chance
from games.king_arthur import bots
from games.king_arthur.book import open_book
from games.king_arthur.edition import EDITIONS, latest
from games.king_arthur.position import Errantry
from games.playout import MOST_ACTIONS
from games.reading import Json
from games.turns import Deal, Player, any_action

LENGTHS = ("short", "long")
QUESTS = [{}, *({"pieces": latest().map_pieces, "stage": stage} for stage in range(4))]


def positions(seed: str, length: str, players: Sequence[Player], carried: Json) -> Iterator[Errantry]:
    """Until the end, or as far as a table's log would go."""
    position = Errantry.dealt(Deal(EDITIONS.ids()[-1], len(players), {"length": length}, seed, carried))
    for number in range(MOST_ACTIONS):
        seat = position.due[0]
        view = position.view(seat) | {"seat": seat, "actions": position.legal_actions(seat)}
        action = players[seat - 1](view, Chance(seed, "player", number))
        yield (position := position.apply(position.with_chance(action, seed)))
        if position.result:
            return


def ending(seed: str, length: str, players: Sequence[Player]) -> Errantry:
    *_, last = positions(seed, length, players, {})
    return last


def report_lengths(seed: str, games: int) -> None:
    for length in LENGTHS:
        turns = [ending(f"{seed} {n}", length, [bots.chivalrous] * (n % 4 + 1)).round for n in range(games)]
        each = ", ".join(f"{statistics.median(turns[players::4]):g}" for players in range(4))
        low, *_, high = statistics.quantiles(turns, n=10)
        print(f"{length}: median {statistics.median(turns):g} turns a knight in {games} games", end="; ")
        print(f"{each} for 1 to 4 knights; four in five take {low:.0f} to {high:.0f}.")


def report_duels(seed: str, games: int) -> None:
    for length in LENGTHS:
        wins = 0
        for n in range(games):
            players = [bots.chivalrous, bots.brutal][:: 1 if n % 2 else -1]
            result = ending(f"{seed} duel {n}", length, players).result
            wins += result is not None and players[result.winners[0] - 1] is bots.chivalrous
        print(f"{length}: the chivalrous bot beats the brutal one in {wins / games:.0%} of {games} duels.")


def report_reach(seed: str, games: int) -> None:
    book, told = open_book(latest().book), Counter[str]()
    for n in range(games):
        players = [bots.wayward, bots.chivalrous, bots.brutal, bots.wayward]
        *_, last = played = list(positions(f"{seed} reach {n}", "long", players, QUESTS[n % len(QUESTS)]))
        told.update({*last.state.land.tellings, *(p.state.turn.scene.key for p in played if p.state.turn.scene)})
    rarest = min(book.scenes, key=told.__getitem__)
    print(f"{len(told)} of {len(book.scenes)} scenes ({len(book.adventures)} adventures) were told in {games} games.")
    print(f"The rarest, {rarest}, was told in {told[rarest]}. Never told: {sorted(set(book.scenes) - set(told))}")


def report_aimless(seed: str, games: int) -> None:
    for length in LENGTHS if games else ():
        ends = [ending(f"{seed} aimless {n}", length, [any_action] * (n % 4 + 1)) for n in range(games)]
        print(f"{length}: {sum(bool(end.result) for end in ends)} of {games} wholly random games ended", end=", ")
        print(f"after a median of {statistics.median(end.round for end in ends):g} turns a knight.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--aimless", type=int, default=0, help="games in which every action is drawn at random")
    parser.add_argument("--seed", default="report")
    asked = parser.parse_args()
    report_lengths(asked.seed, asked.games)
    report_duels(asked.seed, asked.games)
    report_reach(asked.seed, asked.games)
    report_aimless(asked.seed, asked.aimless)


if __name__ == "__main__":
    main()
