"""The rules' own numbers in words, as the reference card and the rulebook both quote them."""

from games.rolling_seas.battle import BATTLE_STORY, LOSER_GOLD, LOSER_PROVISIONS, WINNER_GOLD, Result
from games.rolling_seas.edition import Enemy, Good, Reward
from games.rolling_seas.prices import (
    CANNON_PROVISIONS,
    CURRENT_STORY,
    FIGHT_PROVISIONS,
    FIGHT_REWARDS,
    FILL_GOLD,
    PERIL_STORY,
)

_NAMES = {Good.STORY: ("story", "stories"), Good.PROVISIONS: ("provision", "provisions")}


def amount(count: int, good: Good) -> str:
    """Such as "2 stories", with its icon, and never broken across lines."""
    return f"{count}\u00a0{_NAMES.get(good, (good.value, good.value))[count != 1]}\u2009{{{good}}}"


def in_words(reward: Reward) -> str:
    *others, last = [amount(count, good) for good, count in reward.goods.items()] or ["nothing"]
    return f"{', '.join(others)} and {last}" if others else last


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


ONE_STORY = amount(1, Good.STORY)
PERIL_GAIN = amount(PERIL_STORY, Good.STORY)
CURRENT_GAIN = amount(CURRENT_STORY, Good.STORY)
MONSTER_PRICE = amount(FIGHT_PROVISIONS[Enemy.MONSTERS], Good.PROVISIONS)
MONSTER_GAIN = in_words(FIGHT_REWARDS[Enemy.MONSTERS])
PIRATE_PRICE = amount(FIGHT_PROVISIONS[Enemy.PIRATES], Good.PROVISIONS)
PIRATE_GAIN = in_words(FIGHT_REWARDS[Enemy.PIRATES])
CANNON_PRICE = amount(CANNON_PROVISIONS, Good.PROVISIONS)
FILL_PRICE = amount(FILL_GOLD, Good.GOLD)
WON = (
    f"gain {amount(BATTLE_STORY[Result.WON], Good.STORY)}, then take {amount(WINNER_GOLD, Good.GOLD)} or fill your hold"
)
TIED = f"gain {amount(BATTLE_STORY[Result.TIED], Good.STORY)}"
LOST = (
    f"gain {amount(BATTLE_STORY[Result.LOST], Good.STORY)}, "
    f"then lose {amount(LOSER_GOLD, Good.GOLD)} or {amount(LOSER_PROVISIONS, Good.PROVISIONS)}"
)
