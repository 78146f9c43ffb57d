"""Action cards that bring in units, cards or another action."""

from typing import ClassVar

from data.ti4 import CardId, UnitKind
from engine.core.abilities.ability import NoTarget
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, Trigger, When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.aiming import Aimed, best_first
from engine.ti4.rules.action_phase import Action, Turn
from engine.ti4.rules.adjacency import neighbors_of
from engine.ti4.rules.objectives import DrawSecrets
from engine.ti4.rules.payment import Currency, bill, spend
from engine.ti4.rules.placement import Place
from engine.ti4.rules.production import Produce, Terms
from engine.ti4.rules.roles import ships_in
from engine.ti4.rules.technology import GainTechnology, technology_deck
from engine.ti4.rules.units import with_sheets
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game


class FighterConscription(ActionCard):
    window = ACTION

    def systems(self, game: Game) -> list[Position]:
        own = with_sheets(game, self.player)
        berths = dict.fromkeys(unit.system for unit, sheet in own if sheet.capacity or unit.kind is UnitKind.SPACE_DOCK)
        return [system for system in berths if ships_in(game, system) == ships_in(game, system, self.player)]

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.systems(game))

    @step
    def resolve(self, game: Game) -> Next:
        return [Place(player=self.player, kind=UnitKind.FIGHTER, system=system) for system in self.systems(game)]


class Purchase(ActionCard, abstract=True):
    """Its price is due only if it is not cancelled."""

    window: ClassVar[Trigger | tuple[Trigger, ...]] = ACTION

    @step
    def take_hold(self, game: Game) -> Next:
        assert self.price
        if not self.is_affordable(game):
            raise NoTarget

        spend(game, self.player, self.ask(bill(game, self.player, *self.price)))
        return None


class Impersonation(Purchase):
    price = 3, Currency.INFLUENCE

    @step
    def resolve(self, game: Game) -> Next:
        return DrawSecrets(player=self.player)


class Plagiarize(Purchase, Aimed):
    price = 5, Currency.INFLUENCE
    prompt = _("Choose the technology you copy")

    def targets(self, game: Game) -> list[CardId]:
        printed = game.box.technologies
        nearby = {card for neighbor in neighbors_of(game, self.player) for card in game.players[neighbor].technologies}
        cards = [card for card in technology_deck(game, self.player) if card in nearby and not printed[card].faction]
        return best_first(cards, lambda card: sum(printed[card].prerequisites.values()))

    def affect(self, game: Game, technology: CardId) -> Next:
        return GainTechnology(player=self.player, technology=technology)


class MasterPlan(ActionCard):
    """It gains nothing by being played while another action is due anyway."""

    window = After(Action)

    def applies(self, game: Game, action: Action) -> bool:
        return action.player == self.player and not game.within(Turn).has_action_left(game)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Turn).extra_actions += 1
        return None


class WarMachine(ActionCard):
    window = When(Produce)
    lasts = Produce

    def applies(self, game: Game, production: Produce) -> bool:
        return production.player == self.player and production.uses_production

    @modifies
    def gear_up(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player and terms.production.uses_production:
            terms.most += 4
            terms.discount += 1
