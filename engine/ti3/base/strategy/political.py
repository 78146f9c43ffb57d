"""3. Political."""

from data.ti3 import CardId, Rule
from engine.core.drawing import tell_of_draw
from engine.core.procedure import Next, step
from engine.core.question import Choose, named
from engine.core.text import _
from engine.ti3.rules.action_cards import DrawActionCards
from engine.ti3.rules.command_counters import GainCommandCounters
from engine.ti3.rules.council import Council
from engine.ti3.rules.strategic_action import Primary, Secondary
from engine.ti3.state import Game
from engine.ti3.topics import Topic

POLITICAL = CardId("political")


class PoliticalPrimary(Primary):
    card = POLITICAL

    @step
    def resolve(self, game: Game) -> Next:
        return [
            DrawActionCards(player=self.player, count=3),
            GainCommandCounters(player=self.player, count=1),
            Council(player=self.player),
        ]

    @step
    def look_ahead(self, game: Game) -> None:
        if cards := game.political_deck.draw(game.reveal(), 3, self.player):
            game.players[self.player].looking_at = cards
            tell_of_draw(game, self.player, cards)
        else:
            self.finish()

    @step
    def set_the_agenda(self, game: Game) -> None:
        player, deck = game.players[self.player], game.political_deck
        top = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.NEXT_AGENDA,
                prompt=_("Which political card stays on top?"),
                rule=Rule.COUNCIL,
                options=named(player.looking_at),
                secret=True,
            )
        )
        player.looking_at.remove(top)
        deck.cards, player.looking_at = [top, *deck.cards, *player.looking_at], []
        game.log(_("{player} chooses the next agenda in secret.", player=self.player))


class PoliticalSecondary(Secondary):
    card = POLITICAL

    @step
    def resolve(self, game: Game) -> Next:
        return DrawActionCards(player=self.player, count=1)
