"""The point pool: tapping planets, paying from it, and points from a partner (1.6, 4.9.2)."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from data.firestorm.words import Resource
from engine.core.procedure import Procedure, step
from engine.core.question import Allocate, Choose, Option, Refusal, Seat
from engine.core.text import Text, _
from engine.firestorm.pieces import Piece, Thing
from engine.firestorm.rules.asking import YES, Combine, all_of, yes
from engine.firestorm.state import Firestorm
from engine.firestorm.texts import points_text
from engine.firestorm.topics import Rule, Topic

Tapping: TypeAlias = tuple[Thing, Resource]

TRANSFER_RATE = 2


class Purse:
    """A player's pool, and the planets that could fill it."""

    def __init__(self, game: Firestorm, seat: Seat, spared: Collection[Thing] = ()) -> None:
        self.game, self.seat, self.pool = game, seat, game.players[seat]
        self.yields = {
            planet.id: yields
            for planet in game.planets(seat)
            if not planet.is_tapped and planet.id not in spared and (yields := game.cards[planet.card].yields).total
        }

    def most(self, resource: Resource) -> int:
        return int(getattr(self.pool, resource) + sum(getattr(each, resource) for each in self.yields.values()))

    @property
    def is_empty(self) -> bool:
        return not (self.yields or self.pool.tp or self.pool.ep)

    def affords(self, tp: int, ep: int) -> bool:
        return self.cheapest(tp, ep) is not None

    def cheapest(self, tp: int, ep: int) -> list[Tapping] | None:
        """Planets that can give either resource are tapped last, and before them those that carry something."""
        owed = {Resource.TP: tp - self.pool.tp, Resource.EP: ep - self.pool.ep}
        if tp <= self.pool.tp and ep <= self.pool.ep:
            return []

        hosts = {piece.host for piece in self.game.pieces.values()}
        tappings = []
        for planet, yields in sorted(
            self.yields.items(), key=lambda each: (bool(each[1].tp and each[1].ep), each[0] in hosts)
        ):
            if owed[Resource.TP] > 0 and yields.tp:
                owed[Resource.TP] -= yields.tp
                tappings.append((planet, Resource.TP))
            elif owed[Resource.EP] > 0 and yields.ep:
                owed[Resource.EP] -= yields.ep
                tappings.append((planet, Resource.EP))

        return tappings if max(owed.values()) <= 0 else None

    def options(self, resources: Iterable[Resource]) -> list[Option[Tapping]]:
        return [
            Option(f"{planet}/{resource}", (planet, resource), self._label(planet, resource))
            for resource in resources
            for planet, yields in self.yields.items()
            if getattr(yields, resource)
        ]

    def bill(self, tp: int, ep: int) -> Combine[Tapping]:
        """It has no options if the pool covers it."""
        short = [Resource.TP] * (tp > self.pool.tp) + [Resource.EP] * (ep > self.pool.ep)
        options = self.options(short)

        def lack(chosen: list[Tapping]) -> Text | None:
            has_tp, has_ep = self._after(chosen)
            is_short = has_tp < tp or has_ep < ep
            return _("That does not pay {price}.", price=points_text(tp, ep)) if is_short else None

        return Combine(
            seat=self.seat,
            topic=Topic.PAY,
            prompt=_("Tap planets for {price}", price=points_text(tp, ep)),
            rule=Rule.PAYING,
            options=options,
            least=min(1, len(options)),
            most=len(options),
            suggestion=all_of(f"{planet}/{resource}" for planet, resource in self.cheapest(tp, ep) or ()),
            incidental=True,
            clash=self.clash,
            lack=lack,
        )

    def clash(self, chosen: list[Tapping]) -> Text | None:
        is_twice = len({planet for planet, _resource in chosen}) < len(chosen)
        return _("A planet gives TP or EP, not both.") if is_twice else None

    def pay(self, tappings: Iterable[Tapping], tp: int = 0, ep: int = 0) -> None:
        chosen = list(tappings)
        has_tp, has_ep = self._after(chosen)
        self.pool.tp, self.pool.ep = has_tp - tp, has_ep - ep

        for planet, _resource in chosen:
            piece: Piece = self.game.pieces[planet]
            piece.is_tapped = True
            self.game.note_effect(piece.card)

    def _after(self, chosen: list[Tapping]) -> tuple[int, int]:
        tp = sum(self.yields[planet].tp for planet, resource in chosen if resource is Resource.TP)
        ep = sum(self.yields[planet].ep for planet, resource in chosen if resource is Resource.EP)
        return self.pool.tp + tp, self.pool.ep + ep

    def _label(self, planet: Thing, resource: Resource) -> Text:
        yields = self.yields[planet]
        gives = points_text(yields.tp, 0) if resource is Resource.TP else points_text(0, yields.ep)
        return _("{one} → {other}", one=self.game.label(planet), other=gives)


class FillPool(Procedure):
    """A game effect. Paying taps planets by itself, so this is for keeping points from a card that taps or destroys."""

    player: Seat

    @step
    def tap(self, game: Firestorm) -> None:
        purse = Purse(game, self.player)
        options = purse.options(Resource)
        chosen = self.ask(
            Combine(
                seat=self.player,
                topic=Topic.FILL_POOL,
                prompt=_("Tap planets into your pool"),
                rule=Rule.PAYING,
                options=options,
                most=len(options),
                clash=purse.clash,
            )
        )

        purse.pay(chosen)
        game.log(
            _(
                "{player} has {points} in the pool.",
                player=self.player,
                points=points_text(purse.pool.tp, purse.pool.ep),
            )
        )


class Transfer(Procedure):
    """Two of a partner's points become one."""

    player: Seat
    partner: Seat
    tp: int = 0
    ep: int = 0

    @step
    def request(self, game: Firestorm) -> None:
        purse = Purse(game, self.partner)
        labels = {Resource.TP: _("TP"), Resource.EP: _("EP")}
        mosts = {resource: purse.most(resource) // TRANSFER_RATE for resource in Resource}

        def too_much(wanted: dict[Resource, int]) -> Refusal | None:
            is_within = purse.affords(*(TRANSFER_RATE * wanted.get(resource, 0) for resource in Resource))
            return None if is_within else Refusal(_("Your partner does not have that much."), Rule.TEAMS)

        wanted = self.ask(
            Allocate(
                seat=self.player,
                topic=Topic.REQUEST,
                prompt=_("How many points do you ask for? Each costs your partner two"),
                rule=Rule.TEAMS,
                options=[Option(each.value, each, labels[each], most=most) for each, most in mosts.items() if most],
                too_much=too_much,
            )
        )
        self.tp, self.ep = wanted.get(Resource.TP, 0), wanted.get(Resource.EP, 0)

    @step
    def give(self, game: Firestorm) -> None:
        points, price = points_text(self.tp, self.ep), (TRANSFER_RATE * self.tp, TRANSFER_RATE * self.ep)
        agrees = self.ask(
            Choose(
                seat=self.partner,
                topic=Topic.TRANSFER,
                prompt=_("{player} asks for {points}", player=self.player, points=points),
                rule=Rule.TEAMS,
                options=yes(_("Pay {price}", price=points_text(*price))),
                decline=_("Refuse"),
                suggestion=YES,
            )
        )
        if not agrees:
            game.log(_("{player} keeps their points.", player=self.partner))
            return

        purse = Purse(game, self.partner)
        purse.pay(self.ask(purse.bill(*price)), *price)
        game.players[self.player].tp += self.tp
        game.players[self.player].ep += self.ep
        game.log(_("{partner} gives {player} {points}.", partner=self.partner, player=self.player, points=points))
