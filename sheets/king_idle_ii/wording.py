"""What each card says, on paper and on a phone. `*Stars*` make words bold."""

from games.king_idle_ii.cards import ATTACKS, COMPULSORY, MISFORTUNES, RANK_OF, SLOT_OF, Card
from games.king_idle_ii.edition import Edition

CREDIT = "King Idle II is by BMK Workshop."
_ROLES = {
    **dict.fromkeys(("trader", "commoner"), "Agent"),
    **dict.fromkeys(("monk", "beggar"), "Person"),
    **dict.fromkeys(ATTACKS, "Play on another"),
    **dict.fromkeys(MISFORTUNES, "Play on yourself"),
    **dict.fromkeys(COMPULSORY, "Show at once"),
    "wizard": "Any part but Land",
    "benefice": "Any Land",
}


def role_of(card: Card) -> str:
    return SLOT_OF[card].title() if card in SLOT_OF else _ROLES[RANK_OF[card]]


def people(number: int) -> str:
    return "1 person" if number == 1 else f"{number} people"


def effects(edition: Edition) -> dict[str, str]:
    """By rank."""
    lost = {event: people(number) for event, number in edition.victims.items()}
    serf = "The *Serf* of a Kingdom.\n*Advanced:* two Serfs are a Soldier."
    disaster = f"*Everybody* discards {edition.disaster} cards, picked blind by the player on their right."
    unlucky = "Discard {} of your choice from your own hand.\nYou cannot declare while you hold this."
    return {
        "realm": "The *Land* of a Kingdom. Gain a second Realm and you must auction one. "
        "Alone in your hand, it is deserted.",
        "king": "The *Ruler* of a Kingdom.\n*Advanced:* give him up to stop\nan Execute.",
        "queen": "The *Ruler* of a Kingdom.\n*Advanced:* give her up to stop\na Hanging.",
        "knight": "The *Warrior* of a Kingdom.\n*Ransom:* discard him and name a Territory. "
        "Swap a card for a random one of it from another player.",
        "soldier": "The *Warrior* of a Kingdom.\nDiscard him with a Monk\nto destroy the Witch.",
        "vassal": serf,
        "farmer": serf,
        "peasant": "The *Peasant* of a Kingdom.\n*Advanced:* two Peasants are a Serf.",
        "monk": "Discard him with a Soldier\nto destroy the Witch.\n*Advanced:* discard him to stop Disease.",
        "trader": f"Discard him to swap up to {edition.most_traded} cards blind with a player, *or* to take up to "
        f"{edition.most_traded} of the top {edition.salvage_depth} discards.",
        "commoner": f"Discard him to *draw {edition.recruits} cards* from the pickup pile.",
        "beggar": "He will not be missed.\n*Advanced:* two Beggars count\nas a Peasant.",
        "wizard": "Any one part of a Kingdom but its Land. Or discard him as a Soldier or Monk, or to *banish the "
        "Witch* to another player.\n*Advanced:* also a Trader or Commoner.",
        "benefice": "The *Land* of any Territory. It saves your Realm from the Carucage. You may offer it to a player "
        f"for {edition.benefice_price} Kingdom cards.",
        "execute": f"Another player discards {lost['execute']} of their choice.\n*Advanced:* a King stops it.",
        "hanging": f"Another player discards {lost['hanging']} of their choice.\n*Advanced:* a Queen stops it.",
        "assassin": "Pick blind from another player's *Rulers and Warriors*, and discard that card. Nothing stops him.",
        "disease": f"{unlucky.format(lost['disease'])}\n*Advanced:* a Monk stops it.",
        "fatality": unlucky.format(lost["fatality"]),
        "death": unlucky.format(lost["death"]),
        "storm": disaster,
        "plague": disaster,
        "carucage": "Land tax! Shuffle *your Realm* and this card into the pickup pile. With the Benefice, "
        "or no Realm, discard it.",
        "witch": "She stays in front of you, and *you cannot declare*. A Soldier and a Monk destroy her. "
        "The Wizard sends her to another player.",
    }
