"""A twin is the same game, and shares nothing that can change."""

from dataclasses import fields, is_dataclass
from itertools import islice

import pytest
from pydantic import BaseModel

from engine.core.immutable import is_immutable
from engine.simulation.match import Match, Style
from engine.simulation.playthrough import Playthrough


def changeable_parts(thing):
    if isinstance(thing, BaseModel) and not thing.model_config.get("frozen"):
        members = [getattr(thing, name) for name, field in type(thing).model_fields.items() if not field.exclude]
    elif is_dataclass(thing) and not is_immutable(type(thing)):
        members = [getattr(thing, field.name) for field in fields(thing)]
    elif isinstance(thing, list | set | dict):
        members = thing.values() if isinstance(thing, dict) else thing
    else:
        return

    yield id(thing)
    for member in members:
        yield from changeable_parts(member)


@pytest.mark.parametrize("style", Style)
def test_a_twin_equals_its_game_and_shares_nothing_that_can_change(style):
    for game in islice(Playthrough(Match(3, players=3, style=style, checks=False)), 0, 150, 5):
        twin = game.twin()

        assert twin.save() == game.save()
        assert twin.stack == game.stack
        assert set(changeable_parts(twin)).isdisjoint(changeable_parts(game))
