"""Dataclasses from the project's own data files.

Pydantic takes as long to load as a photo takes to read, so it is kept for the files of users, which need checking.
"""

from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Any, get_args, get_origin


def built(kind: Any, value: Any) -> Any:
    """`value`, as TOML or JSON gives it, turned into `kind`. An `X | None` that is given is an `X`."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return built(parts[0], value)
    if origin is tuple:
        return tuple(built(parts[0], item) for item in value)
    if origin is dict:
        return {built(parts[0], key): built(parts[1], item) for key, item in value.items()}
    if isinstance(kind, type) and is_dataclass(kind):
        kinds = {field.name: field.type for field in fields(kind)}
        return kind(**{name: built(kinds[name], item) for name, item in value.items()})
    return kind(value)
