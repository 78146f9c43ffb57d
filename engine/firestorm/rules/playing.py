"""Playing a card, or using an ability: choices, costs, the veto, and the stack (1.6, 3.2, 4.5)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from data.cards import CardId
from data.firestorm.words import CostVerb, Kind, Point
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Allocate, Choose, Option, Seat
from engine.core.text import Text, _, _n
from engine.core.unplayed import drop_plan
from engine.core.visibility import FACE_DOWN, Private
from engine.firestorm.orders.habits import Matter, Way, habit
from engine.firestorm.pieces import Piece, Thing, TimePoint, Use
from engine.firestorm.rules import resolving, time_points
from engine.firestorm.rules.asking import Combine, all_of, options_for, yes
from engine.firestorm.rules.paying import Purse
from engine.firestorm.rules.requirements import Move, Requirements, Role, Slot, after
from engine.firestorm.rules.selecting import owner_of
from engine.firestorm.rules.zones import make_known, new_piece, show
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic

VETO_STONES = 4


def cards_from_hand(game: Firestorm, seat: Seat, count: int, topic: Topic, prompt: Text) -> Allocate[CardId]:
    """4.8: whoever holds fewer gives them all."""
    hand = game.players[seat].hand
    count = min(count, len(hand))
    return Allocate(
        seat=seat,
        topic=topic,
        prompt=prompt,
        rule=Rule.TURN,
        options=[Option(card, card, most=min(copies, count)) for card, copies in Counter(hand).items() if count],
        least=count,
        most=count,
        secret=count > 0,
    )


def discarding(game: Firestorm, seat: Seat, count: int, topic: Topic = Topic.FROM_HAND) -> Allocate[CardId]:
    return cards_from_hand(game, seat, count, topic, _n("Discard {count} card", "Discard {count} cards", count))


def discard(game: Firestorm, seat: Seat, chosen: dict[CardId, int]) -> None:
    cards, player = list(Counter(chosen).elements()), game.players[seat]
    for card in cards:
        player.hand.remove(card)

    player.scrap += cards
    if cards:
        game.log(_("{player} discards {cards}.", player=seat, cards=cards))


class PlayCard(Procedure):
    player: Seat
    card: Private[CardId]
    ability: int | None = None
    source: Thing | None = None
    subject: Thing | None = None
    """Given for a triggered ability."""
    use: Use | None = None
    vetoers: list[Seat] = Field(default_factory=list)

    @classmethod
    def of(cls, move: Move, subject: Thing | None = None) -> "PlayCard":
        return cls(player=move.player, card=move.card, ability=move.ability, source=move.source, subject=subject)

    def move(self, game: Firestorm) -> Move:
        """Others learn of the card from the table."""
        card = self.use.card if self.use else game.announced.card if game.announced else self.card
        return Move(self.player, card, self.ability, self.source)

    @step
    def announce(self, game: Firestorm) -> None:
        if self.source is None:
            game.players[self.player].hand.remove(self.card)
            game.announced = new_piece(game, self.player, self.card)
        else:
            show(game, game.present([self.source]))

        if self.ability is not None:
            self.use = Use(player=self.player, card=self.card, ability=self.ability, source=self.source)

    @step
    def choose_and_pay(self, game: Firestorm) -> None:
        needs = Requirements(game, self.move(game))
        if xs := needs.possible_xs():
            needs = Requirements(game, needs.move, self._choose_x(game, xs))

        slots = [
            replace(each, candidates=[self.subject]) if self.subject and each.role is Role.SUBJECT else each
            for each in needs.slots()
        ]
        filled, spared = self._fill(game, needs, slots)
        discards = self.ask(discarding(game, self.player, needs.total(CostVerb.DISCARD)))
        purse = Purse(game, self.player, [*spared, *needs.tapped_itself])
        tappings = self.ask(purse.bill(*needs.price))

        purse.pay(tappings, *needs.price)
        self._tell(game, needs, filled)
        self._pay_with_itself(game, needs)
        discard(game, self.player, discards)
        for slot, chosen in filled:
            self._take_down(game, slot, chosen)

    @step
    def roll(self, game: Firestorm) -> None:
        """3.2.1: a die that is a condition falls before anybody responds."""
        if self.use and game.ability_of(self.use).rolls_first:
            resolving.roll_for(game, self.use)

    @step
    def aim_by_the_die(self, game: Firestorm) -> None:
        if not (self.use and self.use.die):
            return

        slots = Requirements(game, self.move(game)).slots_by_die(self.use.die)
        used = [thing for targets in self.use.targets for thing in targets]
        paid = Paid(game, self.move(game))
        if not paid.can_complete(slots, used, []):
            game.log(_("There are too few targets, so {card} has no effect.", card=self.use.card))
            self._scrap(game)
            return

        for slot, chosen in self._fill(game, paid, slots, used)[0]:
            self._take_down(game, slot, chosen)
            game.log(_("{card} aims at {targets}.", card=self.use.card, targets=game.labels(chosen)))

    @step
    def open_to_veto(self, game: Firestorm) -> None:
        if game.announced and not game.now.rehearsing:
            others = [seat for seat in game.by_priority() if seat != self.player]
            self.vetoers = [seat for seat in others if game.players[seat].stones >= VETO_STONES]

    @step
    def veto(self, game: Firestorm) -> None:
        """4.5: after all is paid, and before the card does anything."""
        piece = game.announced
        if not (self.vetoers and piece):
            return

        seat = self.vetoers[0]
        question = Choose(
            seat=seat,
            topic=Topic.VETO,
            about=(piece.id,),
            prompt=_("{player} plays {card}", player=self.player, card=self._name(game)),
            rule=Rule.STONES,
            options=yes(_("Stop it with 4 luck stones")),
            decline=_("Let it be"),
            reaction=True,
        )
        if not (considers_a_veto(game, seat, piece) and self.ask(question)):
            self.vetoers.pop(0)
            self.go_to(self.veto)
            return

        make_known(game, piece)
        game.players[seat].stones -= VETO_STONES
        game.log(_("{player} stops {card} with 4 luck stones.", player=seat, card=piece.card))
        drop_plan(game, self.player)
        self._scrap(game)

    @step
    def land(self, game: Firestorm) -> Next:
        piece, use = game.announced, self.use
        game.announced = None
        if piece and use:
            game.players[self.player].scrap.append(piece.card)
        elif piece:
            game.pieces[piece.id] = piece
            for site in game.present([piece.site] if piece.site else []):
                game.note_effect(site.card)

        if use and game.ability_of(use).kind in (Kind.GAME, Kind.TRIGGERED):
            return resolving.Resolve(use=use)

        if use:
            use.number = game.next_number()
            game.effects.append(replace(use))

        return (
            time_points.Reach(time_point=TimePoint(point=Point.PLAYED, subjects=[snapshot(piece)])) if piece else None
        )

    def _name(self, game: Firestorm) -> Text:
        piece = game.announced
        if piece and not piece.is_known:
            return _("a hidden attachment (cost {cost})", cost=piece.cost)

        return _("{thing}", thing=self.move(game).card)

    def _choose_x(self, game: Firestorm, xs: list[int]) -> int:
        return self.pick(
            Choose(
                seat=self.player,
                topic=Topic.X,
                prompt=_("{card}: choose X", card=self._name(game)),
                rule=Rule.PAYING,
                options=[Option(f"x{x}", x, _("X = {x}", x=x)) for x in xs],
            )
        )

    def _fill(
        self, game: Firestorm, needs: Requirements, slots: list[Slot], used: Sequence[Thing] = ()
    ) -> tuple[list[tuple[Slot, list[Thing]]], list[Thing]]:
        filled, spared = [], list[Thing]()
        for place, slot in enumerate(slots):
            chosen = sorted(self.ask(self._question(game, needs, slots[place:], used, spared)))
            filled.append((slot, chosen))
            used, spared = after(slot, chosen, used, spared)

        return filled, spared

    def _question(
        self, game: Firestorm, needs: Requirements, slots: list[Slot], used: Sequence[Thing], spared: Sequence[Thing]
    ) -> Combine[Thing]:
        slot = slots[0]

        def lack(chosen: list[Thing]) -> Text | None:
            can_go_on = needs.can_complete(slots[1:], *after(slot, chosen, used, spared))
            return None if can_go_on else _("You could not meet the rest of the cost then.")

        free = [thing for thing in slot.candidates if thing not in used]
        return Combine(
            seat=self.player,
            topic=Topic.TARGETS,
            about=(slot.role, str(slot.place), str(len(slots))),
            prompt=_("{card}: {choice}", card=self._name(game), choice=_what_to_choose(slot)),
            rule=Rule.TARGETS,
            options=options_for(game, [thing for thing in free if slot.count > 1 or not lack([thing])]),
            least=slot.count,
            most=slot.count,
            suggestion=all_of(next(needs.ways(slots, used, spared), ())),
            lack=lack,
        )

    def _tell(self, game: Firestorm, needs: Requirements, filled: list[tuple[Slot, list[Thing]]]) -> None:
        if self.source:
            line = _("{player} uses {card}", player=self.player, card=game.label(self.source))
        else:
            line = _("{player} plays {card}", player=self.player, card=self._name(game))

        if needs.x:
            line = _("{thing} ({details})", thing=line, details=_("X = {x}", x=needs.x))
        if aims := [
            thing for slot, chosen in filled if slot.role not in (Role.TAP, Role.SACRIFICE) for thing in chosen
        ]:
            line = _("{line} on {targets}", line=line, targets=game.labels(aims))

        is_hidden = game.announced and not game.announced.is_known
        game.log(_("{line}.", line=line), cards=[] if is_hidden else [needs.move.card])
        for seat in [
            seat for seat in game.plans if seat != self.player and needs.ability and needs.ability.is_activated
        ]:
            drop_plan(game, seat)

        if self.use and needs.ability:
            self.use.x, self.use.targets = needs.x, [[] for _target in needs.ability.targets]

    def _pay_with_itself(self, game: Firestorm, needs: Requirements) -> None:
        if not (self.use and self.source):
            return

        if not (needs.source and needs.actor):
            game.players[self.player].used_from_scrap.append(needs.move.id)
            return

        needs.source.used = (*needs.source.used, self.use.ability)
        needs.actor.charges -= needs.total(CostVerb.SPEND_COUNTER)
        needs.actor.is_tapped |= bool(needs.tapped_itself)
        if needs.total(CostVerb.SACRIFICE):
            self.use.victims.append(self.source)

    def _take_down(self, game: Firestorm, slot: Slot, chosen: list[Thing]) -> None:
        use, piece = self.use, game.announced
        if slot.role is Role.TAP or slot.is_victim:
            for each in game.present(chosen):
                each.is_tapped = each.host is None
            game.log(_("{player} taps {things}.", player=self.player, things=game.labels(chosen)))

        if use and slot.is_victim:
            use.victims += chosen
        if use and slot.role is Role.TARGET:
            use.targets[slot.place] = chosen
        if use and slot.role is Role.SUBJECT:
            use.subject = chosen[0]
        if use and slot.role in (Role.TARGET, Role.SUBJECT) and slot.place == 0:
            use.owner = owner_of(game, chosen[0])

        if piece and not use:
            setattr(piece, {Role.HOST: "host", Role.SITE: "site", Role.FIXED: "target"}[slot.role], chosen[0])

    def _scrap(self, game: Firestorm) -> None:
        if game.announced:
            game.players[self.player].scrap.append(game.announced.card)

        game.announced = None
        self.finish()


class Paid(Requirements):
    """What is left of them once the costs are paid."""

    @property
    def price(self) -> tuple[int, int]:
        return 0, 0


def snapshot(piece: Piece) -> Piece:
    """What a time point keeps of a card: only what everyone knows."""
    card = piece.card if piece.is_known else CardId(FACE_DOWN)
    return replace(piece, card=card, underneath=[], is_unused=False)


def considers_a_veto(game: Firestorm, seat: Seat, piece: Piece) -> bool:
    rule = habit(game, seat, Matter.VETO)
    if rule.way is not Way.CONCERNED:
        return rule.way is Way.ASK

    is_named = piece.type in rule.types or (piece.is_known and piece.card in rule.cards)
    return piece.owner not in game.team_of(seat) and (is_named or 0 < rule.amount <= piece.cost)


def _what_to_choose(slot: Slot) -> Text:
    if slot.is_victim:
        return _("what do you sacrifice?")

    match slot.role:
        case Role.TAP:
            return _("what do you tap?")
        case Role.HOST | Role.SITE:
            return _("where does it go?")
        case Role.SUBJECT:
            return _("for which card?")
        case _:
            return _n("choose the target", "choose {count} targets", slot.count)
