"""The Nekro Virus (rules 80.16-80.22).

A copied faction technology lies among the Nekro's own, where it works and counts like any other (80.22) and outlasts
its first owner (80.18). The first such card stands for assimilator X, and the second for Y.
"""

from collections.abc import Iterable
from typing import ClassVar

from pydantic import Field

from data.ti4 import CardId, Rule, UnitKind
from engine.core.abilities.ability import MayUse
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Seat, named
from engine.core.text import _
from engine.core.visibility import Public
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.pacts import Pact
from engine.ti4.archetypes.rider import Rider
from engine.ti4.odds.models import Model
from engine.ti4.rules.agenda_phase import Debate, MayVote
from engine.ti4.rules.combat import Combat, Combatants, CombatRound
from engine.ti4.rules.command_tokens import GainTokens, spare_tokens
from engine.ti4.rules.payment import Currency, available, bill, spend
from engine.ti4.rules.placement import has_room, stays_in_space
from engine.ti4.rules.roles import is_ground_force
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.rules.technology import (
    GainTechnology,
    Laboratory,
    MayBeCopied,
    Prerequisites,
    Research,
    TechnologiesOwned,
)
from engine.ti4.rules.units import Destroy, count_kinds, is_unlocked, lose, stacks, still_there, taken
from engine.ti4.sources import Costed, FactionAbility, Note, UnitAbility
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

NO_LONGER_COPIED = _("its technology is no longer copied")
PROPAGATED_TOKENS = 3


def copies_of(game: Game, player: Seat) -> list[CardId]:
    """The technologies under the assimilator tokens, X first."""
    return [
        card for card in game.players[player].technologies if game.box.technologies[card].faction not in (None, player)
    ]


def spoils(game: Game, player: Seat, victims: list[Seat]) -> list[CardId]:
    """What the player could gain from these others, the most advanced first."""
    owned = game.players[player].technologies
    cards = dict.fromkeys(card for seat in victims for card in game.players[seat].technologies if card not in owned)
    open_to_all = [card for card in cards if not game.box.technologies[card].faction or settle(game, MayBeCopied(card))]
    return sorted(open_to_all, key=lambda card: -sum(game.box.technologies[card].prerequisites.values()))


class ValefarAssimilator(Costed, abstract=True):
    """The card stays exhausted or readied, whatever it comes to copy."""

    slot: ClassVar[int]

    technology: Public[CardId | None] = None

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat in game.seats if seat == game.box.technologies[cls.card].faction]

    @modifies
    def count_while_blank(self, game: Game, owned: TechnologiesOwned) -> None:
        """The card is a technology even with nothing under its token."""
        if owned.player == self.player and self.slot >= len(copies_of(game, self.player)):
            owned.count += 1

    @step
    def resolve(self, game: Game) -> Next:
        assert self.technology
        sheet, copies = game.players[self.player], copies_of(game, self.player)
        game.log(_("{player} copies {card}.", player=self.player, card=self.technology), cards=[self.technology])

        if self.slot < len(copies):
            lost = copies[self.slot]
            sheet.technologies[sheet.technologies.index(lost)] = self.technology
            sheet.exhausted = [self.technology if card == lost else card for card in sheet.exhausted]
            game.log(_("{player} no longer has {card}.", player=self.player, card=lost))
        else:
            sheet.technologies.append(self.technology)

        if not is_unlocked(game, self.player, UnitKind.WAR_SUN):
            lose(game, game.units_of(self.player, UnitKind.WAR_SUN), NO_LONGER_COPIED)  # 80.20
        return None

    @step
    def settle_docks(self, game: Game) -> Next:
        """Docks rise into space with a Floating Factory, and without it have to land or leave the board (80.19)."""
        docks = game.units_of(self.player, UnitKind.SPACE_DOCK)
        if stays_in_space(game, self.player, UnitKind.SPACE_DOCK):
            for dock in docks:
                dock.planet = None
            return None

        adrift = next((dock for dock in docks if not dock.planet), None)
        if adrift is None:
            return None

        planets = game.planets_in(adrift.system, self.player)
        if sites := [planet for planet in planets if has_room(game, self.player, adrift.kind, planet)]:
            adrift.planet = self.choose(_("Choose a planet for your space dock"), sites, topic=Topic.PLACE)
            game.log(_("{player} lands a space dock on {planet}.", player=self.player, planet=adrift.planet))
        else:
            lose(game, [adrift], NO_LONGER_COPIED)

        self.go_to(self.settle_docks)
        return None


class ValefarAssimilatorX(ValefarAssimilator):
    slot = 0


class ValefarAssimilatorY(ValefarAssimilator):
    slot = 1


ASSIMILATORS = (ValefarAssimilatorX, ValefarAssimilatorY)


class TakeTechnology(Procedure):
    """The Nekro gain another player's technology, or copy it if it is a faction's own."""

    player: Seat
    victims: list[Seat]

    @step
    def choose(self, game: Game) -> Next:
        cards = spoils(game, self.player, self.victims)
        common = [card for card in cards if not game.box.technologies[card].faction]
        has_free_token = len(copies_of(game, self.player)) < len(ASSIMILATORS)
        without_loss = cards if has_free_token else common

        card = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.TAKE_TECHNOLOGY,
                prompt=_("Choose a technology to gain"),
                rule=Rule.TECHNOLOGY,
                options=named(cards),
                decline=None if common else _("Copy nothing"),
                suggestion=dict.fromkeys(without_loss[:1], 1),
            )
        )
        if card is None:
            return None

        if card in common:
            return GainTechnology(player=self.player, technology=card)

        return self.pick(self._which_assimilator(game, card))(player=self.player, technology=card)

    def _which_assimilator(self, game: Game, card: CardId) -> Choose[type[ValefarAssimilator]]:
        copies = copies_of(game, self.player)
        in_use = dict(zip(ASSIMILATORS, copies, strict=False))
        free = list(ASSIMILATORS[len(copies) :][:1])

        # Another upgrade of the same kind of unit has to take over the token (80.21).
        unit = game.box.technologies[card].upgrades
        bound = [token for token, copy in in_use.items() if unit and game.box.technologies[copy].upgrades is unit]

        return Choose(
            seat=self.player,
            topic=Topic.ASSIMILATOR,
            about=(card,),
            prompt=_("Choose the assimilator that copies {card}", card=card),
            rule=Rule.TECHNOLOGY,
            options=[
                Option(token.card, token, detail=_("Gives up {card}", card=in_use[token]) if token in in_use else None)
                for token in bound or [*free, *in_use]
            ],
        )


class GalacticThreat(FactionAbility):
    @modifies
    def never_vote(self, game: Game, suffrage: MayVote) -> None:
        if suffrage.player == self.player:
            suffrage.forbid()


class GalacticThreatPrediction(Rider, FactionAbility):
    """Once per agenda phase: it is exhausted, and a status phase comes between any two."""

    card = CardId("galactic_threat")
    optional = True
    exhausts = True

    def applies(self, game: Game, revealed: Procedure) -> bool:
        return bool(spoils(game, self.player, game.others(self.player)))

    def reward(self, game: Game) -> Procedure | None:
        assert self.prediction
        return TakeTechnology(player=self.player, victims=game.within(Debate).voters(self.prediction))


class TechnologicalSingularity(FactionAbility):
    """Once per combat: it lasts until the combat ends, and cannot be used while it does."""

    window = After(Destroy)
    optional = True
    lasts = Combat
    yields = Stake.TECHNOLOGIES
    odds = Model.DECLINED

    def applies(self, game: Game, destruction: Destroy) -> bool:
        combat = game.find(Combat)
        if combat is None or combat.decided or self.player not in combat.sides or self.in_force(game):
            return False

        opponent = combat.opponent(self.player)
        has_lost_a_unit = opponent in game.players and any(unit.owner == opponent for unit in destruction.units)
        return has_lost_a_unit and bool(spoils(game, self.player, [opponent]))

    @step
    def resolve(self, game: Game) -> Next:
        return TakeTechnology(player=self.player, victims=[game.within(Combat).opponent(self.player)])


class Propagation(FactionAbility):
    """The research is paid for as usual, and tokens come in its place."""

    window = When(Research)
    quiet = True

    def applies(self, game: Game, research: Research) -> bool:
        return research.player == self.player

    @step
    def resolve(self, game: Game) -> Next:
        research = game.within(Research)
        price = Laboratory(game, self.player, research.price).price
        can_pay = available(game, self.player, Currency.RESOURCES) >= price
        if not can_pay or not spare_tokens(game, self.player):
            research.cancel()
            return None

        decline = _("Gain no tokens") if research.optional and price else None
        payment = self.ask(bill(game, self.player, price, Currency.RESOURCES, decline=decline))
        research.cancel()
        if price and not payment:
            return None

        if game.now.took_effect is not None:
            game.now.took_effect.add(self.card)

        game.log(_("{player} uses {card}.", player=self.player, card=self.card), cards=[self.card])
        spend(game, self.player, payment)
        return GainTokens(player=self.player, count=PROPAGATED_TOKENS)

    @modifies
    def need_no_prerequisites(self, game: Game, prerequisites: Prerequisites) -> None:
        """Any chance to research is open to the Nekro, even with nothing that they could have researched."""
        if prerequisites.player == self.player:
            prerequisites.waived += sum(game.box.technologies[prerequisites.technology].prerequisites.values())


class TheAlastor(UnitAbility):
    """Those who join fight on if the flagship is destroyed (FAQ), but not once the fleet has retreated."""

    window = When(SpaceCombatRound)
    optional = True
    lasts = SpaceCombat
    needs = Stake.SHIPS
    odds = Model.ENLISTS_TROOPS

    joined: list[UnitId] = Field(default_factory=list)

    def troops(self, game: Game, system: str) -> list[Unit]:
        return [unit for unit in game.units_of(self.player) if unit.system == system and is_ground_force(game, unit)]

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        is_beginning = fight.number == 1 and fight.both_remain(game)
        return is_beginning and bool(self.units(game, fight.system) and self.troops(game, fight.system))

    @step
    def aim(self, game: Game) -> Next:
        options = stacks(self.troops(game, game.within(SpaceCombat).system))
        question = Allocate(
            seat=self.player,
            topic=Topic.JOIN_COMBAT,
            prompt=_("Choose the ground forces that fight as ships"),
            rule=Rule.SPACE_COMBAT,
            options=options,
            suggestion={option.id: option.most for option in options},
        )
        joining = taken(game, self.ask(question))

        # Hits are taken in this order, which spares the garrisons.
        self.joined = [unit.id for unit in sorted(joining, key=lambda unit: bool(unit.planet))]
        game.log(_("{player} sends {units} into the space combat.", player=self.player, units=count_kinds(joining)))
        return None

    @modifies
    def fight_as_ships(self, game: Game, side: Combatants) -> None:
        combat = game.within(SpaceCombat)
        if (side.player, side.system, side.planet) != (self.player, combat.system, None):
            return

        fleet = still_there(game, (ship.id for ship in combat.opening_forces if ship.owner == self.player))
        if all(ship.system == combat.system for ship in fleet):
            side.units += still_there(game, self.joined)


class Antivirus(Note):
    """Any combat that the holder is in will do, with or without the Nekro."""

    window = When(CombatRound)

    def applies(self, game: Game, fight: CombatRound) -> bool:
        return fight.number == 1 and self.player in fight.sides


class AntivirusInPlay(Pact):
    card = CardId("antivirus")

    @modifies
    def protect(self, game: Game, use: MayUse) -> None:
        if isinstance(use.ability, TechnologicalSingularity) and self.player in game.within(Combat).sides:
            use.forbid()
