"""The questions by which a player changes their standing choices."""

from collections.abc import Iterator
from functools import partial

from data.firestorm.words import EFFECT_CARDS, PLANETS, CardType, EffectPhase
from engine.core.composing import BaseComposer, Offered
from engine.core.orders import Order, OrderDialogue
from engine.core.procedure import step
from engine.core.question import Option, named
from engine.core.text import Text, _
from engine.firestorm.orders.habits import MATTERS, SPEEDS, WAYS, Matter, Pace, Routine, Speed, Way, habit
from engine.firestorm.orders.plans import Concession, PassCombat, Spring, Watch
from engine.firestorm.pieces import LUCK_STONES
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule

MOST_POINTS = 8


class Composer(BaseComposer[Firestorm]):
    rule = Rule.PRIORITY

    def offered(self) -> Iterator[Offered]:
        game, seat = self.game, self.player
        if game.combat:
            yield "pass_combat", _("Pass this combat"), partial(PassCombat, player=seat)
        if any(game.cards[card].type in EFFECT_CARDS for card in game.players[seat].hand):
            yield "card", _("Play a card, or ask me, when…"), self.for_a_card

        yield "pace", _("When the game stops for me"), self.pace
        yield "habit", _("One matter in detail"), self.habit
        yield "concede", _("Concede"), partial(Concession, player=seat)

    def pace(self) -> Order:
        options = [Option(speed.value, speed, *SPEEDS[speed]) for speed in Speed]
        return Pace(player=self.player, speed=self.one("speed", _("When should the game stop for you?"), options))

    def for_a_card(self) -> Order:
        held = [card for card in self.game.players[self.player].hand if self.game.cards[card].type in EFFECT_CARDS]
        card = self.one("card", _("Which card?"), named(held))
        orders = {
            "ask": Watch(player=self.player, card=card),
            "concerned": Spring(player=self.player, card=card, only_if_concerned=True),
            "first": Spring(player=self.player, card=card),
        }
        options = [Option(name, name, order.describe(self.game)) for name, order in orders.items()]
        return orders[self.one("when", _("When?"), options)]

    def habit(self) -> Order:
        game, seat = self.game, self.player
        matters = [each for each in Matter if each is not Matter.TRANSFER or game.partner_of(seat)]
        options = [Option(each.value, each, MATTERS[each], WAYS[each][habit(game, seat, each).way]) for each in matters]
        matter = self.one("matter", _("Which matter?"), options)
        way = self.one("way", MATTERS[matter], [Option(way.value, way, label) for way, label in WAYS[matter].items()])
        return Routine(player=seat, matter=matter, way=way).model_copy(update=self._details(matter, way))

    def _details(self, matter: Matter, way: Way) -> dict[str, object]:
        game, nothing = self.game, _("None")
        enemies = game.enemies_of(self.player)

        match matter, way:
            case Matter.VETO, Way.CONCERNED:
                scrapped = [card for enemy in enemies for card in game.players[enemy].scrap]
                seen = [
                    *scrapped,
                    *(each.card for each in game.pieces.values() if each.owner in enemies and each.is_known),
                ]
                cards = [card for card in [*seen, *game.cards] if not game.cards[card].is_planet]
                return {
                    "amount": self._number(_("From which cost on? 0 is none"), MOST_POINTS),
                    "types": self._types(_("And for which types?"), [each for each in CardType if each not in PLANETS]),
                    "cards": tuple(self.some("cards", _("And for which cards?"), cards, none=nothing)),
                }
            case Matter.DAMAGE, Way.AUTOMATIC:
                ships = [ship.card for ship in game.ships(self.player) if ship.is_known]
                return {
                    "amount": self._number(_("How many stones at most?"), LUCK_STONES),
                    "cards": tuple(self.some("cards", _("Which ships are to be saved?"), ships, none=nothing)),
                }
            case Matter.DEALING, Way.AUTOMATIC:
                ships = [ship.card for enemy in enemies for ship in game.ships(enemy) if ship.is_known]
                return {"cards": tuple(self.some("cards", _("Which ships first?"), ships, none=nothing))}
            case Matter.DRAWING, Way.AUTOMATIC:
                return {"types": self._types(_("Reject which planets?"), sorted(PLANETS - {CardType.BASE}))}
            case Matter.COMBAT, Way.CONCERNED:
                phases = [f"phase/{phase}" for phase in (EffectPhase.K1, EffectPhase.K2, EffectPhase.K3)]
                chosen = self.some("phases", _("Or in these phases of every combat?"), phases, none=nothing)
                return {"phases": tuple(EffectPhase(each.removeprefix("phase/")) for each in chosen)}
            case Matter.TRANSFER, Way.AUTOMATIC:
                return {"amount": self._number(_("How many of your points at a time?"), MOST_POINTS)}
            case _:
                return {}

    def _number(self, prompt: Text, most: int) -> int:
        return self.one("amount", prompt, [Option(str(number), number) for number in range(most + 1)])

    def _types(self, prompt: Text, types: list[CardType]) -> tuple[CardType, ...]:
        chosen = self.some("types", prompt, [f"type/{each}" for each in types], none=_("None"))
        return tuple(CardType(each.removeprefix("type/")) for each in chosen)


class Orders(OrderDialogue):
    @step
    def choose(self, game: Firestorm) -> None:
        composer = Composer(self, game, self.player)
        self.orders = composer.from_menu(composer.offered())
