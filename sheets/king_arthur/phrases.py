"""What each card and tile does, in the same words on the piece, in the rulebook and on screen."""

from games.king_arthur.edition import Edition
from games.king_arthur.pieces import Card, Item

CREDIT = "King Arthur is by Reiner Knizia, published by Ravensburger."


def card_effect(card: Card, rules: Edition) -> str:
    return {
        Card.PROVISIONS: "Your welcome is one step warmer.",
        Card.SWORD: f"Add {rules.dice.sword} to your throw.",
        Card.SHIELD: "You come to no harm.",
    }[card]


def item_effect(item: Item, rules: Edition) -> str:
    return {
        Item.HORSE: "Do nothing always brings the owl.",
        Item.ARMOUR: "If a throw fails, throw once more.",
        Item.LANCE: f"Each six counts {rules.dice.lance}, instead of nothing.",
    }[item]
