"""The leaders and the mech of the Yssaril Tribes."""

from pydantic import Field

from data.ti4 import CardId, Rule, UnitKind
from engine.core.abilities.ability import Advice
from engine.core.abilities.triggers import ACTION, After
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _
from engine.ti4.archetypes.all_players import at_once
from engine.ti4.base.factions.yssaril import StallTactics
from engine.ti4.leaders import Commander, Hero, Impersonator
from engine.ti4.rules.action_cards import ActionCardsDiscarded, discard, pass_card
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.placement import PlaceOnPlanet, sites
from engine.ti4.rules.showing import ShowCards
from engine.ti4.rules.sights import tell_of_hand
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.sources import Deploy
from engine.ti4.state import Game
from engine.ti4.topics import Topic

CARDS_LOST = 3
TAKE, DISCARD = "take", "discard"

HANDS = {
    "action_cards": _("Action cards"),
    "secrets": _("Secret objectives"),
    "notes": _("Promissory notes"),
}


class Ssruu(Impersonator):
    pass


class SoAta(Commander):
    window = After(Activation)
    optional = True
    advice = Advice.PLAY
    unlocks_at = 7

    @classmethod
    def progress(cls, game: Game, player: Seat) -> int:
        return len(game.players[player].action_cards)

    def hands(self, game: Game, player: Seat) -> dict[str, list[CardId]]:
        sheet = game.players[player]
        hands = zip(HANDS, (sheet.action_cards, sheet.secrets, sheet.notes), strict=True)
        return {name: cards for name, cards in hands if cards}

    def applies(self, game: Game, activation: Activation) -> bool:
        is_visited = activation.player != self.player and game.units_in(activation.system, self.player)
        return bool(is_visited and self.hands(game, activation.player))

    @step
    def resolve(self, game: Game) -> Next:
        visitor = game.within(Activation).player
        hands = self.hands(game, visitor)
        hand = self.choose_option(_("Choose what you look at"), [Option(name, name, HANDS[name]) for name in hands])

        game.reveal()
        game.log(_("{player} looks at cards of {other}: {hand}.", player=self.player, other=visitor, hand=HANDS[hand]))
        tell_of_hand(game, self.player, visitor, sorted(hands[hand]))
        return None


class Kyver(Hero):
    window = ACTION

    victims: list[Seat] = Field(default_factory=list)

    def card_holders(self, game: Game) -> list[Seat]:
        return [other for other in game.others(self.player) if game.players[other].action_cards]

    def applies(self, game: Game, turn: Turn) -> bool:
        return bool(self.card_holders(game))

    @step
    def resolve(self, game: Game) -> Next:
        self.victims = self.card_holders(game)
        return at_once(self.card, {victim: Confess(player=victim, spy=self.player) for victim in self.victims})

    @step
    def judge(self, game: Game) -> Next:
        return [Extort(player=self.player, victim=victim) for victim in self.victims]


class Confess(Procedure):
    player: Seat
    spy: Seat

    @step
    def choose(self, game: Game) -> Next:
        card = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.SHOW_CARDS,
                about=(self.spy,),
                prompt=_("Show {player} an action card. They may take it, or have you discard 3", player=self.spy),
                rule=Rule.ACTION_CARDS,
                options=named(dict.fromkeys(game.players[self.player].action_cards)),
                secret=True,
            )
        )
        return ShowCards(player=self.player, viewer=self.spy, cards=[card]) if card else None


class Extort(Procedure):
    player: Seat
    victim: Seat

    def shown(self, game: Game) -> list[CardId]:
        """The last action card that the victim has let the player see."""
        seen = [shown.card for shown in game.shown_cards if (shown.holder, shown.viewer) == (self.victim, self.player)]
        return [card for card in seen if card in game.box.action_cards][-1:]

    @step
    def decide(self, game: Game) -> Next:
        hand, shown = game.players[self.victim].action_cards, self.shown(game)
        demand = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.STEAL_CARD,
                about=(self.victim,),
                prompt=_("Choose what you demand of {player}", player=self.victim),
                rule=Rule.ACTION_CARDS,
                options=[
                    Option(TAKE, TAKE, _("Take {cards}", cards=shown)),
                    Option(DISCARD, DISCARD, _("Have them discard 3 at random")),
                ],
                decline=_("Spare them"),
                suggestion={TAKE: 1},
                secret=True,
            )
        )
        if demand == DISCARD:
            discard(game, self.victim, game.shuffle(f"hand of {self.victim}", hand)[:CARDS_LOST])
        elif demand == TAKE:
            game.reveal()
            for card in set(shown).intersection(hand):
                pass_card(game, self.victim, self.player, card)

        return None


class BlackshadeInfiltrator(Deploy):
    window = After(ActionCardsDiscarded)

    def applies(self, game: Game, discarded: ActionCardsDiscarded) -> bool:
        is_stalling = discarded.player == self.player and game.find(StallTactics) is not None
        return is_stalling and bool(sites(game, self.player, UnitKind.MECH))

    @step
    def resolve(self, game: Game) -> Next:
        return PlaceOnPlanet(player=self.player, kind=UnitKind.MECH)
