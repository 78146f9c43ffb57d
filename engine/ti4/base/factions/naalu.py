"""The Naalu Collective."""

from data.ti4 import CardId, Phase, UnitKind
from engine.core.abilities.ability import MayUse
from engine.core.abilities.queries import modifies, settle
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.text import _
from engine.ti4.abilities import Stake
from engine.ti4.odds.models import Model
from engine.ti4.rules.adjacency import presence
from engine.ti4.rules.capacity import FighterBulk
from engine.ti4.rules.command_tokens import LoseFleetTokens, PlaceToken, fleet_tokens
from engine.ti4.rules.elimination import Elimination
from engine.ti4.rules.initiative import Initiative
from engine.ti4.rules.invasion import Landers
from engine.ti4.rules.movement import MoveShips
from engine.ti4.rules.retreat import Withdraw, escapes
from engine.ti4.rules.roles import is_ship, ships_in
from engine.ti4.rules.status_phase import StatusPhase
from engine.ti4.rules.strategy_phase import StrategyPhase
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.units import still_there
from engine.ti4.sources import Costed, FactionAbility, Note, NoteInPlay, Technology, UnitAbility
from engine.ti4.state import Game
from engine.ti4.topics import Topic

GIFT_OF_PRESCIENCE = CardId("gift_of_prescience")


class ZeroToken(Costed, abstract=True):
    """The token stays with its player, whichever strategy card they come to hold (FAQ)."""

    @modifies
    def go_first(self, game: Game, initiative: Initiative) -> None:
        is_placed = game.phase in (Phase.ACTION, Phase.STATUS) and game.players[self.player].strategy_cards
        if is_placed and settle(game, MayUse(self)):
            initiative.numbers[self.player] = 0


class Telepathic(ZeroToken, FactionAbility):
    pass


class Foresight(FactionAbility):
    """This is no retreat, so the Naalu need hold nothing where they go."""

    window = After(MoveShips)
    optional = True
    strategy_tokens = 1

    def applies(self, game: Game, movement: MoveShips) -> bool:
        intruders = [unit for unit in still_there(game, movement.arrived) if is_ship(game, unit)]
        return movement.player != self.player and bool(intruders and escapes(game, self.player, movement.system))

    @step
    def resolve(self, game: Game) -> Next:
        origin, held = game.within(MoveShips).system, presence(game, self.player)
        refuges = sorted(escapes(game, self.player, origin), key=lambda refuge: refuge not in held)
        refuge = self.choose(_("Choose where your ships go"), refuges, topic=Topic.RETREAT)

        return [
            PlaceToken(player=self.player, system=refuge),
            Withdraw(player=self.player, origin=origin, destination=refuge, places_token=False, fighters_fly=True),
        ]


class Matriarch(UnitAbility):
    """Fighters cannot hold a planet, so they are offered only where there is something to fight."""

    odds = Model.ASKED

    @modifies
    def land_fighters(self, game: Game, landers: Landers) -> None:
        if landers.player != self.player or not self.units(game, landers.system):
            return

        if any(unit.planet and unit.owner != self.player for unit in game.units_in(landers.system)):
            ships = ships_in(game, landers.system, self.player)
            landers.units += [ship for ship in ships if ship.kind is UnitKind.FIGHTER]


class HybridCrystalFighterII(UnitAbility):
    odds = Model.ASKED

    @modifies
    def count_half(self, game: Game, bulk: FighterBulk) -> None:
        if bulk.player == self.player:
            bulk.ships = 0.5


class Neuroglaive(Technology):
    window = After(Activation)
    needs = Stake.TIME
    harms = Stake.TOKENS

    def applies(self, game: Game, activation: Activation) -> bool:
        return (
            activation.player != self.player
            and bool(ships_in(game, activation.system, self.player))
            and fleet_tokens(game, activation.player) > 0
        )

    @step
    def resolve(self, game: Game) -> Next:
        return LoseFleetTokens(players=[game.within(Activation).player])


class GiftOfPrescience(Note):
    window = After(StrategyPhase)
    ambush = True


class GiftOfPrescienceInPlay(ZeroToken, NoteInPlay):
    card = GIFT_OF_PRESCIENCE
    window = After(StatusPhase)
    quiet = True

    @step
    def resolve(self, game: Game) -> Next:
        self.give_back(game)
        return None

    @modifies
    def silence_telepathy(self, game: Game, use: MayUse) -> None:
        if isinstance(use.ability, Telepathic):
            use.forbid()


class GiftOfPrescienceBequeathed(ZeroToken, NoteInPlay):
    """The note leaves the game with the Naalu, but the token stays until the status phase ends (14.10)."""

    card = GIFT_OF_PRESCIENCE
    window = When(Elimination)
    later = After(StatusPhase)
    quiet = True

    def applies(self, game: Game, elimination: Elimination) -> bool:
        return elimination.player == self.owner
