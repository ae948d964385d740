"""The set-up, and Merlin's welcome."""

from itertools import permutations

from games.chance import Chance
from games.errors import OptionError
from games.king_arthur.book import open_book
from games.king_arthur.edition import EDITIONS, Length
from games.king_arthur.narration import cards_in_words, note, recite, say, teach, the
from games.king_arthur.pieces import Card, Item
from games.king_arthur.realm import CASTLES, STONE
from games.king_arthur.state import Gift, Knight, Land, Page, State, Texts, Turn, Ware
from games.king_arthur.wonders import carried_quest, hiding_place, quest_place
from games.turns import Deal


def opening(deal: Deal) -> State:
    rules = EDITIONS.find(deal.edition)
    book = open_book(rules.book)
    length, texts = deal.options.get("length", "short"), deal.options.get("texts", Texts.TUTORIAL)
    if length not in list(rules.lengths) or texts not in list(Texts):
        raise OptionError("A game is short or long, with tutorial, normal or short texts. Choose one of each.")
    chance, quest = Chance(deal.seed, "opening"), carried_quest(deal.carried, rules, book)
    wares, lair = _wares(rules.lengths[length], chance), chance.choice(book.lairs)
    gifts: dict[Gift, str] = {}
    for gift in Gift:
        gifts[gift] = hiding_place(chance, STONE, (lair, *gifts.values()))
    treasure = hiding_place(chance, STONE, (lair, *gifts.values())) if quest.is_at_peace else None
    state = State(
        edition=deal.edition,
        rules=rules,
        book=book,
        length=rules.lengths[length],
        texts=Texts(texts),
        has_real_dice=deal.options.get("mode") == "entered",
        land=Land(dict.fromkeys(Card, rules.stack - deal.players), wares, gifts, lair, quest, treasure),
        knights=(Knight(STONE, dict.fromkeys(Card, 1)),) * deal.players,
        turn=Turn(Chance(deal.seed, "first").between(1, deal.players), (STONE,)),
        page=Page("Merlin's welcome", "merlin"),
    )
    return _welcomed(state)


def _wares(length: Length, chance: Chance) -> dict[str, Ware]:
    mixes = chance.shuffled(sorted(set(permutations(length.price))))
    prices = ({card: count for card, count in zip(Card, mix, strict=True) if count} for mix in mixes)
    return dict(zip(CASTLES, map(Ware, chance.shuffled(Item), prices), strict=True))


def _welcomed(state: State) -> State:
    land = state.land
    for castle, (item, price) in land.wares.items():
        state = note(state, f"At {the(castle)}, the {item} costs {cards_in_words(price)}.")
    needs = "all three" if state.length.items == len(Item) else "any two"
    state = recite(state, "welcome", "scene", needs=needs)
    state = recite(state, "gifts", "scene", strength=the(land.gifts[Gift.STRENGTH]), cards=the(land.gifts[Gift.CARDS]))
    if place := quest_place(state):
        state = recite(state, "quest", there=the(place))
    elif land.treasure:
        state = recite(state, "peace", there=the(land.treasure))
    return teach(say(note(state, "{knight} rides first."), "call", "{knight} rides first."), "move")
