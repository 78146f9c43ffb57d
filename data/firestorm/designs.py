"""A card as it is printed."""

import re
import unicodedata
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from data.cards import CardId
from data.firestorm.effects import Cost, Effect
from data.firestorm.phrases import Aim, Filter, OneOrMore, Part, Price, Size, Small, listed, unknown
from data.firestorm.words import (
    EFFECT_CARDS,
    PLANETS,
    PLAYER_VERBS,
    CardType,
    Colour,
    CostVerb,
    Duration,
    EffectPhase,
    Keyword,
    Kind,
    Measure,
    Point,
    Side,
    Verb,
    Whom,
    Zone,
)

LONGEST_NAME = 32
NAME = re.compile(r"[^\W\d_][^\W_]*(?:[ '’-](?![xX]?\d+[xX]?\b)[^\W_]+)*[!?]?")
WHOSE = {"own": Side.OWN, "opponent": Side.ENEMY, "enemy": Side.ENEMY, "any": Side.ANY}
USUAL_AIMS = {whom: Aim(whom=whom) for whom in Whom if whom is not Whom.EACH}


def checked_name(name: str) -> str:
    """A name has nothing in it that a message would take for markup, or a deck list for a count."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if len(name) > LONGEST_NAME or not NAME.fullmatch(name):
        raise ValueError(f"“{name}” is no name: write up to {LONGEST_NAME} letters, with spaces, hyphens or a last !")

    return name


Name = Annotated[str, AfterValidator(checked_name)]


class Limit(Part):
    """When an ability may be used, such as `opponent event`, `k3` or `own turn`."""

    whose: Side = Side.ANY
    phase: EffectPhase | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, written: Any) -> Any:
        if not isinstance(written, str):
            return written

        fields: dict[str, object] = {}
        for word in written.lower().split():
            if word in WHOSE:
                fields["whose"] = WHOSE[word]
            elif word in set(EffectPhase):
                fields["phase"] = word
            elif word != "turn":
                raise unknown(word)

        return fields


class Ability(Part):
    kind: Kind
    limits: tuple[Limit, ...] = ()
    point: Point | None = None
    subject: Filter | None = None
    """What the time point has to be about. Without it, that is the card itself."""
    costs: Annotated[tuple[Cost, ...], OneOrMore] = ()
    targets: Annotated[tuple[Filter, ...], OneOrMore, Field(max_length=3)] = ()
    effects: Annotated[tuple[Effect, ...], OneOrMore, Field(min_length=1)]
    duration: Duration = Duration.REGENERATION
    once_per_turn: bool = False
    bracketed: bool = False
    zone: Zone = Zone.PLAY

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written

        fields = dict(written)
        for when in listed(fields.pop("when", [])):  # type: ignore[attr-defined]
            if isinstance(when, str) and when in set(Point):
                fields["point"] = when
            else:
                fields["limits"] = [*fields.get("limits", ()), when]

        # 621, 639: costs make an instant, and their absence a permanent effect.
        if fields.get("costs"):
            fields.setdefault("kind", Kind.INTERRUPT if "point" in fields else Kind.INSTANT)
        fields.setdefault("kind", Kind.TRIGGERED if "point" in fields else Kind.PERMANENT)
        return fields

    @cached_property
    def blocks(self) -> tuple[tuple[Effect, ...], ...]:
        """Its effects, and each list of effects within them. A game remembers a place in the text by these."""
        return self.effects, *(block for effect in self.effects for block in effect.blocks())

    def number_of(self, block: tuple[Effect, ...]) -> int:
        return self.blocks.index(block)

    @cached_property
    def all_effects(self) -> tuple[Effect, ...]:
        return tuple(effect for block in self.blocks for effect in block)

    @cached_property
    def is_activated(self) -> bool:
        return self.kind in (Kind.INSTANT, Kind.INTERRUPT, Kind.GAME)

    @cached_property
    def rolls_first(self) -> bool:
        """Whether the die is a condition, and so falls before anybody responds."""
        is_counted = any(target.counted_by is Measure.DIE for target in self.targets)
        return is_counted or any(cost.verb is CostVerb.ROLL for cost in self.costs)

    @cached_property
    def needs_a_die(self) -> bool:
        return any(
            effect.verb is Verb.ON_ROLL or any(amount.measure is Measure.DIE for amount in effect.amounts)
            for effect in self.all_effects
        )


class Design(Part):
    name: Name
    names: dict[Literal["de", "en"], Name] = Field(default_factory=dict)
    """In other languages."""
    type: CardType
    colour: Colour = Colour.GREEN
    cost: Price = Price()
    size: Size | None = Field(default=None, alias="class")
    attack: Annotated[int, Field(ge=-99, le=99)] = 0
    defence: Annotated[int, Field(ge=-99, le=99)] = 0
    """An attachment adds its values and keywords to those of its ship or planet."""
    yields: Price = Field(default=Price(), alias="yield")
    """A planet gives one or the other."""
    keywords: Annotated[tuple[Keyword, ...], OneOrMore] = ()
    cargo: Small = 0
    class_limit: Size | None = None
    copies: Annotated[int, Field(ge=1, le=99)] | None = 3
    fixed_target: Filter | None = None
    abilities: Annotated[tuple[Ability, ...], OneOrMore, Field(max_length=4)] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_what_goes_without_saying(cls, written: Any) -> Any:
        if not isinstance(written, dict) or not isinstance(type_ := written.get("type"), str):
            return written

        fields = dict(written)
        if fields.get("copies") == "unlimited":
            fields["copies"] = None

        if type_ in PLANETS and not {"class", "size"} & fields.keys():
            fields["size"] = 2 if type_ == CardType.BASE else 1

        if type_ in EFFECT_CARDS:
            abilities: Any = listed(fields.get("abilities", []))
            fields["abilities"] = [{"kind": type_, **each} if isinstance(each, dict) else each for each in abilities]

        return fields

    @cached_property
    def id(self) -> CardId:
        return CardId("_".join(re.findall(r"[^\W_]+", self.name.casefold())))

    @cached_property
    def is_planet(self) -> bool:
        return self.type in PLANETS

    @cached_property
    def lasting(self) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if ability.kind is Kind.PERMANENT)

    @cached_property
    def has_brackets(self) -> bool:
        return any(ability.bracketed for ability in self.abilities)

    def aim_of(self, ability: Ability, effect: Effect) -> Aim:
        """What an effect acts on, whether or not it says so."""
        if effect.on:
            return effect.on

        if effect.verb in PLAYER_VERBS:
            return USUAL_AIMS[Whom.YOU]

        if ability.targets:
            return USUAL_AIMS[Whom.TARGET]

        if ability.subject:
            return USUAL_AIMS[Whom.IT]

        return USUAL_AIMS[Whom.FIXED if self.fixed_target else Whom.SELF]
