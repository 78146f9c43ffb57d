"""The Milty draft: in three turns, each player takes a slice, a faction and a place in the speaker order."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from itertools import islice
from string import ascii_uppercase
from typing import ClassVar, Literal, Self

from pydantic import Field

from data.ti4 import TILES, Box, Colour, Rule
from engine.core.dice import Chance, number
from engine.core.edition import Edition
from engine.core.orders import Countermand, OrderDialogue, Ranking
from engine.core.procedure import Next, Procedure, Record, step
from engine.core.question import Choose, Option, Refusal, Seat
from engine.core.table import Dialogue
from engine.core.text import Text, Verbatim, _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.balance import figure
from engine.ti4.editions import BASE_EDITION, box_of
from engine.ti4.maps import Galaxy
from engine.ti4.preparation.table import Preparation, snake
from engine.ti4.rules.homes import check_homes, lack_of_a_home, seatable
from engine.ti4.slices import Slice, assemble, spendable
from engine.ti4.topics import Topic

PLACES = (_("Speaker"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"), _("8th"))
WORTH_OF_A_PLACE = 0.3
"""In the units of `tile_value`. It only steers the suggestions."""


class Part(StrEnum):
    SLICE = auto()
    FACTION = auto()
    PLACE = auto()


class Lot(Record):
    """One thing that can be drafted."""

    part: Public[Part]
    index: Public[int]
    """Which of the slices, of the factions, or of the places."""
    owner: Public[Seat | None] = None


class Milty(Preparation):
    """Nobody has a faction yet, so the seats go by their colours. They are listed in the order of the draft."""

    title: ClassVar[Text] = _("Milty draft")

    preparing: Public[Literal["milty"]] = "milty"
    slices: Public[list[Slice]]
    factions: Public[list[Seat]]
    lots: Public[dict[str, Lot]] = Field(default_factory=dict)
    """By id: `a` for a slice, `sol`, `place/1`."""

    @classmethod
    def for_(
        cls,
        colours: Sequence[Colour],
        slices: list[Slice],
        factions: list[Seat],
        seed: str,
        edition: Edition = BASE_EDITION,
    ) -> Self:
        check_supply(box_of(edition), len(colours), slices, factions)
        lots = {letter(index).lower(): Lot(part=Part.SLICE, index=index) for index in range(len(slices))}
        lots |= {faction: Lot(part=Part.FACTION, index=index) for index, faction in enumerate(factions)}
        lots |= {f"place/{index + 1}": Lot(part=Part.PLACE, index=index) for index in range(len(colours))}

        seats = {Seat(colour.value): colour for colour in colours}
        return cls(
            chance=Chance(seed=seed),
            edition=edition,
            colours=seats,
            slices=slices,
            factions=factions,
            lots=lots,
            stack=[RunDraft()],
        )

    @property
    def galaxy(self) -> Galaxy:
        """A slice lies in it once its owner has a place."""
        chosen = [self.taken(seat).get(Part.SLICE) if seat else None for seat in self.speaker_order]
        return assemble(self.box, [None if index is None else self.slices[index] for index in chosen])

    @property
    def speaker_order(self) -> list[Seat | None]:
        return [lot.owner for lot in self.lots.values() if lot.part is Part.PLACE]

    @property
    def coming(self) -> list[Seat]:
        """Whose picks are still to be made, in order."""
        made = sum(lot.owner is not None for lot in self.lots.values())
        return list(islice(snake(list(self.colours)), made, len(Part) * len(self.colours)))

    def taken(self, seat: Seat) -> dict[Part, int]:
        return {lot.part: lot.index for lot in self.lots.values() if lot.owner == seat}

    def label(self, name: str) -> Text:
        lot = self.lots[name]
        if lot.part is Part.SLICE:
            return _("Slice {letter}", letter=Verbatim(letter(lot.index)))

        if lot.part is Part.PLACE:
            return _("{place} in speaker order", place=PLACES[lot.index]) if lot.index else PLACES[0]

        return Text(self.box.factions[name].name)

    def options_for(self, seat: Seat) -> list[Option[str]]:
        taken = self.taken(seat)
        free = [name for name, lot in self.lots.items() if lot.owner is None and lot.part not in taken]
        return [self.option(name) for name in free if not self.objection_to(name)]

    def objection_to(self, name: str) -> Refusal | None:
        """No faction may be taken that would leave one without a home."""
        if self.lots[name].part is not Part.FACTION:
            return None

        drafted = [faction for faction in self.factions if self.lots[faction].owner]
        return lack_of_a_home(self.box, [*drafted, Seat(name)])

    def option(self, name: str) -> Option[str]:
        return Option(name, name, self.label(name), self._detail(name))

    def _detail(self, name: str) -> Text | None:
        lot = self.lots[name]
        if lot.part is Part.FACTION:
            return _("{abilities}", abilities=self.box.factions[name].abilities)

        return slice_contents(self.slices[lot.index]) if lot.part is Part.SLICE else None

    def agreed(self) -> tuple[dict[Seat, Colour], Seat]:
        seats = filter(None, self.speaker_order)
        colours = {self.factions[self.taken(seat)[Part.FACTION]]: self.colours[seat] for seat in seats}
        return colours, next(iter(colours))

    def standing(self, seat: Seat) -> Text:
        picks = [self.label(name) for name, lot in self.lots.items() if lot.owner == seat]
        return _("{picks}", picks=picks) if picks else _("no pick yet")

    def dialogue(self, seat: Seat, kind: Dialogue) -> Procedure:
        return RankPicks(player=seat) if kind is Dialogue.ORDERS else super().dialogue(seat, kind)


def letter(index: int) -> str:
    return ascii_uppercase[index]


def slice_contents(tiles: Slice) -> Text:
    wealth = tiles.wealth
    resources, influence = spendable(tiles)
    return _(
        "{resources}/{influence}, to spend {best_resources}/{best_influence}: {contents}",
        resources=int(wealth.resources),
        influence=int(wealth.influence),
        best_resources=Verbatim(figure(resources)),
        best_influence=Verbatim(figure(influence)),
        contents=[planet for tile in tiles for planet in TILES[tile].planets] or _("empty space"),
    )


def check_supply(box: Box, players: int, slices: Sequence[Slice], factions: Sequence[Seat]) -> None:
    if len(slices) < players:
        reason = _("{players} players need as many slices, not {count}.", players=players, count=len(slices))
        raise Refusal(reason, Rule.SETUP)

    if len(factions) < players:
        reason = _("{players} players need as many factions, not {count}.", players=players, count=len(factions))
        raise Refusal(reason, Rule.SETUP)

    if len(seatable(box, factions)) < players:
        check_homes(box, factions)


class RunDraft(Procedure):
    @step
    def order(self, game: Milty) -> Next:
        seats = list(game.colours)
        game.log(_("Each player takes a slice, a faction and a place in the speaker order, one at a turn."))
        game.log(_("The order is {players}, then back, then forth again.", players=seats))
        game.log(_("-# `/map rank` makes your picks for you, so that nobody has to wait."))
        return [DraftPick(player=seat) for seat in game.coming]


class DraftPick(Procedure):
    player: Seat

    @step
    def begin(self, game: Milty) -> Next:
        game.begin(f"{len(game.coming)} picks to go")
        return None

    @step
    def take(self, game: Milty) -> Next:
        name = self.pick(pick_question(game, self.player))

        game.lots[name].owner = self.player
        game.log(_("**{pick}** goes to {player}.", pick=game.label(name), player=self.player))
        return None


def pick_question(game: Milty, seat: Seat) -> Choose[str]:
    options = game.options_for(seat)
    return Choose(
        seat=seat,
        topic=Topic.DRAFT_PICK,
        prompt=_("Make a draft pick"),
        rule=Rule.SETUP,
        options=options,
        suggestion={_most_urgent(game, [option.id for option in options]): 1} if options else None,
        explain=lambda name: _why_not(game, name),
    )


def _why_not(game: Milty, name: str) -> Refusal | None:
    lot = game.lots.get(name)
    if lot is None:
        return None

    if lot.owner:
        return Refusal(_("{pick} has gone to {player}.", pick=game.label(name), player=lot.owner), Rule.SETUP)

    return game.objection_to(name) or Refusal(
        _("You take one slice, one faction and one place, and no second."), Rule.SETUP
    )


def _most_urgent(game: Milty, names: list[str]) -> str:
    """What is furthest ahead of the worst of its kind. Factions are a matter of taste, and valued by lot."""
    worth = {name: _worth(game, name) for name in names}
    worst = {part: min((worth[name] for name in names if game.lots[name].part is part), default=0) for part in Part}
    return max(names, key=lambda name: worth[name] - worst[game.lots[name].part])


def _worth(game: Milty, name: str) -> float:
    lot = game.lots[name]
    if lot.part is Part.SLICE:
        return game.slices[lot.index].wealth.value

    if lot.part is Part.PLACE:
        return -lot.index * WORTH_OF_A_PLACE

    return number(repr(game.slices), name) % 100 / 100


class RankedPicks(Ranking):
    """Makes a pick at each of the player's turns, for as long as one of the wishes is on offer."""

    topic: str = Topic.DRAFT_PICK

    def describe(self, game: Milty) -> Text:
        return _(
            "At each of your picks, take the first that you still can of {wishes}. Ends when none of them is left.",
            wishes=[game.label(wish) for wish in self.wishes],
        )

    @classmethod
    def of(cls, game: Milty, player: Seat, wishes: list[str]) -> Self:
        return cls(player=player, wishes=wishes, picks=len({game.lots[wish].part for wish in wishes}))


class RankPicks(OrderDialogue):
    """The orders of a draft: the wishes are asked for one by one, best first."""

    @step
    def rank(self, game: Milty) -> Next:
        standing = RankedPicks.given_by(game, self.player)
        wishes: list[str] = []

        while True:
            left = [option for option in game.options_for(self.player) if option.id not in wishes]
            options = [replace(option, id=f"wish/{option.id}") for option in left]
            way_out = _("That is all") if wishes else _("Take my ranking back") if standing else None
            wish = self.pick_or_decline(
                Choose(
                    seat=self.player,
                    topic=CoreTopic.ORDER,
                    about=(Topic.DRAFT_PICK, str(len(wishes))),
                    prompt=_("Rank your draft picks: wish {number}", number=len(wishes) + 1),
                    rule=Rule.SETUP,
                    options=options,
                    decline=way_out,
                    secret=bool(options) or not wishes,
                )
            )
            if wish is None:
                break

            wishes.append(wish)

        if wishes:
            self.orders = [RankedPicks.of(game, self.player, wishes)]
        else:
            self.orders = [Countermand(player=self.player, keys=[order.key for order in standing])]
        return None
