"""Action cards that meddle in an agenda or with the strategy cards."""

from pydantic import Field

from data.ti4 import CardId, Phase, Rule
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import When
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat, named
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.core.visibility import Public
from engine.ti4.archetypes.aiming import Aimed, best_first, rivals
from engine.ti4.archetypes.rider import Rider
from engine.ti4.archetypes.turn_ending import EndsTurn
from engine.ti4.rules.agenda_phase import AgendaRevealed, Debate, OutcomeStands, Resolution
from engine.ti4.rules.planets import exhaust
from engine.ti4.rules.promissory_notes import ReceiveNote, receivable
from engine.ti4.rules.strategic_action import StrategicAction
from engine.ti4.rules.strategy_phase import StrategyPhase
from engine.ti4.rules.trade_goods import TRADE_GOOD
from engine.ti4.sources import ActionCard
from engine.ti4.state import Game
from engine.ti4.topics import Topic

INVESTMENT = 5
CARDS_INVESTED_IN = 3


class ConfoundingLegalText(ActionCard):
    window = When(Resolution)
    ambush = True

    def applies(self, game: Game, resolution: Resolution) -> bool:
        return resolution.outcome in game.others(self.player)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Resolution).redirect(game, self.player)
        return None


class DeadlyPlot(ActionCard):
    """It comes after every card that changes the outcome, and no prediction comes true."""

    window = When(OutcomeStands)
    ambush = True

    def applies(self, game: Game, verdict: OutcomeStands) -> bool:
        ballot = game.within(Debate).ballots.get(self.player)
        riders = [effect.ability for effect in game.effects if isinstance(effect.ability, Rider)]
        backed = [rider.prediction for rider in riders if rider.player == self.player]
        backed += [ballot.outcome] if ballot else []

        return game.phase is Phase.AGENDA and any(outcome != verdict.outcome for outcome in backed)

    @step
    def resolve(self, game: Game) -> Next:
        game.within(Resolution).quash(game)
        exhaust(game, game.planet_cards_of(self.player))
        return None


class DiplomaticPressure(Aimed):
    """One player's further copies need other victims."""

    window = When(AgendaRevealed)
    lasts = Debate
    repeatable = True
    prompt = _("Choose who gives you a promissory note")

    def targets(self, game: Game) -> list[Seat]:
        pressed = [copy.target for copy in self.in_force(game) if copy.player == self.player]
        return [other for other in rivals(game, self.player) if game.players[other].notes and other not in pressed]

    @step
    def resolve(self, game: Game) -> Next:
        assert self.target
        return SurrenderNote(player=Seat(self.target), receiver=self.player)


class SurrenderNote(Procedure):
    """The giver chooses the note. The suggestion is not one that lies face up, since those hurt most."""

    player: Seat
    receiver: Seat

    @step
    def choose(self, game: Game) -> Next:
        def is_dear(note: CardId) -> bool:
            printed = game.box.notes.get(CardId(note.partition("/")[0]))
            return printed is not None and printed.face_up

        notes = sorted(receivable(game, self.receiver, game.players[self.player].notes), key=is_dear)
        note = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.GIVE_CARDS,
                prompt=_("Choose the promissory note that {player} gets", player=self.receiver),
                rule=Rule.PROMISSORY_NOTES,
                options=named(notes),
                decline=None if notes else _("Nothing"),
                secret=True,
            )
        )
        if note is None:
            return None

        game.now.irreversible = True
        return ReceiveNote(player=self.receiver, giver=self.player, note=note)


class CoupDetat(EndsTurn, ActionCard):
    window = When(StrategicAction)
    ambush = True

    def applies(self, game: Game, action: StrategicAction) -> bool:
        return action.player != self.player


class ManipulateInvestments(ActionCard):
    window = When(StrategyPhase)
    advice = Advice.PLAY
    ambush = True

    investment: Public[dict[CardId, int]] = Field(default_factory=dict)

    @step
    def aim(self, game: Game) -> Next:
        """The suggestion favours the cards that were left over, since they are likely to be left again."""

        def too_narrow(chosen: dict[CardId, int]) -> Refusal | None:
            reason = _("The trade goods go on at least {count} cards.", count=CARDS_INVESTED_IN)
            return Refusal(reason, Rule.ACTION_CARDS) if len(chosen) < CARDS_INVESTED_IN else None

        most = INVESTMENT - CARDS_INVESTED_IN + 1
        first, *others = best_first(game.box.strategy_cards, lambda card: game.strategy_cards.get(card, -1))[
            :CARDS_INVESTED_IN
        ]
        self.investment = self.ask(
            Allocate(
                seat=self.player,
                topic=CoreTopic.TARGET,
                about=(self.card,),
                prompt=_("Put {goods} on strategy cards", goods={TRADE_GOOD: INVESTMENT}),
                rule=Rule.ACTION_CARDS,
                options=[Option(card, card, most=most) for card in game.box.strategy_cards],
                least=INVESTMENT,
                most=INVESTMENT,
                too_little=too_narrow,
                suggestion={first: most, **dict.fromkeys(map(str, others), 1)},
            )
        )
        return None

    @step
    def resolve(self, game: Game) -> Next:
        for card in [card for card in game.box.strategy_cards if card in self.investment]:
            goods = game.strategy_cards if card in game.strategy_cards else game.goods_on_held_cards
            goods[card] = goods.get(card, 0) + self.investment[card]
            game.log(_("{card} gets {goods}.", card=card, goods={TRADE_GOOD: self.investment[card]}))

        return None
