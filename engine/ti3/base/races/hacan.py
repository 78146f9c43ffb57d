"""The Emirates of Hacan."""

from collections import Counter

from data.ti3 import Phase, Rule
from engine.core.abilities.queries import modifies
from engine.core.procedure import Next, step
from engine.core.question import Allocate, Choose, Option, Seat
from engine.core.text import _
from engine.ti3.base.strategy.trade import TRADE
from engine.ti3.rules.action_cards import ACTION_CARD, card_options, show_cards
from engine.ti3.rules.aside import ANY_TIME, Aside
from engine.ti3.rules.strategic_action import FollowTerms, is_card
from engine.ti3.rules.trade import Income, MayBreak, NeedsApproval
from engine.ti3.sources import RaceAbility
from engine.ti3.state import Game
from engine.ti3.topics import Topic


class HacanCharter(RaceAbility):
    @modifies
    def need_nobody(self, game: Game, approval: NeedsApproval) -> None:
        if self.player in approval.parties:
            approval.forbid()


class HacanMerchants(RaceAbility):
    @modifies
    def follow_for_free(self, game: Game, terms: FollowTerms) -> None:
        if terms.player == self.player and is_card(game, terms.card, TRADE):
            terms.counters = 0

    @modifies
    def enrich(self, game: Game, income: Income) -> None:
        if income.player == self.player:
            income.bonus += len(income.contracts)


class HacanBonds(RaceAbility):
    @modifies
    def bind(self, game: Game, breach: MayBreak) -> None:
        if breach.partner == self.player:
            breach.forbid()


class HacanBazaar(RaceAbility):
    """Each lays out cards for the other alone to see, and each can back out once they have seen them."""

    window = ANY_TIME

    partner: Seat | None = None

    def applies(self, game: Game, aside: Aside) -> bool:
        is_busy = any(player.looking_at for player in game.players.values()) or game.find(HacanBazaar)
        return game.phase is Phase.STATUS and not is_busy

    @step
    def aim(self, game: Game) -> Next:
        self.partner = self.choose(_("Trade action cards with whom?"), game.others(self.player))
        return None

    @step
    def resolve(self, game: Game) -> Next:
        self._lay_out(game, *self._parties)
        return None

    @step
    def reply(self, game: Game) -> None:
        player, partner = self._parties
        if self._agrees(partner, player):
            self._lay_out(game, partner, player)
        else:
            self.go_to(self.pick_up)

    @step
    def shake_hands(self, game: Game) -> None:
        player, partner = self._parties
        if not self._agrees(player, partner):
            return

        one, other = game.players[player], game.players[partner]
        game.reveal()
        game.log(
            _(
                "{player} gives {partner} {given}, and gets {taken}.",
                player=player,
                partner=partner,
                given={ACTION_CARD: len(one.looking_at)},
                taken={ACTION_CARD: len(other.looking_at)},
            )
        )
        one.looking_at, other.looking_at = other.looking_at, one.looking_at

    @step
    def pick_up(self, game: Game) -> None:
        for seat in self._parties:
            sheet = game.players[seat]
            sheet.action_cards, sheet.looking_at = [*sheet.action_cards, *sheet.looking_at], []

    @property
    def _parties(self) -> tuple[Seat, Seat]:
        assert self.partner
        return self.player, self.partner

    def _agrees(self, seat: Seat, other: Seat) -> bool:
        question = Choose(
            seat=seat,
            topic=Topic.GIVE,
            about=(self.card,),
            prompt=_("Trade action cards with {player}?", player=other),
            rule=Rule.TRADE,
            options=[Option("agree", True, _("Agree"))],
            decline=_("Refuse"),
        )
        return bool(self.ask(question))

    def _lay_out(self, game: Game, seat: Seat, other: Seat) -> None:
        sheet = game.players[seat]
        question = Allocate(
            seat=seat,
            topic=Topic.GIVE,
            prompt=_("Which action cards do you offer {player}?", player=other),
            rule=Rule.TRADE,
            options=card_options(sheet.action_cards),
            decline=_("None"),
            secret=True,
        )
        cards = list(Counter(self.ask(question)).elements())
        show_cards(game, seat, other, cards)
        for card in cards:
            sheet.action_cards.remove(card)
        sheet.looking_at = cards
