"""The combat phase, step by step (2.4, 4.1)."""

from pydantic import Field

from data.firestorm.words import Deed, Point
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import Text, _
from engine.firestorm.pieces import Combat, Phase, Piece, Thing, TimePoint
from engine.firestorm.rules import playing, priority, time_points, zones
from engine.firestorm.rules.asking import Combine, all_of, each_once
from engine.firestorm.rules.dealing import Exchange
from engine.firestorm.rules.formation import Formation
from engine.firestorm.rules.scanning import Scan
from engine.firestorm.rules.selecting import is_crewed
from engine.firestorm.rules.specials import Specials
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic


def able_attackers(game: Firestorm, seat: Seat) -> list[Piece]:
    ready = [ship for ship in game.ships(seat) if not ship.is_tapped and is_crewed(game, ship)]
    values = Values(game) if ready else None
    return [ship for ship in ready if values and not values.forbids(ship, Deed.ATTACK)]


def open_planets(game: Firestorm, seat: Seat) -> list[Piece]:
    enemies = [enemy for enemy in game.enemies_of(seat) if not game.players[enemy].protected_from]
    return [planet for enemy in enemies for planet in game.planets(enemy)]


def able_defenders(game: Firestorm, seat: Seat) -> list[Piece]:
    values = Values(game)
    return [ship for ship in game.ships(seat) if not ship.is_tapped and not values.forbids(ship, Deed.BLOCK)]


def effect_phase(game: Firestorm, phase: Phase) -> list[Procedure]:
    game.phase = phase
    return [
        time_points.reach(Point.PHASE_START),
        priority.Priority(occasion=priority.Occasion.PHASE, floor=game.serial),
    ]


def with_values(game: Firestorm, pieces: list[Piece]) -> list[Option[Thing]]:
    values = Values(game)

    def detail(piece: Piece) -> Text:
        return _(
            "{player} · {attack}/{defence}",
            player=piece.owner,
            attack=values.attack(piece),
            defence=values.defence(piece),
        )

    return [Option(piece.id, piece.id, game.label(piece), detail(piece)) for piece in pieces]


class Attack(Procedure):
    closing_steps = ("regenerate_again",)

    player: Seat
    unfought: list[int] = Field(default_factory=list)
    """The groups that have yet to deal their damage."""
    is_declared: bool = False

    def perform(self, game: Firestorm) -> None:
        """4.8: a combat that has been ended has no further step."""
        if self.is_declared and game.combat is None:
            self.finish()

        super().perform(game)

    @step
    def declare(self, game: Firestorm) -> Next:
        planet = self.pick(self._aiming(game))
        ships = able_attackers(game, self.player)
        attackers = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.ATTACKERS,
                about=(planet,),
                prompt=_("Attack {planet} with which ships?", planet=game.label(planet)),
                rule=Rule.COMBAT,
                options=with_values(game, ships),
                most=len(ships),
                suggestion=all_of(ship.id for ship in ships),
            )
        )

        target, fleet = game.pieces[planet], [ship for ship in ships if ship.id in attackers]
        self.is_declared = True
        game.phase = Phase.COMBAT
        game.combat = Combat(
            attacker=self.player,
            defender=target.owner,
            planet=planet,
            attackers=[ship.id for ship in fleet],
            declared=[ship.card for ship in fleet],
        )
        line = _(
            "**{player} attacks {planet} of {owner}** with {ships}.",
            player=self.player,
            planet=game.label(planet),
            owner=target.owner,
            ships=game.labels(fleet),
        )
        game.log(line)
        return time_points.Reach(time_point=TimePoint(point=Point.ATTACKED, subjects=[playing.snapshot(target)]))

    @step
    def choose_defender(self, game: Firestorm) -> None:
        """4.9.3: either partner may defend, and the planet's owner speaks for both."""
        combat = fought(game)
        partner = game.partner_of(combat.defender) if game.shares_turns else None
        if partner:
            prompt = _("Who defends {planet}?", planet=game.label(combat.planet))
            options = named([combat.defender, partner])
            combat.defender = self.pick(
                Choose(seat=combat.defender, topic=Topic.DEFENDER, prompt=prompt, rule=Rule.TEAMS, options=options)
            )

    @step
    def first_effects(self, game: Firestorm) -> Next:
        return effect_phase(game, Phase.K1)

    @step
    def regenerate(self, game: Firestorm) -> None:
        game.phase = Phase.COMBAT
        zones.regenerate(game)
        _drop_tapped(game, fought(game).attackers)
        zones.end_hopeless_combat(game)

    @step
    def lay_out(self, game: Firestorm) -> Next:
        return Formation(player=self.player)

    @step
    def declare_defenders(self, game: Firestorm) -> Next:
        combat = fought(game)
        ships = able_defenders(game, combat.defender)
        chosen = self.ask(
            Choose(
                seat=combat.defender,
                topic=Topic.DEFENDERS,
                prompt=_("Defend {planet} with which ships?", planet=game.label(combat.planet)),
                rule=Rule.COMBAT,
                options=with_values(game, ships),
                most=len(ships),
                decline=_("Do not defend"),
                suggestion=all_of(ship.id for ship in ships),
            )
        )

        combat.defenders = [ship.id for ship in ships if ship.id in chosen]
        game.log(
            _(
                "{player} defends with {ships}.",
                player=combat.defender,
                ships=game.labels(combat.defenders) or _("nothing"),
            )
        )
        return Scan(player=combat.defender)

    @step
    def second_effects(self, game: Firestorm) -> Next:
        return effect_phase(game, Phase.K2)

    @step
    def drop_tapped_defenders(self, game: Firestorm) -> None:
        game.phase = Phase.COMBAT
        _drop_tapped(game, fought(game).defenders)

    @step
    def block(self, game: Firestorm) -> None:
        combat, values = fought(game), Values(game)
        ships = [ship.id for ship in game.present(combat.defenders) if not values.forbids(ship, Deed.BLOCK)]
        groups = {number: group for number, group in enumerate(combat.groups, start=1) if group.ships}
        options = [
            Option(
                f"{ship}/group{number}",
                (ship, Thing(str(number))),
                _("{ship} → group {number}", ship=game.label(ship), number=number),
                _("{thing}", thing=game.labels(group.ships)),
            )
            for ship in ships
            for number, group in groups.items()
        ]
        largest = sorted(groups, key=lambda number: -len(groups[number].ships))
        blocks = self.ask(
            Combine(
                seat=combat.defender,
                topic=Topic.BLOCK,
                prompt=_("Which ship blocks which group?"),
                rule=Rule.COMBAT,
                options=options,
                most=len(ships),
                decline=_("Block nothing"),
                suggestion=all_of(f"{ship}/group{largest[place % len(largest)]}" for place, ship in enumerate(ships)),
                clash=each_once(game),
            )
        )

        for number, group in groups.items():
            group.blockers = [ship for ship in ships if (ship, str(number)) in blocks]
            group.is_blocked = bool(group.blockers)
            if group.is_blocked:
                game.log(_("Group {number} is blocked by {ships}.", number=number, ships=game.labels(group.blockers)))

    @step
    def turn_up(self, game: Firestorm) -> Next:
        for ship in game.present([*fought(game).attackers]):
            zones.turn_up(game, ship)

        return [Scan(player=fought(game).defender), Scan(player=self.player)]

    @step
    def declare_advance(self, game: Firestorm) -> None:
        combat, values = fought(game), Values(game)
        free = game.present(ship for group in combat.groups if not group.is_blocked for ship in group.ships)
        ships = [ship for ship in free if not ship.is_tapped]
        covered = [
            each for ship in ships for each in game.attached_to(ship.id) if not (each.is_shown or each.is_unused)
        ]
        hidden_attack = sum(game.cards[each.card].attack for each in covered if values.suits_its_host(each))
        is_lethal = sum(map(values.firepower, ships)) + hidden_attack >= values.lethal(game.pieces[combat.planet])

        chosen = self.ask(
            Choose(
                seat=self.player,
                topic=Topic.ADVANCE,
                prompt=_("Which ships advance on {planet}?", planet=game.label(combat.planet)),
                rule=Rule.COMBAT,
                options=with_values(game, ships),
                most=len(ships),
                decline=_("Do not advance"),
                suggestion=all_of(ship.id for ship in ships if is_lethal),
            )
        )

        combat.advancing = [ship.id for ship in ships if ship.id in chosen]
        if chosen:
            game.log(_("Advancing: {ships}.", ships=game.labels(combat.advancing)))

    @step
    def third_effects(self, game: Firestorm) -> Next:
        return effect_phase(game, Phase.K3)

    @step
    def advance(self, game: Firestorm) -> Next:
        combat, game.phase = fought(game), Phase.COMBAT
        combat.advancing = [ship.id for ship in game.present(combat.advancing) if not ship.is_tapped]
        hosts = [*combat.attackers, *combat.defenders, *([combat.planet] if combat.advancing else [])]
        zones.show(game, [piece for host in hosts for piece in game.attached_to(host)])

        combat.has_advanced = True
        self.unfought = [number for number, group in enumerate(combat.groups) if group.is_blocked]
        return Specials()

    @step
    def fight(self, game: Firestorm) -> Next:
        groups = fought(game).groups
        options = [
            Option(
                f"group{number + 1}",
                number,
                _("Group {number}: {ships}.", number=number + 1, ships=game.labels(groups[number].ships)),
            )
            for number in self.unfought
            if groups[number].ships and groups[number].blockers
        ]
        prompt = _("Which group fights next?")
        question = Choose(
            seat=self.player, topic=Topic.NEXT_GROUP, prompt=prompt, rule=Rule.DAMAGE, options=options, incidental=True
        )
        number = self.pick_or_decline(question)
        if number is None:
            return None

        self.unfought.remove(number)
        self.go_to(self.fight)
        return Exchange(attackers=[*groups[number].ships], defenders=[*groups[number].blockers])

    @step
    def bombard(self, game: Firestorm) -> Next:
        combat = fought(game)
        return Exchange(attackers=[*combat.advancing], defenders=[combat.planet])

    @step
    def regenerate_again(self, game: Firestorm) -> None:
        zones.end_combat(game)
        zones.regenerate(game)

    def _aiming(self, game: Firestorm) -> Choose[Thing]:
        planets = open_planets(game, self.player)
        weakest = min(planets, key=Values(game).lethal)
        return Choose(
            seat=self.player,
            topic=Topic.PLANET,
            prompt=_("Attack which planet?"),
            rule=Rule.COMBAT,
            options=with_values(game, planets),
            suggestion={weakest.id: 1},
        )


def fought(game: Firestorm) -> Combat:
    assert game.combat
    return game.combat


def _drop_tapped(game: Firestorm, ships: list[Thing]) -> None:
    for ship in game.present([*ships]):
        if ship.is_tapped:
            zones.leave_combat(game, ship)
            game.log(_("{thing} leaves the combat.", thing=game.label(ship)))
