"""What the published rules fix for fights, adventures and building, whatever the edition."""

from games.rolling_seas.edition import Enemy, Reward

PERIL_STORY = 1
CURRENT_STORY = 1
FIGHT_PROVISIONS = {Enemy.MONSTERS: 1, Enemy.PIRATES: 3}
"""What a win costs a ship that is outgunned."""
FIGHT_REWARDS = {Enemy.MONSTERS: Reward(story=2), Enemy.PIRATES: Reward(story=2, gold=3)}
CANNON_PROVISIONS = 4
FILL_GOLD = 1
