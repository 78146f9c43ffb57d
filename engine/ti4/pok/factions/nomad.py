"""The Nomad. The Company needs no effect: every agent of a faction is dealt."""

from collections import Counter

from pydantic import Field

from data.ti4 import PlanetId, Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import ACTION, After, When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Choose, Seat, named
from engine.core.text import _
from engine.hexes import Position
from engine.ti4.abilities import Stake
from engine.ti4.archetypes.fighting import is_opening, ship_options
from engine.ti4.archetypes.rider import Rider
from engine.ti4.leaders import Agent, Commander, RoundLongHero
from engine.ti4.odds.models import Model
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.agenda_phase import Debate, Resolution
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.ground_combat import GroundCombatRound
from engine.ti4.rules.hits import Bodyguards
from engine.ti4.rules.leaders import AgentExhausted
from engine.ti4.rules.objectives import scored_secrets
from engine.ti4.rules.placement import has_room
from engine.ti4.rules.production import Terms
from engine.ti4.rules.relocation import relocate
from engine.ti4.rules.roles import is_cargo, is_ground_force, large_ships
from engine.ti4.rules.rolls import Exchange, HitsAhead
from engine.ti4.rules.routes import MayLeave, Mobility
from engine.ti4.rules.space_combat import SpaceCombat, SpaceCombatRound
from engine.ti4.rules.stashes import open_stashes, stash
from engine.ti4.rules.trade_goods import GainTradeGoods
from engine.ti4.rules.transactions import Negotiation
from engine.ti4.rules.units import Cause, SheetInUse, count_kinds, sheets_of, stacks, still_there, taken
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game, Unit, UnitId
from engine.ti4.topics import Topic

TROOPS_TRANSFERRED = 2


class FutureSight(FactionAbility):
    window = After(Resolution)
    yields = Stake.GOODS

    def applies(self, game: Game, resolution: Resolution) -> bool:
        riders = [effect.ability for effect in game.effects if isinstance(effect.ability, Rider)]
        prophets = [rider.player for rider in riders if rider.prediction == resolution.outcome]
        return self.player in (*prophets, *game.within(Debate).voters(resolution.outcome))

    @step
    def resolve(self, game: Game) -> Next:
        return GainTradeGoods(player=self.player, count=1)


class TheCavalry(Note):
    """Its ship stays damaged when the combat is over."""

    window = When(SpaceCombatRound)
    advice = Advice.PLAY
    lasts = SpaceCombat

    ship: UnitId | None = None

    def applies(self, game: Game, fight: SpaceCombatRound) -> bool:
        is_due = is_opening(game, fight, self.player) and self.owner not in fight.sides
        return is_due and bool(large_ships(game, fight.forces(game, self.player)))

    @step
    def aim(self, game: Game) -> Next:
        ships = large_ships(game, game.within(SpaceCombat).forces(game, self.player))
        self.ship = self.choose_option(_("Choose the ship that fights like their flagship"), ship_options(ships))
        game.log(_("{card} is aimed at {target}.", card=self.card, target=game.units[self.ship].kind))
        return None

    @modifies
    def stand_in(self, game: Game, in_use: SheetInUse) -> None:
        if in_use.unit.id == self.ship:
            flagship = sheets_of(game, self.owner)[UnitKind.FLAGSHIP]
            lent = {name: getattr(flagship, name) for name in ("sustain_damage", "combat", "barrage")}
            in_use.sheet = in_use.sheet.model_copy(update=lent)


class TemporalCommandSuite(Technology):
    window = After(AgentExhausted)
    optional = True
    exhausts = True
    advice = Advice.ASK

    def applies(self, game: Game, agent: AgentExhausted) -> bool:
        return agent.card in game.players[agent.player].exhausted

    @step
    def resolve(self, game: Game) -> Next:
        agent = game.within(AgentExhausted)
        game.players[agent.player].exhausted.remove(agent.card)
        game.log(_("{card} is readied.", card=agent.card))

        talks = Negotiation(player=self.player, partner=agent.player) if agent.player != self.player else None
        return [*open_stashes(game), talks]


class JumpsToMechs(UnitAbility, abstract=True):
    """It serves for neither a retreat nor an objective."""

    @modifies
    def home_in(self, game: Game, mobility: Mobility) -> None:
        if self.is_this(mobility.ship):
            mobility.shortcuts += tuple(sorted({mech.system for mech in game.units_of(self.player, UnitKind.MECH)}))


class Memoria(JumpsToMechs):
    pass


class MemoriaII(JumpsToMechs):
    pass


class QuantumManipulator(UnitAbility):
    odds = Model.SIMULATED_ABOARD

    @modifies
    def take_the_blow(self, game: Game, guards: Bodyguards) -> None:
        hits, combat = guards.hits, game.find(SpaceCombat)
        if hits.player == self.player and not hits.planet and combat and not combat.decided:
            guards.units += [mech for mech in self.units(game, hits.system) if not mech.planet]


class ArtunoTheBetrayer(Agent):
    window = When(GainTradeGoods)
    advice = Advice.ASK

    def applies(self, game: Game, gain: GainTradeGoods) -> bool:
        return gain.player == self.player and gain.from_supply and gain.count > 0

    @step
    def resolve(self, game: Game) -> Next:
        stash(game, self.player, self.card_to_exhaust, game.within(GainTradeGoods).count)
        return None


class TransferTroops(Procedure):
    """Command tokens hold nobody back, and damage stays."""

    player: Seat
    system: Position
    troops: list[UnitId] = Field(default_factory=list)

    def destinations(self, game: Game, unit: Unit) -> list[PlanetId]:
        planets = game.planets_in(self.system, self.player)
        return [
            planet for planet in planets if planet != unit.planet and has_room(game, self.player, unit.kind, planet)
        ]

    def candidates(self, game: Game) -> list[Unit]:
        troops = [unit for unit in game.units_of(self.player) if is_ground_force(game, unit)]
        return [unit for unit in troops if self.destinations(game, unit)]

    @step
    def choose_troops(self, game: Game) -> Next:
        question = Allocate(
            seat=self.player,
            topic=Topic.RELOCATE,
            prompt=_("Choose up to two ground forces to bring to {system}", system=self.system),
            rule=Rule.GROUND_FORCES,
            options=stacks(self.candidates(game)),
            most=TROOPS_TRANSFERRED,
            decline=_("Nothing"),
            suggestion=self._least_missed(game),
        )
        self.troops = [unit.id for unit in taken(game, self.ask(question))]
        return None

    @step
    def place(self, game: Game) -> Next:
        if not self.troops:
            return None

        for unit in still_there(game, self.troops[:1]):
            question = Choose(
                seat=self.player,
                topic=Topic.OWN_PLANET,
                prompt=_("Choose a planet for {units}", units=count_kinds([unit])),
                rule=Rule.GROUND_FORCES,
                options=named(sorted(self.destinations(game, unit), key=lambda planet: len(game.units_on(planet)))),
            )
            if planet := self.pick_or_decline(question):
                relocate(game, [unit], planet)

        self.troops.pop(0)
        self.go_to(self.place)
        return None

    def _least_missed(self, game: Game) -> Answer:
        """From the largest garrisons elsewhere, of which one stays."""
        infantry = [u for u in self.candidates(game) if u.kind is UnitKind.INFANTRY and u.system != self.system]
        largest_first = sorted(stacks(infantry), key=lambda garrison: -garrison.most)
        spare = [garrison.id for garrison in largest_first for _unit in range(garrison.most - 1)]
        return dict(Counter(spare[:TROOPS_TRANSFERRED]))


class FieldMarshalMercer(Agent):
    window = After(Turn)

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(turn.activated and TransferTroops(player=turn.player, system=turn.activated).candidates(game))

    @step
    def resolve(self, game: Game) -> Next:
        turn = game.within(Turn)
        assert turn.activated
        return TransferTroops(player=turn.player, system=turn.activated)


class TheThundarian(Agent):
    """What holds for the round goes on holding, and what was spent on the old dice is lost."""

    window = When(HitsAhead)
    advice = Advice.ASK
    odds = Model.DECLINED

    @step
    def resolve(self, game: Game) -> Next:
        combat = game.within(Combat)
        combat.volleys = [v for v in combat.volleys if (v.round, v.cause) != (combat.rounds, Cause.COMBAT)]
        game.log(_("No hit lands, and both sides roll again."))
        game.cut_short(game.within(Exchange))

        fight = game.within(GroundCombatRound) if combat.planet else game.within(SpaceCombatRound)
        fight.queue.clear()
        fight.go_to(fight.roll_dice)
        return None


class NavarchFeng(Commander):
    unlocks_at = 1

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len(scored_secrets(game, player))

    @modifies
    def waive_the_price(self, game: Game, terms: Terms) -> None:
        if terms.production.player == self.player:
            terms.free.add(UnitKind.FLAGSHIP)


class AhkSylSiven(RoundLongHero):
    window = ACTION

    @modifies
    def slip_away(self, game: Game, leave: MayLeave) -> None:
        unit = leave.unit
        if unit.owner == self.player and unit.kind is UnitKind.FLAGSHIP:
            leave.allow()
        elif unit.owner == self.player and is_cargo(game, unit):
            leave.aboard = True
