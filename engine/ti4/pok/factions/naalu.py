"""The leaders and the mech of the Naalu Collective."""

from data.ti4 import CardId, Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.queries import modifies
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Choose, Seat, named
from engine.core.text import _
from engine.ti4.archetypes.all_players import at_once
from engine.ti4.archetypes.reinforcing import OneMore
from engine.ti4.leaders import Agent, Hero
from engine.ti4.odds.models import Model
from engine.ti4.pok.cards.actions.council import SurrenderNote
from engine.ti4.rules.agenda_phase import AgendaRevealed
from engine.ti4.rules.rolls import Salvo
from engine.ti4.rules.sights import tell_of_agendas
from engine.ti4.rules.status_phase import StatusPhase
from engine.ti4.rules.units import Cause
from engine.ti4.sources import UnitAbility
from engine.ti4.state import Game
from engine.ti4.topics import Topic


def agendas_in_sight(game: Game) -> list[CardId]:
    """The deck, without a hidden agenda that waits underneath. There is none to see while its top is being sorted."""
    game.reveal()
    in_hand = {card for player in game.players.values() for card in player.looking_at}
    deck = game.agenda_deck.cards
    return [] if in_hand.intersection(deck[:1]) else [card for card in deck if card not in in_hand]


class Zeu(Agent):
    window = After(AgendaRevealed)
    advice = Advice.PLAY

    def applies(self, game: Game, revealed: AgendaRevealed) -> bool:
        return bool(game.agenda_deck.cards)

    @step
    def resolve(self, game: Game) -> Next:
        if agendas := agendas_in_sight(game)[:1]:
            tell_of_agendas(game, self.player, agendas)
        else:
            self.finish()

        return None

    @step
    def confide(self, game: Game) -> Next:
        viewer = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.SHOW_TO,
                about=(self.card,),
                prompt=_("Show the next agenda to another player?"),
                rule=Rule.ABILITIES,
                options=named(game.others(self.player)),
                decline=_("Nobody"),
                suggestion={},
            )
        )
        if viewer:
            game.log(_("{player} shows {viewer} the next agenda.", player=self.player, viewer=viewer))
            tell_of_agendas(game, viewer, agendas_in_sight(game)[:1])

        return None


class Maban(OneMore):
    kind = UnitKind.FIGHTER
    unlocks_at = 12

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len(game.units_of(player, UnitKind.FIGHTER))


class TheOracle(Hero):
    window = After(StatusPhase)
    advice = Advice.ASK

    def givers(self, game: Game) -> list[Seat]:
        return [other for other in game.others(self.player) if game.players[other].notes]

    def applies(self, game: Game, phase: StatusPhase) -> bool:
        return bool(self.givers(game))

    @step
    def resolve(self, game: Game) -> Next:
        return at_once(
            self.card, {giver: SurrenderNote(player=giver, receiver=self.player) for giver in self.givers(game)}
        )


class Iconoclast(UnitAbility):
    odds = Model.ASKED

    @modifies
    def covet(self, game: Game, salvo: Salvo) -> None:
        has_fragments = salvo.target in game.players and game.players[salvo.target].fragments
        for gun in salvo.guns:
            if salvo.cause is Cause.COMBAT and self.is_this(gun.unit) and has_fragments:
                gun.bonus += 2
