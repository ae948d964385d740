"""A scene: pieces on a table, such as a hand of cards, which a photo shows though nobody has written on them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from games.reading import Json, Value


@dataclass(frozen=True)
class Thing:
    """One name in a scene's reading."""

    name: str
    label: str
    values: Mapping[Value, str]
    """What it can hold, with the words for each. The one value `True` makes it a flag."""
    most: int = 0
    """Above 0, it holds a list of up to so many."""
    icons: Mapping[Value, str] = field(default_factory=dict)
    spelled: Callable[[str], Value] = lambda text: text
    """From what a person typed to the value that they meant."""

    def to_json(self) -> Json:
        choices = [{"value": v, "label": label, "icon": self.icons.get(v)} for v, label in self.values.items()]
        return {"name": self.name, "label": self.label, "most": self.most, "choices": choices}


@dataclass(frozen=True)
class Scene:
    noun: str
    """What players call it, such as "hand"."""
    things: tuple[Thing, ...]

    @property
    def by_name(self) -> dict[str, Thing]:
        return {thing.name: thing for thing in self.things}
