"""Putting together and carrying out a transaction (rules 32, 82 and 85.5)."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import starmap

from data.ti4 import CardId, Phase, PlanetId, Rule, UnitKind
from engine.core.abilities.queries import Query, settle
from engine.core.abilities.triggers import Timing
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Answer, Choose, Option, Refusal, Seat, named, tidy
from engine.core.text import Text, _
from engine.core.unplayed import ask_again
from engine.core.visibility import Viewer
from engine.ti4.deals import Goods, Offer
from engine.ti4.rules.action_cards import ACTION_CARD, card_options, pass_card
from engine.ti4.rules.action_phase import Turn
from engine.ti4.rules.adjacency import are_neighbors
from engine.ti4.rules.agenda_phase import Debate
from engine.ti4.rules.capture import captives, count_captives, hostages, release
from engine.ti4.rules.control import GainControl
from engine.ti4.rules.debts import has_room_for_a_debt, note_promises, promises_at_hand, told_promise
from engine.ti4.rules.initiative import initiative_order
from engine.ti4.rules.pledges import VOTE, bind, pledge_options, pledges_among, told_pledge, why_not_pledge
from engine.ti4.rules.promissory_notes import PROMISSORY_NOTE, ReceiveNote, might_hold, receivable
from engine.ti4.rules.relics import hand_over_fragments, several
from engine.ti4.rules.technology import GainTechnology, technology_deck
from engine.ti4.rules.trade_goods import COMMODITY, TRADE_GOOD, hand_over
from engine.ti4.state import HIDDEN, Game
from engine.ti4.timing import Event
from engine.ti4.topics import Topic

PROMISE = "promise"
KEPT_PROMISE = f"{PROMISE}/0"
"""That of the offer which is being countered."""

UNIT_KINDS = tuple(UnitKind)
NO_CARDS = frozenset({TRADE_GOOD, COMMODITY, *UNIT_KINDS})
NOTHING = Goods()


@dataclass
class Dealings(Query):
    """How two players may trade."""

    parties: tuple[Seat, Seat]
    at_any_distance: bool = False
    in_action_cards: bool = False
    in_technologies: bool = False
    planets: list[PlanetId] = field(default_factory=list)
    """Those that may change hands."""


class Negotiation(Procedure):
    """The game waits for one more transaction of two players, wherever they are and whoever's turn it is."""

    player: Seat
    partner: Seat
    concluded: bool = False

    @classmethod
    def between(cls, game: Game, *parties: Seat) -> "Negotiation | None":
        talks = game.find(cls)
        return talks if talks and not talks.concluded and {talks.player, talks.partner} == set(parties) else None

    @step
    def wait(self, game: Game) -> Next:
        if not self.concluded:
            question = Choose[str](
                seat=self.player,
                topic=Topic.NEGOTIATE,
                prompt=_("You can trade with {partner} now: make or accept an offer under Deals", partner=self.partner),
                rule=Rule.TRANSACTIONS,
                options=[],
                decline=_("Go on without a transaction"),
                secret=True,
            )
            self.ask(question)
        return None


def why_not_now(game: Game, one: Seat, other: Seat) -> Refusal | None:
    """Why two players cannot carry out a transaction at this moment."""
    is_granted = Negotiation.between(game, one, other) is not None
    if not is_granted and ((one, other) in game.transactions or (other, one) in game.transactions):
        return Refusal(_("You two have traded already in this turn or over this agenda."), Rule.TRANSACTIONS)

    for procedure in (queued for running in game.stack for queued in running.queue):
        if isinstance(procedure, ReceiveNote) and procedure.giver in (one, other):
            unfinished = _("{player} has yet to hand over the note of an earlier deal.", player=procedure.giver)
            return Refusal(unfinished, Rule.TRANSACTIONS)

    if is_granted or (game.phase is Phase.AGENDA and game.find(Debate)):
        return None

    if game.phase is not Phase.ACTION or game.active_player not in (one, other):
        return Refusal(_("A transaction needs the turn of one of you, or an agenda."), Rule.TRANSACTIONS)

    return why_not_within_reach(game, one, other)


def why_not_within_reach(game: Game, one: Seat, other: Seat) -> Refusal | None:
    if not settle(game, Dealings((one, other))).at_any_distance and not are_neighbors(game, one, other):
        return Refusal(_("You two are not neighbors."), Rule.NEIGHBORS)

    return None


def lacking(game: Game, player: Seat, goods: Goods) -> Goods:
    """Those of the goods that a player does not have. Another player's hand counts as holding whatever it might."""
    sheet = game.players[player]
    named_cards = [card for card in goods.action_cards if card != HIDDEN]
    cards = [] if HIDDEN in sheet.action_cards else _missing(named_cards, sheet.action_cards)
    return Goods(
        trade_goods=goods.trade_goods if sheet.trade_goods < goods.trade_goods else 0,
        commodities=goods.commodities if sheet.commodities < goods.commodities else 0,
        notes=[note for note in goods.notes if note not in sheet.notes and HIDDEN not in sheet.notes],
        action_cards=goods.action_cards if len(sheet.action_cards) < len(goods.action_cards) else cards,
        captives={kind: count for kind, count in goods.captives.items() if len(captives(game, player, kind)) < count},
        technologies=[card for card in goods.technologies if card not in sheet.technologies],
        fragments=goods.fragments if _missing(goods.fragments, sheet.fragments) else [],
        planets=[planet for planet in goods.planets if planet not in game.planet_cards_of(player)],
    )


def _missing(wanted: list[CardId], held: list[CardId]) -> list[CardId]:
    return list((Counter(wanted) - Counter(held)).elements()) if wanted else []


def holds(game: Game, player: Seat, goods: Goods) -> bool:
    return lacking(game, player, goods) == NOTHING


def why_not_exchange(game: Game, offer: Offer) -> Refusal | None:
    return (why_not_now(game, *offer.parties) if offer.is_a_transaction else None) or why_not_deliver(game, offer)


def why_not_deliver(game: Game, offer: Offer) -> Refusal | None:
    for seat, goods in ((offer.partner, offer.takes), (offer.proposer, offer.gives)):
        if goods.promise and not has_room_for_a_debt(game, seat):
            return Refusal(_("{player} has too many open debts to promise more.", player=seat), Rule.DEALS)

        if not holds(game, seat, goods):
            missing = told(lacking(game, seat, goods))
            return Refusal(_("{player} does not have {goods}.", player=seat, goods=missing), Rule.TRANSACTIONS)

        receiver = offer.proposer if seat == offer.partner else offer.partner
        if gone := Counter(goods.captives) - Counter(unit.kind for unit in hostages(game, seat, receiver)):
            missing = told(Goods(captives=gone))
            return Refusal(_("{player} does not have {goods}.", player=seat, goods=missing), Rule.TRANSACTIONS)

        if unsold := [each for each in goods.planets if each not in settle(game, Dealings(offer.parties)).planets]:
            return Refusal(_("{planet} cannot change hands now.", planet=unsold[0]), Rule.TRANSACTIONS)

        if goods.vote and (refusal := why_not_pledge(game, seat, goods.vote)):
            return refusal

    return None


def told(goods: Goods) -> Text:
    counted = {
        TRADE_GOOD: goods.trade_goods,
        COMMODITY: goods.commodities,
        PROMISSORY_NOTE: goods.notes.count(HIDDEN),
        ACTION_CARD: goods.action_cards.count(HIDDEN),
    }
    items: list[Text | str] = [_("{goods}", goods={thing: count}) for thing, count in counted.items() if count]
    items += [card for card in (*goods.notes, *goods.action_cards) if card != HIDDEN]
    items += [_("{units} (captured)", units={kind.value: count}) for kind, count in goods.captives.items()]
    items += [*goods.technologies, *starmap(several, Counter(goods.fragments).items()), *goods.planets]
    items += [told_pledge(goods.vote)] if goods.vote else []
    items += [_("a free replenishment")] if goods.replenishment else []
    items += [told_promise(goods.promise)] if goods.promise else []
    return _("{goods}", goods=items) if items else _("nothing")


def terms_of(offer: Offer) -> Text:
    return _(
        "{player} offers {partner} {gives} for {takes}",
        player=offer.proposer,
        partner=offer.partner,
        gives=told(offer.gives),
        takes=told(offer.takes),
    )


def ask_goods(asker: Procedure, game: Game, player: Seat, partner: Seat, *, giving: bool, like: Goods) -> Goods:
    """Have a player put together what they give, or what they ask for.

    `like` is suggested exactly as it is, even where that cannot be had, so that nothing else is taken in its place.
    """
    giver, receiver = (player, partner) if giving else (partner, player)
    source = game.players[giver]
    notes = source.notes if giving else [n for n in might_hold(game, partner) if n not in game.players[player].notes]

    counted = {TRADE_GOOD: source.trade_goods, COMMODITY: source.commodities}
    options: list[Option[str]] = [Option(thing, thing, most=count) for thing, count in counted.items() if count]
    options += [Option(note, note) for note in receivable(game, receiver, notes)]
    options += [
        Option(kind, kind, _("{units} (captured)", units=kind), most=count)
        for kind, count in count_captives(hostages(game, giver, receiver)).items()
    ]
    options += card_options(source.fragments)

    dealings = settle(game, Dealings((player, partner)))
    options += named(planet for planet in dealings.planets if game.planets[planet].owner == giver)
    if dealings.in_technologies:
        common = [card for card in source.technologies if not game.box.technologies[card].faction]
        options += named(card for card in common if card in technology_deck(game, receiver))

    if source.action_cards and dealings.in_action_cards:
        any_card = Option(ACTION_CARD, HIDDEN, detail=_("They choose which"), most=len(source.action_cards))
        named_cards = card_options(card for card in like.action_cards if card != HIDDEN)
        options += card_options(source.action_cards) if giving else [*named_cards, any_card]

    votes = pledge_options(game, giver)
    promises = {f"{PROMISE}/{number}": each for number, each in promises_at_hand(game, player).items()}
    if like.promise:
        promises = {KEPT_PROMISE: like.promise} | promises

    options += [
        Option(id_, id_, _("Promise {count}", count=place), told_promise(promise))
        for place, (id_, promise) in enumerate(promises.items(), 1)
    ]

    def too_much(chosen: dict[str, int]) -> Refusal | None:
        if sum(thing in notes for thing in chosen) > 1:
            return Refusal(_("Each side gives one promissory note at most."), Rule.TRANSACTIONS)
        if len(promises.keys() & chosen) > 1:
            return Refusal(_("Each side makes one promise at most."), Rule.DEALS)
        if len(pledges_among(chosen)) > 1:
            return Refusal(_("A player votes for one outcome only."), Rule.AGENDA_PHASE)
        if (cards := len(_goods_of(game, chosen, notes).action_cards)) > len(source.action_cards):
            reason = _("{player} does not have {goods}.", player=giver, goods={ACTION_CARD: cards})
            return Refusal(reason, Rule.TRANSACTIONS)
        return None

    def explain(thing: str) -> Refusal | None:
        meant = [note for note in notes if thing in (note, note.partition("/")[0])]
        if meant and not receivable(game, receiver, meant):
            return Refusal(_("{player} cannot be given {card}.", player=receiver, card=thing), Rule.PROMISSORY_NOTES)
        if thing in game.box.relics:
            return Refusal(_("Relics cannot be traded, only their fragments."), Rule.RELICS)
        if any(unit.keeper == giver and unit.kind == thing for unit in game.kept_units):
            return Refusal(_("Only captured ships and mechs can be traded, back to their owner."), Rule.CAPTURE)
        if thing == ACTION_CARD and giving and source.action_cards:
            return Refusal(_("You have to name the action cards that you give."), Rule.TRANSACTIONS)
        if thing in _as_answer(like) and not pledges_among({thing: 1}):
            reason = _("{player} does not have {goods}.", player=giver, goods=told(lacking(game, giver, like)))
            return None if holds(game, giver, like) else Refusal(reason, Rule.TRANSACTIONS)
        return None

    is_suggested = like != NOTHING
    chosen = asker.ask(
        Allocate(
            seat=player,
            topic=Topic.GIVE if giving else Topic.TAKE,
            about=(partner,),
            prompt=_("What do you give {partner}?", partner=partner)
            if giving
            else _("What do you ask of {partner}?", partner=partner),
            rule=Rule.TRANSACTIONS,
            options=[*options, *votes],
            decline=_("Nothing"),
            too_much=too_much,
            explain=explain,
            suggestion=(is_suggested and _as_answer(like)) or None,
            secret=is_suggested,
        )
    )
    promise = next((promises[thing] for thing in chosen if thing in promises), None)
    return _goods_of(game, chosen, notes).model_copy(update={"promise": promise, "replenishment": like.replenishment})


def _as_answer(goods: Goods) -> Answer:
    counted = {TRADE_GOOD: goods.trade_goods, COMMODITY: goods.commodities}
    cards = Counter(ACTION_CARD if card == HIDDEN else card for card in (*goods.notes, *goods.action_cards))
    vote = {f"{VOTE}/{goods.vote.outcome}": max(1, goods.vote.votes)} if goods.vote else {}
    units = {kind.value: count for kind, count in goods.captives.items()}
    cards.update([*goods.technologies, *goods.fragments, *goods.planets])
    return tidy({**counted, **cards, **units, **vote, KEPT_PROMISE: int(bool(goods.promise))})


def _goods_of(game: Game, chosen: dict[str, int], notes: list[CardId]) -> Goods:
    counted = [thing for thing, count in chosen.items() if thing not in NO_CARDS for _copy in range(count)]
    things = [thing for thing in counted if thing.partition("/")[0] not in (VOTE, PROMISE)]
    cards = [CardId(thing) for thing in things if thing not in game.planets]
    others = [card for card in cards if card not in notes and card not in game.box.technologies]
    return Goods(
        trade_goods=chosen.get(TRADE_GOOD, 0),
        commodities=chosen.get(COMMODITY, 0),
        notes=[card for card in cards if card in notes],
        action_cards=[card for card in others if card not in game.box.explorations],
        technologies=[card for card in cards if card in game.box.technologies],
        fragments=[card for card in cards if card in game.box.explorations],
        planets=[PlanetId(thing) for thing in things if thing in game.planets],
        captives={kind: chosen[kind] for kind in UNIT_KINDS if kind in chosen},
        vote=next(iter(pledges_among(chosen)), None),
    )


def announce(game: Game, offer: Offer) -> None:
    game.log(_("{terms}.", terms=terms_of(game.screen().seen(offer, Viewer(None)))))


def announce_acceptance(game: Game, offer: Offer) -> None:
    if offer.private:
        announce(game, offer)

    game.log(_("{player} accepts the offer from {partner}.", player=offer.partner, partner=offer.proposer))


class Transaction(Event):
    offer: Offer

    @property
    def parties(self) -> tuple[Seat, Seat]:
        return self.offer.parties

    @step
    def exchange(self, game: Game) -> Next:
        offer = self.offer
        game.now.irreversible = True
        game.drop_offer_between(*self.parties)
        if talks := Negotiation.between(game, *self.parties):
            talks.concluded = True
        else:
            game.transactions.append(self.parties)

        if not offer.agreed:
            announce_acceptance(game, offer)

        for party in self.parties:
            ask_again(game, party)

        sides = {offer.partner: (offer.proposer, offer.gives), offer.proposer: (offer.partner, offer.takes)}
        notes: list[Procedure] = []
        shared: list[Procedure] = []
        planets: list[Procedure | None] = []
        for receiver in (seat for seat in initiative_order(game) if seat in sides):
            giver, goods = sides[receiver]
            hand_over(
                game,
                giver,
                receiver,
                trade_goods=goods.trade_goods,
                commodities=goods.commodities,
                reason=_("transaction"),
            )
            for card in goods.action_cards:
                pass_card(game, giver, receiver, card)
            for kind, count in goods.captives.items():
                release(game, [unit for unit in hostages(game, giver, receiver) if unit.kind is kind][:count])
            for card, count in Counter(goods.fragments).items():
                hand_over_fragments(game, giver, receiver, card, count)
            planets += [GainControl.of(game, receiver, planet) for planet in goods.planets]
            if goods.vote:
                bind(game, giver, goods.vote)
            shared += [GainTechnology(player=receiver, technology=card) for card in goods.technologies]
            notes += [ReceiveNote(player=receiver, giver=giver, note=note) for note in goods.notes]

        note_promises(game, offer)
        if notes and (turn := game.find(Turn)):
            turn.note_traded = True

        return [*notes, *planets, *shared]

    def occasion(self, timing: Timing) -> Text:
        return _("{players} have traded", players=list(self.parties))
