"""What the form for a new game offers. It is read from the games' own declarations."""

from typing import Any

from pydantic import BaseModel

from bot.games.levels import levels_of
from bot.games.module import GameModule
from bot.games.registry import module_named, offered_modules
from bot.games.wording import wording_of
from bot.verbs.dispatch import verbs_of
from bot.web.field_values import described
from bot.web.markup import text_of
from bot.web.practice.games import Wishes
from bot.web.schema import Field
from engine.core.edition import Edition, OptionId, OptionValue
from engine.core.question import Refusal
from engine.core.text import Wording
from engine.core.variants import GameOption, GameSet

SETTLED_BY_THE_FORM = ("seats",)


class Way(BaseModel):
    path: str
    label: str
    fields: list[Field]


class Preset(BaseModel):
    label: str
    sets: list[str]
    options: dict[OptionId, OptionValue]


class Offer(BaseModel):
    """For the game and the sets that are chosen so far."""

    games: list[tuple[str, str]]
    game: str
    presets: list[Preset]
    sets: list[Field]
    options: list[Field]
    players: list[int]
    levels: list[tuple[str, str]]
    factions: list[tuple[str, str]]
    ways: list[Way]
    objection: str | None


def offer_for(wishes: Wishes, language: str) -> Offer:
    module = module_named(wishes.game)
    say, offering = wording_of(module, language), module.rules.offering
    try:
        edition, objection = offering.edition(wishes.sets), None
    except Refusal as refusal:
        edition, objection = offering.edition(), text_of(say(refusal.reason))

    return Offer(
        games=[(each.id, wording_of(each, language)(each.title)) for each in offered_modules()],
        game=module.id,
        presets=[
            Preset(label=say(preset.label), sets=list(preset.sets), options=dict(preset.options))
            for preset in offering.offered_presets
        ],
        sets=[
            Field(name=each.id, label=say(each.label), description=say(each.description))
            for each in offering.expansions
        ],
        options=[_option(option, say) for option in offering.offered_options if _has_its_sets(option, edition)],
        players=list(module.rules.seat_counts(edition)),
        levels=[(level, say(name)) for level, name in levels_of(module).items()],
        factions=[(faction, say(faction)) for faction in sorted(module.setup.factions(edition), key=say)],
        ways=_ways(module, say),
        objection=objection,
    )


def _has_its_sets(option: GameOption[Any], edition: Edition) -> bool:
    return all(need.is_in(edition) for need in option.needs if isinstance(need, GameSet))


def _option(option: GameOption[Any], say: Wording) -> Field:
    return Field(
        name=option.id,
        label=say(option.label),
        description=text_of(say(option.description)),
        choices=[(value, say(option.name_of(value))) for value in option.values],
        default=option.default,
    )


def _ways(module: GameModule[Any], say: Wording) -> list[Way]:
    verbs = verbs_of(module)
    return [
        Way(
            path=path,
            label=say(label),
            fields=[described(field, say) for field in verbs[path].fields if field.name not in SETTLED_BY_THE_FORM],
        )
        for path, label in module.setup.ways.items()
    ]
