"""A game's editions, built in or kept by a store. Each is known by a hash of its values."""

import json
import tomllib
from functools import cached_property
from hashlib import sha256
from importlib.resources import files
from typing import Generic, TypeVar

from games.errors import InputError
from games.reading import Json
from games.trusted import built

E = TypeVar("E")


class Shelf(Generic[E]):
    """Of one kind of dataclass, from the files `editions/NAME.toml` in a package, oldest first."""

    def __init__(self, title: str, kind: type[E], package: str, *names: str) -> None:
        self._title, self._kind, self._package, self._names = title, kind, package, names
        self._known: dict[str, tuple[str, E]] = {}

    def ids(self) -> list[str]:
        """Of those that are built in."""
        return self._built_in

    def find(self, edition: object = None) -> E:
        """A reading that names no edition is of the first."""
        return self._entry(edition)[1]

    def text(self, edition: str) -> str:
        return self._entry(edition)[0]

    def learn(self, text: str) -> str:
        """From what `text` gave, to its id."""
        return self._add(json.loads(text))

    @cached_property
    def _built_in(self) -> list[str]:
        folder = files(self._package) / "editions"
        return [self._add(tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))) for name in self._names]

    def _add(self, values: Json) -> str:
        edition = sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:6].upper()
        self._known.setdefault(edition, (json.dumps(values), built(self._kind, values)))
        return edition

    def _entry(self, edition: object) -> tuple[str, E]:
        first = self._built_in[0]
        if entry := self._known.get(first if edition is None else str(edition)):
            return entry
        raise InputError(
            f"This Rollwright does not know edition {edition!r} of {self._title}. Update it and try again."
        )
