"""Three fragments make a relic. Unknown ones fill in, but have no action of their own."""

from collections.abc import Iterable

from engine.core.abilities.triggers import ACTION
from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.relics import (
    FragmentPrice,
    GainRelic,
    ask_fragments,
    fragment_price,
    purge_fragments,
    ways_to_pay,
)
from engine.ti4.sources import Costed
from engine.ti4.state import Game


class Fragment(Costed, abstract=True):
    window = ACTION
    optional = True

    @classmethod
    def holders(cls, game: Game) -> Iterable[Seat]:
        return [seat for seat, player in game.players.items() if cls.card in player.fragments]

    def fragments(self, game: Game) -> FragmentPrice:
        return fragment_price(game, self.player, self.card, 3, matching=True)

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(ways_to_pay(game, self.fragments(game)))

    def pay(self, game: Game) -> None:
        if cards := ask_fragments(self, game, self.fragments(game)):
            purge_fragments(game, self.player, cards)
        else:
            self.finish()

    @step
    def resolve(self, game: Game) -> Next:
        return GainRelic(player=self.player)


class CulturalRelicFragment(Fragment):
    pass


class HazardousRelicFragment(Fragment):
    pass


class IndustrialRelicFragment(Fragment):
    pass
