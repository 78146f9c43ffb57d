"""The Mahact Gene-Sorcerers."""

from data.ti4 import CardId, Pool, Rule
from engine.core.abilities.ability import Advice, MayUse
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After, When
from engine.core.procedure import Next, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import _
from engine.core.visibility import Public
from engine.hexes import Position
from engine.ti4.archetypes.aiming import best_first
from engine.ti4.archetypes.turn_ending import EndsTurn
from engine.ti4.base.cards.technologies.upgrades import ReturningInfantry
from engine.ti4.deals import Ballot
from engine.ti4.leaders import Commander
from engine.ti4.odds.models import Model
from engine.ti4.rules.agenda_cards import outcomes
from engine.ti4.rules.agenda_phase import Debate, Vote, votes_available
from engine.ti4.rules.combat import Combat
from engine.ti4.rules.command_tokens import (
    GainTokens,
    LoseFleetTokens,
    LoseToken,
    PlaceToken,
    discard_token,
    fleet_tokens,
    return_foreign_token,
    spare_tokens,
)
from engine.ti4.rules.fine_points import fine_point, is_offered_anyway
from engine.ti4.rules.game_round import Opening
from engine.ti4.rules.leaders import Allies
from engine.ti4.rules.promissory_notes import MayReceive, note_of, owner_of
from engine.ti4.rules.purging import purge
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.strategy_phase import StrategyPhase
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.rules.trade_goods import COMMODITY, convert_commodities, gain_commodities, room_for_commodities
from engine.ti4.rules.units import Cause, Destroy
from engine.ti4.sources import FactionAbility, Note, Technology, UnitAbility
from engine.ti4.state import Game
from engine.ti4.topics import Topic

ALLIANCE = CardId("alliance")
CONVERT, OBEY = "convert", "obey"


class Edict(FactionAbility):
    """The token is there before the fleet pool is checked. Its commander comes too late to answer the same win."""

    window = After(Combat)
    at_once = True
    lasts = Combat
    odds = Model.NO_BEARING

    def loser(self, game: Game) -> Seat:
        return game.within(Combat).opponent(self.player)

    def applies(self, game: Game, combat: Combat) -> bool:
        loser = combat.opponent(self.player)
        is_new = loser in game.players and loser not in game.players[self.player].foreign_tokens
        if combat.winner != self.player or not is_new:
            return False

        return bool(spare_tokens(game, loser) or any(game.players[loser].tokens.values()))

    @step
    def resolve(self, game: Game) -> Next:
        return None if spare_tokens(game, self.loser(game)) else LoseToken(player=self.loser(game))

    @step
    def take_token(self, game: Game) -> Next:
        game.players[self.player].foreign_tokens.append(self.loser(game))
        game.log(
            _("{player} adds a command token of {owner} to the fleet pool.", player=self.player, owner=self.loser(game))
        )
        return None

    @modifies
    def come_too_late(self, game: Game, use: MayUse) -> None:
        leader = use.ability
        is_commander = isinstance(leader, Commander) and leader.player == self.player
        if is_commander and game.box.leaders[leader.card].faction == self.loser(game):
            use.forbid()


class Imperia(FactionAbility):
    @modifies
    def borrow(self, game: Game, friends: Allies) -> None:
        if friends.player == self.player:
            friends.allies += game.players[self.player].foreign_tokens


class Hubris(FactionAbility):
    window = When(Opening)

    @step
    def resolve(self, game: Game) -> Next:
        purge(game, self.player, note_of(ALLIANCE, self.player))
        return None

    @modifies
    def spurn(self, game: Game, gift: MayReceive) -> None:
        if gift.player == self.player and gift.note == note_of(ALLIANCE, owner_of(gift.note)):
            gift.forbid()


class ScepterOfDominion(Note):
    window = When(StrategyPhase)

    def systems(self, game: Game) -> list[Position]:
        held = (unit.system for unit in game.units_of(self.player) if not game.systems[unit.system].tile.is_home)
        return best_first(held, lambda system: len(game.planets_in(system, self.player)))

    def applies(self, game: Game, phase: StrategyPhase) -> bool:
        return bool(self.systems(game))

    @step
    def resolve(self, game: Game) -> Next:
        system = self.choose(_("Choose the system that the others are locked out of"), self.systems(game))
        sheet = game.players[self.owner]
        subjects = [*sheet.foreign_tokens, *([self.owner] if any(sheet.tokens.values()) else [])]
        return [PlaceToken(player=seat, system=system) for seat in game.others(self.player) if seat in subjects]


class GeneticRecombination(Technology):
    window = When(Vote)
    optional = True
    exhausts = True
    advice = Advice.NOT_NOW

    outcome: Public[str] = ""

    def applies(self, game: Game, vote: Vote) -> bool:
        return vote.player != self.player and votes_available(game, vote.player) > 0

    @step
    def aim(self, game: Game) -> Next:
        debate = game.within(Debate)
        own = debate.ballots.get(self.player)
        best = own.outcome if own else None
        self.outcome = self.choose(_("Choose the outcome that you demand"), outcomes(game, debate.card), best=best)
        game.log(_("{card} is aimed at {target}.", card=self.card, target=self.outcome))
        return None

    @step
    def resolve(self, game: Game) -> Next:
        """A voter whom a deal binds to another outcome has to give up the token, if they have one."""
        vote = game.within(Vote)
        if vote.pledge and vote.pledge.outcome == self.outcome:
            return None

        options = [Option(OBEY, True, _("Cast at least 1 vote: {outcome}", outcome=self.outcome))]
        if fleet_tokens(game, vote.player):
            refusal = Option(Pool.FLEET.value, False, _("Give up a fleet token"))
            options = [refusal] if vote.pledge else [*options, refusal]

        question = Choose(
            seat=vote.player,
            topic=Topic.GIVE_UP_TOKEN,
            about=(self.card,),
            prompt=_("{card}: {prompt}", card=self.card, prompt=_("Vote as you are told, or pay")),
            rule=Rule.AGENDA_PHASE,
            options=options,
        )
        if not self.pick(question):
            return LoseFleetTokens(players=[vote.player])

        vote.pledge = Ballot(outcome=self.outcome, votes=1)
        return None


class CrimsonLegionnaire(UnitAbility, abstract=True):
    """Each pays by itself, so one may convert what another has brought. Which it does is a fine point."""

    window = After(Destroy)
    at_once = True
    odds = Model.NO_BEARING

    settled: int = 0

    def applies(self, game: Game, destroy: Destroy) -> bool:
        return any(map(self.is_this, destroy.units))

    @step
    def resolve(self, game: Game) -> Next:
        one, options = {COMMODITY: 1}, []
        if game.players[self.player].commodities:
            options.append(Option(CONVERT, CONVERT, _("Turn {goods} into trade goods", goods=one)))
        if room_for_commodities(game, self.player):
            options.append(Option(COMMODITY, COMMODITY, _("Gain {goods}", goods=one)))

        question = Choose(
            seat=self.player,
            topic=Topic.FINE_POINT,
            about=(self.card,),
            prompt=_("{card}: {prompt}", card=self.card, prompt=_("Choose what you take")),
            rule=Rule.ABILITIES,
            options=options,
        )
        if CONVERT in fine_point(self, game, question):
            convert_commodities(game, self.player, 1)
        else:
            gain_commodities(game, self.player, 1)

        self.settled += 1
        if self.settled < sum(map(self.is_this, game.within(Destroy).units)):
            self.go_to(self.resolve)
        return None


class CrimsonLegionnaireI(CrimsonLegionnaire):
    pass


class CrimsonLegionnaireII(CrimsonLegionnaire):
    pass


class LegionReborn(ReturningInfantry):
    card = CrimsonLegionnaireII.card
    odds = Model.NO_BEARING

    def revive(self, game: Game, fallen: int) -> None:
        self.survivors = fallen
        game.log(_("{player} puts {goods} on {card}.", player=self.player, goods={"infantry": fallen}, card=self.card))


class ArviconRex(UnitAbility):
    odds = Model.ASKED

    @modifies
    def subjugate(self, game: Game, salvo: Salvo) -> None:
        if salvo.cause is Cause.COMBAT and salvo.target not in game.players[self.player].foreign_tokens:
            for gun in salvo.guns:
                gun.bonus += 2 * self.is_this(gun.unit)


class Starlancer(EndsTurn, UnitAbility):
    """To end one's own turn with it, for a token of one's own, is a fine point."""

    optional = True
    advice = Advice.ASK

    def applies(self, game: Game, activation: Activation) -> bool:
        if not any(mech.id in activation.present for mech in self.units(game, activation.system)):
            return False

        sheet = game.players[self.player]
        if activation.player == self.player:
            return sheet.tokens[Pool.FLEET] > 0 and is_offered_anyway(game, self, activation)

        return activation.player in sheet.foreign_tokens

    @step
    def hand_back(self, game: Game) -> Next:
        owner = game.within(Activation).player
        if owner == self.player:
            discard_token(game, owner, Pool.FLEET)
        else:
            return_foreign_token(game, self.player, owner)

        return GainTokens(player=owner, count=1)
