"""`/trade`: making, accepting, countering, declining and withdrawing an offer. `/show`: showing cards."""

from dataclasses import replace
from typing import Any

from bot.typing.answers import Options, read_answer
from bot.typing.errors import Illegal
from bot.typing.keywords import Keyword, means
from bot.typing.phrases import Phrase
from bot.typing.typist import Typist
from data.ti4 import Rule
from engine.core.question import Answer, Question, Refusal
from engine.core.text import _
from engine.ti4.rules.aside import ACCEPT, CLAIM, DECLINE, IN_PRIVATE, OFFER, REPLENISHING, SHOW, USE
from engine.ti4.state import Game
from engine.ti4.topics import Topic


def trade(typist: Typist[Game], deal: str = "", give: str = "", get: str = "", *, private: bool = False) -> None:
    """A player's name alone begins an offer to them. Without goods, the panel goes on from there."""
    typist.step_aside()
    if private and IN_PRIVATE in deals_of(typist).by_id and not _answers_an_offer(typist, deal):
        typist.add({IN_PRIVATE: 1})

    has_terms = False
    if deal:
        has_terms = any(chosen.partition("/")[0] in REPLENISHING for chosen in _read_deal(typist, deal))
        choose_deal(typist, deal)
    elif give or get:
        partners = typist.view.others(typist.seat)
        raise Illegal(_("Say whom you trade with: {players}.", players=partners), Rule.TRANSACTIONS)

    if give or get or has_terms:
        name_goods(typist, give, get)


def _answers_an_offer(typist: Typist[Game], deal: str) -> bool:
    """A counter-offer is as private as the offer, so it cannot be asked to be."""
    chosen = next(iter(_read_deal(typist, deal)), "") if deal else ""
    answered = [offer for offer in typist.view.offers_of(typist.seat) if chosen.endswith(f"/{offer.number}")]
    if answered and not answered[0].private:
        raise Illegal(_("That offer is public, and so is your answer. Name the player to make a private one."))

    return bool(answered)


def deals_of(typist: Typist[Game]) -> Question[Any]:
    """The question of what to do unasked, without claims, abilities and showing cards."""
    question = typist.question
    if question is None or not question.options:
        raise Illegal(_("You are out of the game."), Rule.ELIMINATION)

    def explain(chosen: str) -> Refusal | None:
        """`accept` needs no name where only one offer waits."""
        proposers = [offer.proposer for offer in typist.view.offers_to(typist.seat)]
        named = f"{ACCEPT}/{proposers[0]}" if chosen == ACCEPT and proposers else chosen
        return question.explain(named) if question.explain else None

    options = [option for option in question.options if option.parts[0] not in (CLAIM, USE) and option.id != SHOW]
    return replace(question, options=options, explain=explain)


def choose_deal(typist: Typist[Game], deal: str) -> None:
    typist.add(_read_deal(typist, deal))


def _read_deal(typist: Typist[Game], deal: str) -> Answer:
    def an_offer(_phrase: Phrase, options: Options) -> Options:
        return [option for option in options if option.parts[0] == OFFER]

    return read_answer(_spelled_out(typist, deal), typist.menu(deals_of(typist)), an_offer)


def _spelled_out(typist: Typist[Game], deal: str) -> str:
    """To someone who has an offer before them, yes and no are answers to it."""
    if not typist.view.offers_to(typist.seat):
        return deal

    if means(deal, Keyword.YES):
        return ACCEPT

    return DECLINE if means(deal, Keyword.NOTHING) else deal


def name_goods(typist: Typist[Game], give: str, get: str) -> None:
    """A side that is left out gives nothing, or in a counter-offer what it did. An empty-handed one is not asked."""
    for topics, goods, complaint in (
        ((Topic.GIVE, Topic.GIVE_CARDS), give, _("You have nothing to give in this deal.")),
        ((Topic.TAKE,), get, _("There is nothing to ask for in this deal.")),
    ):
        if typist.topic in topics:
            say_goods(typist, goods)
        elif goods and not means(goods, Keyword.NOTHING):
            raise Illegal(complaint, Rule.TRANSACTIONS)


def say_goods(typist: Typist[Game], goods: str) -> None:
    """`ceasefire` is the giver's own, even if they hold another player's as well."""
    question = typist.question
    giver = question.about[0] if question and question.topic == Topic.TAKE else typist.seat

    def the_givers_own(_phrase: Phrase, options: Options) -> Options:
        if len({option.parts[0] for option in options}) > 1:
            return options
        return [option for option in options if giver in option.parts]

    if goods:
        typist.say(goods, the_givers_own)
    elif question:
        _keep_side(typist, question)


def _keep_side(typist: Typist[Game], question: Question[Any]) -> None:
    side = question.suggestion or {}
    if refusal := question.refusal(side):
        reason = _("The side that you left out cannot stay as it was. {reason} Fill in both.", reason=refusal.reason)
        raise Illegal(reason, refusal.rule)

    typist.add(side)


def show(typist: Typist[Game], player: str, cards: str = "") -> None:
    begin_showing(typist)
    typist.say(player)
    if cards:
        typist.say(cards)


def begin_showing(typist: Typist[Game]) -> Question[Any] | None:
    typist.step_aside()
    if typist.question is None or SHOW not in typist.question.by_id:
        raise Illegal(_("You hold no cards."))

    typist.add({SHOW: 1})
    return typist.question
