"""How much good a card would do now. It goes by the card's data, so it knows cards that it has never seen."""

from dataclasses import replace
from functools import cached_property

from data.firestorm.designs import Ability, Design
from data.firestorm.effects import Effect
from data.firestorm.words import ATTACHMENTS, CardType, CostVerb, Counter, Deed, Duration, Kind, Verb, Whom, Zone
from engine.core.question import Seat
from engine.firestorm.pieces import Phase, Piece, Thing, Use
from engine.firestorm.rules import damage
from engine.firestorm.rules.dealing import is_outgunned
from engine.firestorm.rules.requirements import Move, Requirements, Role, Slot
from engine.firestorm.rules.selecting import owner_of, scrapped_card
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm

USUAL_ROLL = 3
CARD = 1.5
"""What a card in the hand is worth. A point of a ship's cost is worth 1."""


class Judge:
    def __init__(self, view: Firestorm, seat: Seat) -> None:
        self.game, self.seat = view, seat
        self.player = view.players[seat]

    @cached_property
    def values(self) -> Values:
        return Values(self.game)

    def price(self, piece: Piece) -> float:
        if piece.is_face_down:
            return 4

        return (
            5 if self.game.face(piece).is_planet else piece.cost + piece.boosts + len(self.game.attached_to(piece.id))
        )

    def worth(self, move: Move) -> float:
        """Above 0 if it is better made than not."""
        design = self.game.cards[move.card]
        if move.ability is None:
            return self._of_a_permanent(design)

        needs = Requirements(self.game, move)
        return max(self.with_x(move, x) for x in needs.possible_xs() or [0])

    def with_x(self, move: Move, x: int) -> float:
        needs = Requirements(self.game, move, x)
        assert needs.ability
        use = Use(player=self.seat, card=move.card, ability=move.ability or 0, source=move.source, x=x, die=USUAL_ROLL)
        use.targets = [[] for _target in needs.ability.targets]

        for slot in (*needs.slots(), *needs.slots_by_die(USUAL_ROLL)):
            use = self.filled(use, slot, self.ranked(use, slot)[: slot.count])

        spent = (
            0.2 * sum(needs.price) + (0.5 if move.source is None else 0.1) + CARD * needs.total(CostVerb.DISCARD) / 2
        )
        return self.gain(use) - spent - (2 if needs.total(CostVerb.SACRIFICE) else 0)

    def ranked(self, use: Use, slot: Slot) -> list[Thing]:
        """The best first."""
        if slot.is_victim or slot.role is Role.TAP:
            return sorted(slot.candidates, key=lambda thing: self.price(self.game.pieces[thing]))

        return sorted(slot.candidates, key=lambda thing: -self.gain(self.filled(use, slot, [thing])))

    def filled(self, use: Use, slot: Slot, chosen: list[Thing]) -> Use:
        use = replace(use, targets=[*use.targets], victims=[*use.victims, *(chosen if slot.is_victim else ())])
        if slot.role is Role.TARGET:
            use.targets[slot.place] = chosen
        if slot.role is Role.SUBJECT and chosen:
            use.subject = chosen[0]
        if slot.role in (Role.TARGET, Role.SUBJECT) and chosen and not slot.place:
            use.owner = owner_of(self.game, chosen[0])

        return use

    def gain(self, use: Use, effects: tuple[Effect, ...] | None = None) -> float:
        """For this seat, whoever uses it."""
        ability = self.game.ability_of(use)
        if effects is not None:
            return sum(self._of_an_effect(use, ability, effect) for effect in effects)

        lost = sum(self.side(piece.owner) * self._as_a_victim(piece) for piece in self.game.present(use.victims))
        return self.gain(use, ability.blocks[use.block]) - lost

    def side(self, owner: Seat | None) -> int:
        return 1 if owner in self.game.team_of(self.seat) else -1

    def _as_a_victim(self, piece: Piece) -> float:
        is_spare = self.game.face(piece).size == 1 and len(self.game.planets(piece.owner)) > 10
        return 1 if is_spare and self.game.face(piece).is_planet else self.price(piece)

    def _of_a_permanent(self, design: Design) -> float:
        if design.type is CardType.SHIP:
            return 10 + design.cost.total

        return 2 + design.cost.total / 10 if design.type in ATTACHMENTS else 3 + design.cost.total / 10

    def _of_an_effect(self, use: Use, ability: Ability, effect: Effect) -> float:
        branches = [(branch, self.gain(use, branch.effects)) for branch in effect.branches]
        match effect.verb:
            case Verb.THEN:
                return self.gain(use, effect.then)
            case Verb.IF:
                holds = self.values.amount(use, effect.amount) >= effect.at_least
                return self.gain(use, effect.then if holds else effect.otherwise)
            case Verb.CHOOSE:
                return max(gain for _branch, gain in branches)
            case Verb.ON_ROLL:
                return sum(gain * (branch.most - branch.least + 1) / 6 for branch, gain in branches)
            case Verb.MAY_PAY:
                return (self.gain(use, effect.then) + self.gain(use, effect.otherwise)) / 2
            case Verb.END_COMBAT:
                return self._of_ending_combat()

        aim = self.game.cards[use.card].aim_of(ability, effect)
        if aim.whom in (Whom.HAND, Whom.UNDERNEATH):
            source = self.game.piece(use.source)
            spare = len(self.player.hand) > 5
            return (-0.2 if spare else -5) if aim.whom is Whom.HAND else CARD * len(source.underneath if source else ())

        return sum(self._on(use, ability, effect, thing) for thing in self.values.things(use, aim))

    def _of_ending_combat(self) -> float:
        combat = self.game.combat
        if combat is None:
            return 0

        defenders = [ship for ship in self.game.ships(combat.defender) if not ship.is_tapped]
        return -self.side(combat.attacker) * (4 if len(combat.attackers) > len(defenders) + 1 else 0)

    def _on(self, use: Use, ability: Ability, effect: Effect, thing: Thing) -> float:
        game = self.game
        if piece := game.piece(thing):
            return self.side(piece.owner) * self._for_a_card(use, ability, effect, piece)

        if Seat(thing) in game.players:
            return self.side(Seat(thing)) * self._for_a_player(use, effect, Seat(thing))

        if effect.verb is Verb.COUNTER:
            countered = [each for each in game.effects if each.id == thing and each.number != use.number]
            return -sum(self.gain(each) + self.side(each.player) for each in countered)

        is_rescue = effect.verb is Verb.MOVE and effect.to in (Zone.HAND, Zone.PLAY, Zone.UNDERNEATH)
        is_there = thing in game.fallen or scrapped_card(game, thing)
        return self.side(owner_of(game, thing)) * CARD if is_rescue and is_there else 0

    def _for_a_player(self, use: Use, effect: Effect, seat: Seat) -> float:
        """The good that it does them."""
        player, amount = self.game.players[seat], self.values.amount(use, effect.amount)
        match effect.verb:
            case Verb.DRAW:
                return amount * (1 if len(player.resources) > 14 and len(player.hand) < 7 else -1)
            case Verb.DISCARD:
                return -min(amount, len(player.hand))
            case Verb.SEARCH:
                return 2
            case Verb.GAIN:
                tp, ep, stones, points = (
                    self.values.amount(use, each) for each in (effect.tp, effect.ep, effect.stones, effect.points)
                )
                return 0.6 * (tp + ep) + stones + 5 * points
            case _:
                return 0

    def _for_a_card(self, use: Use, ability: Ability, effect: Effect, piece: Piece) -> float:
        """The good that it does the card's owner."""
        game, price, amount = self.game, self.price(piece), self.values.amount(use, effect.amount)
        is_fighting = game.combat is not None and piece.id in game.combat
        lasts = ability.kind is Kind.PERMANENT or ability.duration in (Duration.YOUR_NEXT_TURN, Duration.SOURCE_LEAVES)

        match effect.verb:
            case Verb.DESTROY:
                return -price
            case Verb.DAMAGE if piece.is_face_down:
                return -amount / 2
            case Verb.DAMAGE:
                return -price if amount >= self.values.lethal(piece) else 0
            case Verb.PREVENT:
                needed = damage.threatened(game, piece.owner).get(piece.id) if game.time_points else None
                return price if needed and needed <= amount else 0
            case Verb.MOVE if effect.until:
                return -price / 2 if is_fighting or self._would_block(piece) else 0
            case Verb.MOVE:
                return -price * (0.6 if effect.to is Zone.HAND else 1)
            case Verb.TAP if not piece.is_tapped and piece.type is CardType.SHIP:
                return -price / 2 if is_fighting or self._would_block(piece) else 0
            case Verb.TAP | Verb.UNTAP if piece.is_tapped == (effect.verb is Verb.UNTAP):
                return 0.5 if piece.is_tapped else -0.2
            case Verb.FORBID if lasts and effect.deed is not Deed.HIDE:
                return -price / 4
            case Verb.MODIFY if lasts or self._is_about_to_fire(piece):
                return (self.values.amount(use, effect.attack) + self.values.amount(use, effect.defence)) / 2
            case Verb.ADD_COUNTER:
                return amount * (1.5 if effect.counter is Counter.BOOST else 0.5)
            case Verb.DOCK:
                return -0.5 if self._is_safe() and piece.since == game.turn else -3
            case Verb.LEAVE_COMBAT if is_fighting:
                return (
                    -price / 3
                    if game.phase is not Phase.K3 or not is_outgunned(game, self.values, piece)
                    else price / 2
                )
            case _:
                return 0

    def _is_about_to_fire(self, piece: Piece) -> bool:
        combat = self.game.combat
        return bool(
            self.game.phase is Phase.K3 and combat and (combat.foes_of(piece.id) or piece.id in combat.advancing)
        )

    def _would_block(self, piece: Piece) -> bool:
        game = self.game
        ready = [ship for ship in game.ships(self.seat) if not ship.is_tapped and ship.since < game.turn]
        is_before_my_attack = game.phase is Phase.MAIN and self.seat in game.active and len(ready) > 1
        return is_before_my_attack and piece.owner != self.seat and not piece.is_tapped

    def _is_safe(self) -> bool:
        own = sum(not ship.is_tapped for ship in self.game.ships(self.seat))
        return all(len(self.game.ships(enemy)) <= own for enemy in self.game.enemies_of(self.seat))
