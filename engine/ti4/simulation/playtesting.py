"""How simulated players trade, draft and give orders in this game, and what is counted."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from engine.core.command import ORDERS, Command
from engine.core.leads import Lead
from engine.core.playtesting import ACTS_ASIDE, Playtesting, Progress, Whim
from engine.core.question import Answer, Question, Seat
from engine.core.table import Entry
from engine.core.text import _
from engine.core.topics import CoreTopic
from engine.ti4.computer import deed_for
from engine.ti4.computer.answers import answer
from engine.ti4.computer.drafting import drafted
from engine.ti4.computer.outlook import Outlook
from engine.ti4.computer.parting_orders import parting_orders, ranking
from engine.ti4.deals import Offer
from engine.ti4.editions import REVISED_DIPLOMACY
from engine.ti4.orders.leads import PICK
from engine.ti4.rules.aside import ACCEPT, CLAIM, DECLINE, OFFER, WITHDRAW
from engine.ti4.rules.objectives import open_claims
from engine.ti4.rules.offers import why_not_accept
from engine.ti4.rules.transactions import why_not_now
from engine.ti4.seen_cards import is_a_look
from engine.ti4.state import Game
from engine.ti4.topics import Topic

ANSWERS_OFFERS = 0.3
ACCEPTS = 0.8
CARDS_RANKED = 3
"""An ordinary player names a few strategy cards, and is asked if those are gone."""

PLAYS = _("{player} plays {card}.").message
FOLLOWS = _("{player} follows {card}.").message

SET_UP_ABILITIES = ("creuss_gate", "dark_whispers", "the_company", "the_tribunii")


class AtTheTable(Playtesting[Game]):
    varied = (REVISED_DIPLOMACY,)
    private_topics = (Topic.CLAIM,)

    def seats(self, game: Game) -> Sequence[Seat]:
        return game.seats

    def progress(self, game: Game) -> Progress:
        return Progress(game.round, game.turns)

    def used_in_set_up(self, game: Game) -> Iterable[str]:
        return [card for seat in game.players for card in game.box.factions[seat].abilities if card in SET_UP_ABILITIES]

    def plays_a_card(self, entry: Entry) -> bool:
        """An action card or a promissory note."""
        return entry.text.message == PLAYS and bool(entry.cards)

    def is_a_look(self, entry: Entry) -> bool:
        return is_a_look(entry)

    def follows(self, entry: Entry) -> bool:
        return entry.text.message == FOLLOWS

    def cause_of_wait(self, question: Question[Any]) -> str:
        return f"{question.about[1]} {question.about[0]}" if question.topic == CoreTopic.REACT else question.topic

    def whim(self, game: Game, lots: Random) -> Whim | None:
        for seat in game.seats:
            if open_claims(game, seat) and lots.random() < ANSWERS_OFFERS:
                return Whim(seat, CLAIM)

        offers = [offer for offer in game.offers if not offer.agreed]
        if offers and lots.random() < ANSWERS_OFFERS:
            return _settle(game, lots.choice(offers), lots)

        return make_an_offer(game, lots) if lots.random() < ACTS_ASIDE else None

    def answer(self, view: Game, question: Question[Any]) -> Answer:
        return answer(Outlook(view, question.seat), question)

    def called_on(self, game: Game) -> Iterable[Seat]:
        claimants = [seat for seat, player in game.players.items() if player.claims and not player.eliminated]
        return [offer.partner for offer in game.offers] + claimants

    def deed(self, game: Game, seat: Seat) -> Command | None:
        return deed_for(game, seat)

    def is_on_turn(self, game: Game, seat: Seat) -> bool:
        return game.active_player == seat

    def draft(self, game: Game, seat: Seat, *, with_orders: bool) -> Command:
        view = game.view(seat)
        return drafted(view, seat, view.questions[0].id, with_orders=with_orders).command()

    def follow_lead(self, view: Game, seat: Seat, lead: Lead) -> Command | None:
        if lead is PICK:
            return ranking(view, seat, most=CARDS_RANKED)

        draft = drafted(view, seat, ORDERS, lead.path)
        return draft.command() if draft.steps else None

    def parting_orders(self, game: Game, seat: Seat, *, after_turn: bool) -> Iterable[Command]:
        return parting_orders(game.view(seat), seat, after_turn=after_turn)


def make_an_offer(game: Game, lots: Random) -> Whim:
    """To somebody who could accept at once, if there is anybody."""
    proposer = game.active_player if game.active_player in game.seats else None
    proposer = proposer or lots.choice(game.seats)
    others = game.others(proposer)
    partners = [partner for partner in others if not why_not_now(game, proposer, partner)]
    return Whim(proposer, f"{OFFER}/{lots.choice(partners or others)}")


def _settle(game: Game, offer: Offer, lots: Random) -> Whim | None:
    if lots.random() < ACCEPTS:
        return None if why_not_accept(game, offer) else Whim(offer.partner, f"{ACCEPT}/{offer.proposer}")

    if lots.choice([False, True]):
        return Whim(offer.partner, f"{DECLINE}/{offer.proposer}")

    return Whim(offer.proposer, f"{WITHDRAW}/{offer.partner}")
