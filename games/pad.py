"""A score pad: the few numbers from which a score follows, for boards that Rollwright cannot read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from games.errors import InputError
from games.reading import Json, Score


@dataclass(frozen=True)
class PadField:
    name: str
    label: str
    most: int
    choices: Mapping[int, str] = field(default_factory=dict)
    """If it has any, its value is one of these. Otherwise it is any count up to `most`."""

    def check(self, value: object) -> int:
        if type(value) is not int or value not in (self.choices or range(self.most + 1)):
            wanted = f"one of {', '.join(map(str, self.choices))}" if self.choices else f"0 to {self.most}"
            raise InputError(f"{self.label} must be a whole number, {wanted}. Check it and try again.")
        return value


@dataclass(frozen=True)
class PadSection:
    title: str
    help: str
    fields: tuple[PadField, ...]


@dataclass(frozen=True)
class Pad:
    sections: tuple[PadSection, ...]
    score: Callable[[Mapping[str, int]], Score]
    """It is given every field."""

    def filled(self, values: object) -> dict[str, int]:
        """Every field, with 0 for those left empty."""
        fields = {each.name: each for section in self.sections for each in section.fields}
        if not isinstance(values, dict):
            raise InputError(f'A score pad needs its "values", as an object with any of: {", ".join(fields)}.')
        if strangers := [name for name in values if name not in fields]:
            raise InputError(f"The score pad has no box called {strangers[0][:40]!r}. It has: {', '.join(fields)}.")
        written: Json = values
        return {name: each.check(written.get(name, 0)) for name, each in fields.items()}
