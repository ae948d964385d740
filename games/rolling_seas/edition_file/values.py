"""The names, rewards and lists that all parts of an edition file are made of."""

import re

from games.rolling_seas.edition import Good, Reward
from games.toml_file import Setting, quoted

MOST_GOODS = 9
MOST_RENOWN = 50
UNPRINTABLE = re.compile("[^-0-9A-Za-z !&'(),.:?’À-ÖØ-öø-ľŁ-ňŌ-žȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЁ-џҐґ]")
"""All but the Latin, Greek and Cyrillic letters, and the plain punctuation, that every one of the fonts has."""


def name_of(setting: Setting, longest: int) -> str:
    name = setting.words(longest)
    if sign := UNPRINTABLE.search(name):
        raise setting.mistake(
            f"{quoted(name)} cannot be printed with {quoted(sign[0])} (U+{ord(sign[0]):04X}) in it. "
            "Spell it in Latin, Greek or Cyrillic letters."
        )
    return name


def reward_of(setting: Setting, most_kinds: int, *, renown: bool = True) -> Reward:
    """Nothing, if it is left out. Renown counts only where there is a box to mark for it."""
    if not renown and setting["renown"].is_given:
        raise setting["renown"].mistake(
            "This cannot give `renown`, since the sheet has no box to mark for it. Give goods instead."
        )
    setting.only(*Good, *["renown"] * renown)
    amounts = {good.value: setting[good.value].number(0, MOST_GOODS, 0) for good in Good}
    amounts["renown"] = setting["renown"].number(0, MOST_RENOWN, 0)
    if (kinds := sum(map(bool, amounts.values()))) > most_kinds:
        raise setting.mistake(f"This gives {kinds} kinds of thing, and there is room to print {most_kinds}. Drop one.")
    return Reward(**amounts)


def exactly(setting: Setting, count: int, purpose: str) -> list[Setting]:
    if (given := len(setting.of_kind(list))) != count:
        raise setting.mistake(f"`{setting.name}` lists {given}. Give it exactly {count}, {purpose}.")
    return setting.items(count, count)


def table(setting: Setting, *keys: str) -> Setting:
    """One that must be given, and has no other keys."""
    setting.of_kind(dict)
    return setting.only(*keys)
