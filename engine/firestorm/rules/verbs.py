"""What each verb of the card vocabulary does."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from data.cards import CardId
from data.firestorm import words
from data.firestorm.effects import Effect
from data.firestorm.words import FIGHTERS, CardType, Duration, Verb, Whom, Zone
from engine.core.procedure import Procedure
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.firestorm.pieces import Mark, Piece, Stowed, Thing, Use
from engine.firestorm.rules import damage, resolving, zones
from engine.firestorm.rules.scoring import draw, score
from engine.firestorm.rules.selecting import scrapped_card
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.terms import ZONES
from engine.firestorm.texts import gains_text, lasting_text, mark_text

LEAVES_FACE_DOWN = (Verb.TAP, Verb.UNTAP, Verb.MODIFY)
OPEN_ZONES = (Zone.PLAY, Zone.SCRAP, Zone.REMOVED)


@dataclass
class Aftermath:
    """What the effects of one list leave to be done."""

    hits: Counter[Thing] = field(default_factory=Counter)
    doomed: list[Thing] = field(default_factory=list)
    then: list[Procedure | None] = field(default_factory=list)


@dataclass
class Act:
    """One effect, with all that it measures and aims at worked out before anything changes (3.1)."""

    game: Firestorm
    use: Use
    place: int
    effect: Effect
    whom: Whom
    things: list[Thing]
    amount: int
    gains: list[int]
    mark: Mark
    aftermath: Aftermath

    @property
    def pieces(self) -> list[Piece]:
        return self.game.present(self.things)

    @property
    def seats(self) -> list[Seat]:
        return [seat for seat in self.game.seats if Thing(seat) in self.things]

    @property
    def itself(self) -> Piece | None:
        source = self.game.piece(self.use.source)
        return source and (self.game.piece(source.host) or source)

    def go_on_with(self, effects: tuple[Effect, ...]) -> None:
        self.aftermath.then.append(resolving.block(self.game, self.use, effects))

    def leave_to_players(self, decision: "type[resolving.Decision]") -> None:
        self.aftermath.then += [decision(player=seat, use=self.use, place=self.place) for seat in self.seats]

    def report(self, line: Text, things: Sequence[object]) -> None:
        if things:
            self.game.log(line)


def carry_out(game: Firestorm, use: Use) -> list[Procedure | None]:
    design, ability, values, aftermath = game.cards[use.card], game.ability_of(use), Values(game), Aftermath()
    acts = []
    for place, effect in enumerate(ability.blocks[use.block]):
        aim = design.aim_of(ability, effect)
        gains = [values.amount(use, each) for each in (effect.tp, effect.ep, effect.stones, effect.points)]
        mark = values.mark(use, effect, _lasting_until(game, use, effect.until or ability.duration))
        amount = max(0, values.amount(use, effect.amount))
        acts.append(Act(game, use, place, effect, aim.whom, values.things(use, aim), amount, gains, mark, aftermath))

    if not use.block:
        aftermath.doomed += sacrifice(game, use.player, game.present(use.victims))

    for act in acts:
        for piece in act.pieces if act.effect.verb not in (*LEAVES_FACE_DOWN, *words.AIMLESS_VERBS) else ():
            zones.turn_up(game, piece)
        VERBS[act.effect.verb](act)

    hits = damage.Damage(hits=dict(aftermath.hits), doomed=aftermath.doomed)
    return [hits if aftermath.hits or aftermath.doomed else None, *aftermath.then]


def _lasting_until(game: Firestorm, use: Use, duration: Duration) -> Duration:
    """What would last until a card leaves play that is not there lasts as little as any effect can."""
    return Duration.REGENERATION if duration is Duration.SOURCE_LEAVES and not game.piece(use.source) else duration


def sacrifice(game: Firestorm, seat: Seat, victims: list[Piece]) -> list[Thing]:
    """4.2: they are removed from the game. Returns what is destroyed with them."""
    orphans = [each.id for victim in victims for each in zones.dependants(game, victim)]
    for victim in victims:
        zones.make_known(game, victim)
        game.log(_("{player} sacrifices {thing}.", player=seat, thing=game.label(victim)))
        zones.take_out(game, victim)
        zones.put(game, victim.owner, victim.card, Zone.REMOVED)

    return orphans


def _damage(act: Act) -> None:
    for piece in act.pieces:
        if piece.type in FIGHTERS and act.amount:
            act.aftermath.hits[piece.id] += act.amount


def _prevent(act: Act) -> None:
    for piece in act.pieces:
        piece.shield += act.amount
        act.game.log(_("{thing} is shielded from {amount} damage.", thing=act.game.label(piece), amount=act.amount))


def _destroy(act: Act) -> None:
    act.aftermath.doomed += [piece.id for piece in act.pieces]


def _mark(act: Act) -> None:
    game = act.game
    for piece in act.pieces:
        piece.marks = (*piece.marks, act.mark)
    for seat in act.seats:
        game.players[seat].marks = (*game.players[seat].marks, act.mark)

    marked: list[Text | str] = [*game.labels(act.pieces), *act.seats]
    act.report(
        _("{things}: {change}.", things=marked, change=lasting_text(mark_text(act.mark), act.mark.until)), marked
    )


def _tap(act: Act) -> None:
    upright = [piece for piece in act.pieces if not piece.is_tapped and not piece.host]
    for piece in upright:
        piece.is_tapped = True

    act.report(_("Tapped: {things}.", things=act.game.labels(upright)), upright)


def _untap(act: Act) -> None:
    untapped = zones.untap(act.game, act.pieces)
    act.report(_("Untapped: {things}.", things=act.game.labels(untapped)), untapped)


def _add_counter(act: Act) -> None:
    """1.6: a +1/+1 counter goes on an untapped ship."""
    for piece in act.pieces:
        label = act.game.label(piece)
        if act.effect.counter is words.Counter.CHARGE:
            piece.charges += act.amount
            act.game.log(_("Charge counters on {thing}: {number}.", thing=label, number=piece.charges))
        elif piece.type is CardType.SHIP and not piece.is_tapped:
            piece.boosts += act.amount
            act.game.log(_("+1/+1 counters on {thing}: {number}.", thing=label, number=piece.boosts))


def can_go(game: Firestorm, card: CardId, zone: Zone, host: Piece | None) -> bool:
    """Only a card that needs no host and no target can simply be put into play."""
    design = game.cards[card]
    if zone is Zone.PLAY:
        return design.type in FIGHTERS or (design.type is CardType.PHENOMENON and not design.fixed_target)

    return zone is not Zone.UNDERNEATH or host is not None


def tell_of_move(game: Firestorm, things: Sequence[str | Text], zone: Zone) -> None:
    if things:
        game.log(_("{things} → {zone}.", things=things, zone=ZONES[zone]))


def _move(act: Act) -> None:
    game, zone, host = act.game, act.effect.to or Zone.SCRAP, act.itself
    if act.whom is Whom.HAND:
        give_up = resolving.GiveUp(player=act.use.player, count=act.amount, to=zone, under=host and host.id)
        act.aftermath.then.append(give_up)
        return

    names = []
    for owner, card, name in _lift_stowed(act, zone) if act.whom is Whom.UNDERNEATH else _lift(act, zone):
        names.append(name)
        if host and zone is Zone.UNDERNEATH:
            host.underneath.append(Stowed(owner=owner, card=card))
        else:
            zones.put(game, owner, card, zone)

    tell_of_move(game, names, zone)


def _lift_stowed(act: Act, zone: Zone) -> list[tuple[Seat, CardId, Text]]:
    lifted = []
    for piece in act.pieces:
        for stowed in list(piece.underneath):
            act.game.expose(stowed.owner)
            if can_go(act.game, stowed.card, zone, None):
                piece.underneath.remove(stowed)
                name = _("{thing}", thing=stowed.card) if zone in OPEN_ZONES else _("a card")
                lifted.append((stowed.owner, stowed.card, name))

    return lifted


def _lift(act: Act, zone: Zone) -> list[tuple[Seat, CardId, Text]]:
    """Takes the cards from where they are. The first effect to decide on a destroyed card is the last (3.3)."""
    game, host, lifted = act.game, act.itself, []
    for thing in act.things:
        fallen = game.fallen.get(game.turned_up.get(thing, thing))
        scrapped = (fallen.owner, fallen.card) if fallen else scrapped_card(game, thing)
        if piece := game.piece(thing):
            if zone is not Zone.PLAY and (zone is not Zone.UNDERNEATH or (host and host is not piece)):
                lifted += _lift_from_play(act, piece, zone)
        elif scrapped and scrapped[1] in game.players[scrapped[0]].scrap and can_go(game, scrapped[1], zone, host):
            game.players[scrapped[0]].scrap.remove(scrapped[1])
            game.fallen.pop(fallen.id if fallen else thing, None)
            lifted.append((*scrapped, _("{thing}", thing=scrapped[1])))

    return lifted


def _lift_from_play(act: Act, piece: Piece, zone: Zone) -> list[tuple[Seat, CardId, Text]]:
    game = act.game
    if act.effect.until:
        game.log(_("{things}: {change}.", things=[game.label(piece)], change=lasting_text(ZONES[zone], act.mark.until)))
        act.aftermath.doomed += [each.id for each in game.pieces.values() if each.target == piece.id]
        zones.send_away(game, piece, act.mark)
        return []

    if zone in OPEN_ZONES:
        zones.make_known(game, piece)

    zones.leave_combat(game, piece)
    for each in zones.dependants(game, piece):
        if zone is Zone.REMOVED and each.host == piece.id:
            # 2.1: its attachments go with it.
            zones.make_known(game, each)
            zones.take_out(game, each)
            zones.put(game, each.owner, each.card, zone)
        else:
            act.aftermath.doomed.append(each.id)

    name = game.label(piece)
    zones.take_out(game, piece)
    return [(piece.owner, piece.card, name)]


def _dock(act: Act) -> None:
    """4.6: only an untapped card docks, and only at another of its owner's."""
    dock = act.itself
    for piece in act.pieces:
        if dock and piece is not dock and piece.owner == dock.owner and not (piece.is_tapped or piece.host):
            piece.dock, piece.is_tapped = dock.id, True
            act.game.log(_("{thing} docks at {dock}.", thing=act.game.label(piece), dock=act.game.label(dock)))


def _undock(act: Act) -> None:
    docked = [piece for piece in act.pieces if piece.dock]
    for piece in docked:
        piece.dock = None

    zones.untap(act.game, docked)
    act.report(_("Undocked: {things}.", things=act.game.labels(docked)), docked)


def look_at_attachments(game: Firestorm, seat: Seat, host: Piece) -> None:
    hidden = [each for each in (host, *game.attached_to(host.id)) if each.host and not each.is_known]
    if hidden:
        game.reveal()
        for piece in hidden:
            piece.seen_by = tuple(dict.fromkeys((*piece.seen_by, seat)))

        cards = [piece.card for piece in hidden]
        game.log(_("{player} looks at what {thing} carries.", player=seat, thing=game.label(host)))
        game.tell(seat, _("You see {cards}.", cards=cards), cards=cards)


def _look(act: Act) -> None:
    game, seat = act.game, act.use.player
    for piece in act.pieces:
        look_at_attachments(game, seat, piece)

    for other in act.seats:
        game.reveal()
        cards = game.players[seat].glimpse = sorted(game.players[other].hand)
        game.log(_("{player} looks at the hand of {other}.", player=seat, other=other))
        game.tell(seat, _("You see {cards}.", cards=cards or _("nothing")), cards=cards)


def _counter(act: Act) -> None:
    for use in [use for use in act.game.effects if use.id in act.things]:
        act.game.effects.remove(use)
        act.game.log(_("{card} is countered.", card=use.card))


def _draw(act: Act) -> None:
    for seat in act.seats:
        draw(act.game, seat, act.amount)


def _discard(act: Act) -> None:
    act.aftermath.then += [resolving.GiveUp(player=seat, count=act.amount) for seat in act.seats]


def _gain(act: Act) -> None:
    tp, ep, stones, points = act.gains
    for seat in act.seats:
        player = act.game.players[seat]
        player.tp, player.ep = max(0, player.tp + tp), max(0, player.ep + ep)
        player.stones = max(0, player.stones + stones)
        if tp or ep or stones:
            act.game.log(_("{things}: {change}.", things=[seat], change=gains_text([tp, ep, stones, 0])))
        if points:
            score(act.game, seat, points)


def _leave_combat(act: Act) -> None:
    game = act.game
    for piece in act.pieces:
        if game.combat and piece.id in game.combat and piece.type is CardType.SHIP:
            zones.leave_combat(game, piece)
            game.log(_("{thing} leaves the combat.", thing=game.label(piece)))


def _end_combat(act: Act) -> None:
    if act.game.combat:
        zones.end_combat(act.game)
        act.game.log(_("The combat is over."))


def _if(act: Act) -> None:
    act.go_on_with(act.effect.then if act.amount >= act.effect.at_least else act.effect.otherwise)


def _on_roll(act: Act) -> None:
    branches = [branch for branch in act.effect.branches if branch.least <= act.use.die <= branch.most]
    for branch in branches:
        act.go_on_with(branch.effects)

    if not branches:
        act.game.log(_("{card} fails.", card=act.use.card))


VERBS: dict[Verb, Callable[[Act], None]] = {
    Verb.DAMAGE: _damage,
    Verb.PREVENT: _prevent,
    Verb.DESTROY: _destroy,
    **dict.fromkeys(words.LASTING_VERBS, _mark),
    Verb.TAP: _tap,
    Verb.UNTAP: _untap,
    Verb.ADD_COUNTER: _add_counter,
    Verb.MOVE: _move,
    Verb.DOCK: _dock,
    Verb.UNDOCK: _undock,
    Verb.LOOK: _look,
    Verb.COUNTER: _counter,
    Verb.DRAW: _draw,
    Verb.DISCARD: _discard,
    Verb.SEARCH: lambda act: act.leave_to_players(resolving.Search),
    Verb.GAIN: _gain,
    Verb.LEAVE_COMBAT: _leave_combat,
    Verb.END_COMBAT: _end_combat,
    Verb.THEN: lambda act: act.go_on_with(act.effect.then),
    Verb.IF: _if,
    Verb.CHOOSE: lambda act: act.leave_to_players(resolving.ChooseBranch),
    Verb.ON_ROLL: _on_roll,
    Verb.MAY_PAY: lambda act: act.leave_to_players(resolving.MayPay),
}
