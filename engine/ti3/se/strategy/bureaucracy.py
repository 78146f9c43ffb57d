"""8. Bureaucracy."""

from data.ti3 import CardId, Rule
from engine.core.abilities.triggers import After
from engine.core.procedure import Next, step
from engine.core.question import Choose, named
from engine.core.text import _
from engine.ti3.rules.action_cards import DrawActionCards
from engine.ti3.rules.command_counters import GainCommandCounters
from engine.ti3.rules.objectives import Claim, RevealObjective, lay_open
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.rules.strategy_phase import TakeStrategyCard
from engine.ti3.se.strategy.assembly import DrawPoliticalCards
from engine.ti3.sources import StrategyCardText
from engine.ti3.state import IMPERIUM_REX, Game
from engine.ti3.topics import Topic

BUREAUCRACY = CardId("bureaucracy")


class Bureaucracy(StrategyCardText):
    window = After(TakeStrategyCard)
    quiet = True

    def applies(self, game: Game, taken: TakeStrategyCard) -> bool:
        return taken.card == self.card and taken.bonus > 0

    @step
    def resolve(self, game: Game) -> Next:
        return [RevealObjective() for _counter in range(game.within(TakeStrategyCard).bonus)]


class BureaucracyPrimary(Primary):
    card = BUREAUCRACY

    @step
    def resolve(self, game: Game) -> Next:
        return GainCommandCounters(player=self.player, count=1)

    @step
    def look_ahead(self, game: Game) -> None:
        if cards := game.objective_deck[:2]:
            game.reveal()
            game.players[self.player].looking_at, game.objective_deck = cards, game.objective_deck[2:]
            game.tell(self.player, _("The next objectives are {cards}.", cards=cards), cards=cards)

    @step
    def choose_objective(self, game: Game) -> None:
        """Imperium Rex ends the game only if it is the one that is laid open."""
        player = game.players[self.player]
        question = Choose(
            seat=self.player,
            topic=Topic.NEXT_OBJECTIVE,
            prompt=_("Which objective is revealed?"),
            rule=Rule.OBJECTIVES,
            options=named(sorted(player.looking_at, key=lambda card: card == IMPERIUM_REX)),
            secret=len(player.looking_at) > 1,
        )
        if card := self.pick_or_decline(question):
            game.now.irreversible = True
            player.looking_at.remove(card)
            game.objective_deck, player.looking_at = [*player.looking_at, *game.objective_deck], []
            lay_open(game, card)

    @step
    def claim(self, game: Game) -> Next:
        return Claim(player=self.player, with_secret=False)


class BureaucracySecondary(Secondary):
    card = BUREAUCRACY

    @step
    def resolve(self, game: Game) -> Next:
        return [DrawPoliticalCards(player=self.player), DrawActionCards(player=self.player, count=1)]
