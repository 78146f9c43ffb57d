"""The Empyrean. Dark Whispers needs no class: a faction is dealt all its promissory notes."""

from pydantic import Field

from data.ti4 import Anomaly, CardId, Rule
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.abilities.windows import BaseWindow
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.archetypes.arrivals import Movement, OnArrival
from engine.ti4.archetypes.pacts import Pact
from engine.ti4.leaders import Agent, Commander, Hero
from engine.ti4.odds.models import Model
from engine.ti4.pok.cards.actions.council import SurrenderNote
from engine.ti4.rules.action_cards import ActionCardPlayed
from engine.ti4.rules.adjacency import adjacent, are_neighbors
from engine.ti4.rules.agenda_phase import Debate, Vote, may_add_votes
from engine.ti4.rules.anomalies import anomalies_in
from engine.ti4.rules.command_tokens import GainTokens, spare_tokens
from engine.ti4.rules.exploration import ExploreFrontier, frontiers, place_frontier_tokens
from engine.ti4.rules.fine_points import fine_point
from engine.ti4.rules.hits import AssignHits, MaySustain, SustainDamage
from engine.ti4.rules.payment import Currency
from engine.ti4.rules.reasons import card_at_work
from engine.ti4.rules.roles import is_ship, patrolled
from engine.ti4.rules.routes import Hindrances, Mobility, Navigator, mobility
from engine.ti4.rules.tactical_action import Activation, TacticalAction
from engine.ti4.rules.trade_goods import TRADE_GOOD, GainTradeGoods, ReceiveGoods, commodity_value
from engine.ti4.rules.transactions import Transaction
from engine.ti4.rules.units import CHEAPEST_FIRST, lose, repair, sheet_of, stacks, still_there
from engine.ti4.sources import FactionAbility, Note, NoteInPlay, Technology, UnitAbility, Usual
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

PACT_VOTES = 4
MOVES_FROM_CARDS = 2
"""What cards and a gravity rift might yet add to a ship's range."""


class Voidborn(FactionAbility):
    @modifies
    def leave_nebulae(self, game: Game, hindrances: Hindrances) -> None:
        if hindrances.player == self.player:
            hindrances.slowed_by_nebulae = False

    @modifies
    def cross_nebulae(self, game: Game, able: Mobility) -> None:
        if able.ship.owner == self.player:
            able.enters.add(Anomaly.NEBULA)
            able.crosses.add(Anomaly.NEBULA)


class Aetherpassage(FactionAbility):
    """It is offered only if the Empyrean's ships lie on a way that is short enough, and that may be needed."""

    window = After(Activation)
    optional = True
    advice = Advice.NOT_NOW
    lasts = TacticalAction

    def applies(self, game: Game, activation: Activation) -> bool:
        if activation.player == self.player:
            return False

        navigator, fleets = Navigator(game, activation.player), patrolled(game, self.player) - {activation.system}
        for ship in navigator.free_ships():
            ways = navigator.routes(ship).get(activation.system, ())
            if not sheet_of(game, ship).capacity and any(not way.rifts and not way.boosted for way in ways):
                continue

            for fleet in fleets.intersection(navigator.routes(ship)):
                way = (navigator.distance(ship.system, fleet) or 0) + (
                    navigator.distance(fleet, activation.system) or 0
                )
                if way <= mobility(game, ship).move + navigator.boosts + MOVES_FROM_CARDS:
                    return True

        return False

    @modifies
    def let_through(self, game: Game, able: Mobility) -> None:
        if able.ship.owner == game.active_player:
            able.passes |= patrolled(game, self.player)


class Slipstreaming(Technology, abstract=True):
    window = After(Activation)
    lasts = TacticalAction

    def could_help(self, game: Game, activation: Activation) -> bool:
        is_beside_an_anomaly = any(anomalies_in(game, near) for near in adjacent(game, activation.system, self.player))
        return is_beside_an_anomaly and bool(Navigator(game, activation.player).free_ships())

    @modifies
    def hasten(self, game: Game, able: Mobility) -> None:
        if able.ship.owner == game.active_player and is_ship(game, able.ship):
            able.move += 1


class Aetherstream(Usual, Slipstreaming):
    def applies(self, game: Game, activation: Activation) -> bool:
        return activation.player == self.player and self.could_help(game, activation)


class SharedAetherstream(Slipstreaming):
    card = CardId("aetherstream")
    optional = True
    advice = Advice.NOT_NOW

    def applies(self, game: Game, activation: Activation) -> bool:
        return are_neighbors(game, self.player, activation.player) and self.could_help(game, activation)


class Voidwatch(OnArrival, Technology):
    def answers(self, game: Game, move: Movement) -> bool:
        is_visit = move.player != self.player and game.units_in(move.system, self.player)
        return bool(is_visit and game.players[move.player].notes)

    @step
    def resolve(self, game: Game) -> Next:
        return SurrenderNote(player=self.movement(game).player, receiver=self.player)


class Dynamo(UnitAbility):
    """Each repair is paid for by itself, and the unit cannot sustain damage again against the same hits."""

    window = After(SustainDamage)
    optional = True
    repeatable = True
    advice = Advice.ASK
    price = 2, Currency.INFLUENCE
    lasts = AssignHits
    odds = Model.DECLINED

    patient: UnitId | None = None

    def patients(self, game: Game, sustain: SustainDamage) -> list[Unit]:
        """The player's own first, and of those the dearest."""
        near = {
            system for ship in self.units(game) for system in (ship.system, *adjacent(game, ship.system, self.player))
        }
        damaged = [unit for unit in still_there(game, sustain.units) if unit.damaged and unit.system in near]
        return sorted(damaged, key=lambda unit: (unit.owner != self.player, -CHEAPEST_FIRST.index(unit.kind)))

    def applies(self, game: Game, sustain: SustainDamage) -> bool:
        return bool(self.patients(game, sustain))

    @step
    def aim(self, game: Game) -> Next:
        alike: dict[str, UnitId] = {}
        for unit in self.patients(game, game.within(SustainDamage)):
            alike.setdefault(f"{unit.kind}/{unit.owner}", unit.id)

        self.patient = self.choose_option(_("Choose the unit to repair"), [Option(*each) for each in alike.items()])
        return None

    @step
    def resolve(self, game: Game) -> Next:
        repair(game, [unit for unit in game.units.values() if unit.id == self.patient])
        return None

    @modifies
    def sustain_once(self, game: Game, sustain: MaySustain) -> None:
        if sustain.unit.id == self.patient:
            sustain.forbid()


class Watcher(UnitAbility):
    window = When(ActionCardPlayed)
    optional = True
    advice = Advice.ASK

    def watching(self, game: Game, player: Seat) -> list[Unit]:
        theirs = {unit.system for unit in game.units_of(player)}
        return [mech for mech in self.units(game) if theirs & {mech.system, *adjacent(game, mech.system, self.player)}]

    def applies(self, game: Game, played: ActionCardPlayed) -> bool:
        return played.player != self.player and bool(self.watching(game, played.player))

    @step
    def resolve(self, game: Game) -> Next:
        played = game.within(ActionCardPlayed)
        mechs = stacks(self.watching(game, played.player))
        chosen = self.choose_option(_("Choose the mech you give up"), [Option(each.id, each.value) for each in mechs])

        lose(game, [game.units[chosen.units[0]]], card_at_work(game))
        played.cancel_card(game)
        return None


class BloodPact(Note):
    window = ACTION


class BloodPactBroken(Pact):
    card = BloodPact.card


class BloodPactVotes(NoteInPlay):
    """The votes are the holder's, and come once the second of the two has voted."""

    card = BloodPact.card
    window = After(Vote)
    precedes = True

    def applies(self, game: Game, vote: Vote) -> bool:
        debate, allies = game.within(Debate), {self.player, self.owner}
        agree = vote.player in allies and allies.issubset(debate.voters(debate.ballots[vote.player].outcome))
        return agree and may_add_votes(game, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Debate).add_votes(game, self.player, PACT_VOTES)
        return None


class DarkPact(Note):
    window = ACTION


class DarkPactBroken(Pact):
    card = DarkPact.card


class DarkPactProfit(NoteInPlay):
    """The trade goods come together with those of the deal, so that nobody is pillaged twice."""

    card = DarkPact.card
    window = (After(Transaction), After(ReceiveGoods))
    at_once = True

    def applies(self, game: Game, gift: Transaction | ReceiveGoods) -> bool:
        if isinstance(gift, Transaction):
            given = gift.offer.sides[self.player].commodities if set(gift.parties) == {self.player, self.owner} else 0
        else:
            given = gift.commodities if (gift.giver, gift.player) == (self.player, self.owner) else 0

        return given >= commodity_value(game, self.player)

    @step
    def resolve(self, game: Game) -> Next:
        is_a_deal = isinstance(game.within(BaseWindow).event(game), Transaction)
        for seat in (self.owner, self.player) if is_a_deal else (self.owner,):
            game.players[seat].trade_goods += 1
            game.log(_("{player} gains {goods}.", player=seat, goods={TRADE_GOOD: 1}))

        return None if is_a_deal else GainTradeGoods(player=self.player, count=1)


class Acamar(Agent, OnArrival):
    def answers(self, game: Game, move: Movement) -> bool:
        return not game.planets_in(move.system) and spare_tokens(game, move.player) > 0

    @step
    def resolve(self, game: Game) -> Next:
        return GainTokens(player=self.movement(game).player, count=1)


class Xuange(Usual, OnArrival, Commander):
    unlocks_at = 1

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return all(are_neighbors(game, player, other) for other in game.others(player))

    def answers(self, game: Game, move: Movement) -> bool:
        return move.player != self.player and self.player in game.systems[move.system].tokens

    @step
    def resolve(self, game: Game) -> Next:
        system = self.movement(game).system
        if self.player in game.systems[system].tokens:
            game.systems[system].tokens.remove(self.player)
            game.log(_("{player} takes their command token out of {system}.", player=self.player, system=system))
        return None


class ConservatorProcyon(Hero):
    """No card is known before it is drawn, so the order of exploring is a fine point."""

    window = ACTION

    unexplored: list[Position] = Field(default_factory=list)

    @step
    def resolve(self, game: Game) -> Next:
        if placed := place_frontier_tokens(game):
            game.log(_("Frontier tokens are placed in {systems}.", systems=placed))

        self.unexplored = [system for system in frontiers(game) if system in patrolled(game, self.player)]
        return None

    @step
    def explore(self, game: Game) -> Next:
        if not self.unexplored:
            return None

        question = Choose(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.card,),
            prompt=_("Choose the frontier token to explore next"),
            rule=Rule.FRONTIER_TOKENS,
            options=named(self.unexplored),
        )
        [system] = fine_point(self, game, question)

        self.unexplored.remove(system)
        self.go_to(self.explore)
        return ExploreFrontier(player=self.player, system=system)
