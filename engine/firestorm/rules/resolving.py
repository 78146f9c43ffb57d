"""An effect taking place (3.1, 3.2.3), and the choices that it leaves to a player."""

from collections import Counter
from dataclasses import replace

from data.cards import CardId
from data.firestorm.effects import Effect
from data.firestorm.words import PLANETS, Kind, Zone
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _, _n
from engine.firestorm.pieces import Stowed, Thing, Use
from engine.firestorm.rules import playing, priority, verbs
from engine.firestorm.rules.asking import yes
from engine.firestorm.rules.paying import Purse
from engine.firestorm.rules.selecting import exists, is_in_time, is_of_the_sort
from engine.firestorm.rules.zones import end_hopeless_combat, put
from engine.firestorm.state import Firestorm
from engine.firestorm.texts import effects_text, points_text
from engine.firestorm.topics import Rule, Topic


def roll_for(game: Firestorm, use: Use) -> None:
    use.die = game.roll("card", use.player, use.card)
    game.log(_("{player} rolls a {face} for {card}.", player=use.player, face=use.die, card=use.card))


class Resolve(Procedure):
    use: Use

    @step
    def check(self, game: Firestorm) -> Next:
        use, ability = self.use, game.ability_of(self.use)
        if not use.block and self._has_fizzled(game):
            game.log(_("{card} has no effect any more.", card=use.card))
            return None

        if ability.needs_a_die and not use.die:
            roll_for(game, use)

        game.note_effect(use.card)
        return CarryOut(use=replace(use))

    @step
    def settle(self, game: Firestorm) -> None:
        end_hopeless_combat(game)

    def _has_fizzled(self, game: Firestorm) -> bool:
        """3.2.3, 3.4.2, 4.2: it needs its phase, its source, its targets and its victims."""
        use, ability = self.use, game.ability_of(self.use)
        source = [use.source] if use.source and ability.kind is not Kind.TRIGGERED else []
        needed = [*source, *use.victims, *(thing for targets in use.targets for thing in targets)]
        is_timely = use.player in game.seats and is_in_time(game, use.player, ability)
        return not (is_timely and all(exists(game, thing) for thing in needed))


class CarryOut(Procedure):
    """One list of effects, which take place at the same time."""

    use: Use

    @step
    def carry_out(self, game: Firestorm) -> Next:
        return verbs.carry_out(game, self.use)


def block(game: Firestorm, use: Use, effects: tuple[Effect, ...]) -> CarryOut | None:
    """Another list of the same ability."""
    return CarryOut(use=replace(use, block=game.ability_of(use).number_of(effects))) if effects else None


class Decision(Procedure):
    """One effect of a list, on which a player has a say."""

    player: Seat
    use: Use
    place: int

    def effect(self, game: Firestorm) -> Effect:
        return game.ability_of(self.use).blocks[self.use.block][self.place]


class ChooseBranch(Decision):
    @step
    def choose(self, game: Firestorm) -> Next:
        design, ability = game.cards[self.use.card], game.ability_of(self.use)
        branches = [branch.effects for branch in self.effect(game).branches]
        chosen = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.BRANCH,
                prompt=_("{card}: choose one", card=self.use.card),
                rule=Rule.STACK,
                options=[
                    Option(f"effect{n + 1}", n, effects_text(design, ability, each)) for n, each in enumerate(branches)
                ],
            )
        )
        return block(game, self.use, branches[chosen])


class MayPay(Decision):
    @step
    def offer(self, game: Firestorm) -> Next:
        effect, purse = self.effect(game), Purse(game, self.player)
        price = (effect.price.tp, effect.price.ep) if effect.price else (0, 0)
        pays = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.MAY_PAY,
                prompt=_("{card}: do you pay?", card=self.use.card),
                rule=Rule.PAYING,
                options=yes(_("Pay {price}", price=points_text(*price))) if purse.affords(*price) else [],
                decline=_("Do not pay"),
            )
        )
        if not pays:
            return block(game, self.use, effect.otherwise)

        purse.pay(self.ask(purse.bill(*price)), *price)
        game.log(_("{player} pays {price}.", player=self.player, price=points_text(*price)))
        bought = block(game, self.use, effect.then)
        if not (bought and effect.interrupt):
            return bought

        window = priority.Priority(occasion=priority.Occasion.STACK, floor=game.serial)
        game.effects.append(replace(bought.use, number=game.next_number(), player=self.player))
        return window


class Search(Decision):
    """A planet that is found comes into play. Any other card is shown, and goes into the hand (2.1, 4.8)."""

    @step
    def look(self, game: Firestorm) -> None:
        game.reveal()
        game.players[self.player].searched = sorted(card for deck in self._decks(game) for card in deck)

    @step
    def take(self, game: Firestorm) -> None:
        player, wanted = game.players[self.player], self.effect(game).find
        card = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.SEARCH,
                prompt=_("{card}: what do you take?", card=self.use.card),
                rule=Rule.STACK,
                options=named(card for card in player.searched if wanted and is_of_the_sort(game.cards[card], wanted)),
                decline=_("Nothing"),
                secret=True,
            )
        )

        game.reveal()
        player.searched = []
        if card:
            is_planet = game.cards[card].is_planet
            (player.planets if is_planet else player.resources).remove(card)
            put(game, self.player, card, Zone.PLAY if is_planet else Zone.HAND)

        game.log(_("{player} finds {cards}.", player=self.player, cards=[card] if card else _("nothing")))
        for deck in self._decks(game):
            deck[:] = game.shuffle(f"{self.player} deck", deck)

    def _decks(self, game: Firestorm) -> list[list[CardId]]:
        player, wanted = game.players[self.player], self.effect(game).find
        types = wanted.types if wanted else frozenset()
        return [
            deck
            for deck, fitting in ((player.planets, types & PLANETS), (player.resources, types - PLANETS))
            if fitting
        ]


class GiveUp(Procedure):
    """Cards of a player's choice leave their hand."""

    player: Seat
    count: int
    to: Zone = Zone.SCRAP
    under: Thing | None = None

    @step
    def choose(self, game: Firestorm) -> None:
        if self.to is Zone.SCRAP:
            playing.discard(game, self.player, self.ask(playing.discarding(game, self.player, self.count)))
            return

        prompt = _n("Choose {count} card from your hand", "Choose {count} cards from your hand", self.count)
        chosen = self.ask(playing.cards_from_hand(game, self.player, self.count, Topic.FROM_HAND, prompt))
        host = game.piece(self.under)
        cards = [card for card in Counter(chosen).elements() if verbs.can_go(game, card, self.to, host)]
        for card in cards:
            game.players[self.player].hand.remove(card)
            if host and self.to is Zone.UNDERNEATH:
                host.underneath.append(Stowed(owner=self.player, card=card))
            else:
                put(game, self.player, card, self.to)

        verbs.tell_of_move(game, cards if self.to in verbs.OPEN_ZONES else [_("a card")] * len(cards), self.to)
