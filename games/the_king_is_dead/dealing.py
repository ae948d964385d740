"""The set-up, which is all the chance that there is."""

from itertools import islice

from games.chance import Chance
from games.errors import OptionError
from games.the_king_is_dead import narration
from games.the_king_is_dead.board import SUPPLY, Board, Place
from games.the_king_is_dead.britain import FACTIONS, HOMES, REGIONS, Crowd, crowd_of
from games.the_king_is_dead.cards import CUNNING, SUPPORTS, Card
from games.the_king_is_dead.edition import EDITIONS, Edition
from games.the_king_is_dead.player import Player
from games.the_king_is_dead.position import Position
from games.turns import Deal


def deal_position(deal: Deal) -> Position:
    edition = EDITIONS.find(deal.edition)
    in_the_bag = edition.followers_for(deal.players) - edition.home_followers
    bag = iter(Chance(deal.seed, "followers").shuffled(FACTIONS * in_the_bag))
    natives = {region: (faction,) * edition.home_followers for faction, region in HOMES.items()}
    followers: dict[Place, Crowd] = {}
    for region in REGIONS:
        there = natives.get(region, ())
        followers[region] = crowd_of((*there, *islice(bag, edition.region_followers - len(there))))
    players = tuple(Player(crowd_of(islice(bag, edition.court_followers)), hand) for hand in _hands(edition, deal))
    board = Board(followers | {SUPPLY: crowd_of(bag)}, tuple(Chance(deal.seed, "regions").shuffled(REGIONS)))
    first = Chance(deal.seed, "first").between(1, deal.players)
    return Position(edition, board, players, first, news=(narration.dealt(first),))


def _hands(edition: Edition, deal: Deal) -> list[tuple[Card, ...]]:
    is_cunning = deal.options.get("cunning", False)
    if not isinstance(is_cunning, bool):
        raise OptionError('The option "cunning" is true or false.')
    if not is_cunning:
        return [edition.hand] * deal.players
    pile = iter(Chance(deal.seed, "cunning").shuffled(CUNNING))
    return [(*edition.common_cards, *islice(pile, len(SUPPORTS))) for _ in range(deal.players)]
