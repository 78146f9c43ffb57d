"""What a player may do without being asked: give trade goods away, and use what works at any time."""

from data.ti3 import Rule
from engine.core.abilities.triggers import Timing, Trigger
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Seat
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti3.abilities import Ability
from engine.ti3.rules.trade_goods import TRADE_GOOD, GiveTradeGoods
from engine.ti3.state import Game
from engine.ti3.topics import Topic

GIVE, USE = "give", "use"


class Aside(Procedure):
    player: Seat

    @step
    def choose(self, game: Game) -> Next:
        goods = game.players[self.player].trade_goods
        abilities = {f"{USE}/{ability.id}": ability for ability in self._abilities(game)}
        receivers = {f"{GIVE}/{seat}": seat for seat in game.others(self.player) if goods}

        options = [Option(name, name, _("Use {card}", card=ability.id)) for name, ability in abilities.items()]
        options += [Option(name, name, _("Give {player} trade goods", player=to)) for name, to in receivers.items()]
        chosen = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=CoreTopic.ASIDE,
                prompt=_("At any time"),
                rule=Rule.TRADE,
                options=options,
                secret=True,
            )
        )
        if chosen is None:
            return None

        if chosen in abilities:
            return abilities[chosen].fresh()

        question = Allocate(
            seat=self.player,
            topic=Topic.GIVE,
            prompt=_("Give {player} trade goods", player=receivers[chosen]),
            rule=Rule.TRADE,
            options=[Option(TRADE_GOOD, TRADE_GOOD, most=goods)],
        )
        return GiveTradeGoods(player=self.player, receiver=receivers[chosen], count=self.ask(question)[TRADE_GOOD])

    def _abilities(self, game: Game) -> list[Ability]:
        kinds = [kind for kind in game.repertoire.triggered.get(ANY_TIME, ()) if kind.is_dealt(game.box)]
        return [
            ability for kind in kinds for ability in kind.held_by(game, self.player) if ability.is_usable(game, self)
        ]


ANY_TIME = Trigger(Timing.ACTION, Aside)
"""In place of a window: the ability cuts in on whatever is going on, and the game never waits for it."""
