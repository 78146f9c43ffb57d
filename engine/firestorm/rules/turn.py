"""Setting up, and a turn from its start to its end (2.2, 2.3)."""

from enum import StrEnum, auto

from pydantic import Field

from data.firestorm.words import Duration, Point
from engine.core.drawing import tell_of_draw
from engine.core.procedure import Next, Procedure, Together, step
from engine.core.question import Choose, Option, Seat, named
from engine.core.text import _, _n
from engine.core.visibility import Private
from engine.firestorm.editions import ANTE
from engine.firestorm.orders.habits import SPEEDS, Pace, Speed
from engine.firestorm.orders.plans import Concession
from engine.firestorm.pieces import Phase
from engine.firestorm.rules import game_effects, playing, priority, time_points, zones
from engine.firestorm.rules.asking import YES, yes
from engine.firestorm.rules.combat import Attack, able_attackers, effect_phase, open_planets
from engine.firestorm.rules.moves import effects_for, option_for, permanents_for
from engine.firestorm.rules.requirements import Move
from engine.firestorm.rules.scoring import POINTS_TO_WIN, draw, judge_last_turn, lose
from engine.firestorm.rules.swapping import Swap
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic

FIRST_HAND = 4
HAND_LIMIT = 8
REJECTION_STONES = 2
RETRIEVAL_STONES = 3


class Contest(Procedure):
    starters: list[Seat]
    """Those among whom the die decides who begins."""
    current: Seat | None = None

    @step
    def deal(self, game: Firestorm) -> Next:
        for seat, player in game.players.items():
            player.planets = game.shuffle(f"{seat} deck", player.planets)
            player.resources = game.shuffle(f"{seat} deck", player.resources)
            if ANTE.of(game.edition):
                player.stake = [player.resources.pop(0)]
            draw(game, seat, FIRST_HAND)

        branches: dict[Seat, Procedure] = {seat: ChoosePace(player=seat) for seat in game.seats}
        return Together(branches=branches, occasion=_("When should the game stop for you?"))

    @step
    def choose_starter(self, game: Firestorm) -> Next:
        self.current = time_points.by_lot(game, self.starters)[0]
        return Turn(player=self.current)

    @step
    def pass_on(self, game: Firestorm) -> Next:
        seats = list(game.players)
        place = seats.index(self.current or seats[0])
        finished = game.team_of(seats[place]) if game.shares_turns else ()
        following = (seat for seat in (*seats[place + 1 :], *seats[: place + 1]) if seat not in finished)

        self.current = next(seat for seat in following if seat in game.seats)
        self.go_to(self.pass_on)
        return Turn(player=self.current)


class ChoosePace(Procedure):
    player: Seat
    speed: Private[Speed | None] = None

    @step
    def choose(self, game: Firestorm) -> None:
        self.speed = self.pick(
            Choose(
                seat=self.player,
                topic=Topic.PACE,
                prompt=_("When should the game stop for you?"),
                rule=Rule.PRIORITY,
                options=[Option(speed.value, speed, *SPEEDS[speed]) for speed in Speed],
                suggestion={Speed.QUICK.value: 1},
            )
        )

    @step
    def file(self, game: Firestorm) -> None:
        if self.speed:
            Pace(player=self.player, speed=self.speed).file(game)


class Turn(Procedure):
    player: Seat

    @step
    def begin(self, game: Firestorm) -> Next:
        game.begin(f"turn {game.turn + 1}")
        game.turn += 1
        team = game.team_of(self.player) if game.shares_turns else (self.player,)
        game.active, game.phase = [seat for seat in team if seat in game.seats], Phase.OPENING
        game.log(_("Turn {turn}: {players}", turn=game.turn, players=game.active, player=self.player), heading=True)

        judge_last_turn(game)
        zones.expire(game, lambda mark: mark.until is Duration.YOUR_NEXT_TURN and mark.by in game.active)
        return [Retrieve(player=seat) for seat in game.active]

    @step
    def untap(self, game: Firestorm) -> Next:
        zones.untap(game, [piece for piece in game.pieces.values() if piece.owner in game.active])
        return [Swap(player=seat) for seat in game.active]

    @step
    def event_phase(self, game: Firestorm) -> Next:
        return effect_phase(game, Phase.EVENT)

    @step
    def build(self, game: Firestorm) -> Next:
        zones.empty_pools(game)
        game.phase = Phase.BUILD
        return [Build(player=seat) for seat in game.active]

    @step
    def main_phase(self, game: Firestorm) -> Next:
        game.phase = Phase.MAIN
        return [time_points.reach(Point.PHASE_START), MainPhase()]

    @step
    def end(self, game: Firestorm) -> Next:
        game.phase = Phase.END
        return time_points.reach(Point.TURN_END)

    @step
    def regenerate(self, game: Firestorm) -> Next:
        zones.regenerate(game)
        zones.expire(game, lambda mark: mark.until is Duration.END_OF_TURN)
        game.has_sacrificed, game.turned_up = [], {}
        for piece in game.pieces.values():
            piece.used, piece.is_unused = (), False

        for player in game.players.values():
            player.used_from_scrap = []
            if (
                player.protected_from
                and player.protected_from[0] in game.active
                and player.protected_from[1] < game.turn
            ):
                player.protected_from = None

        return [KeepHandLimit(player=seat) for seat in game.active]


class Retrieve(Procedure):
    """4.5."""

    player: Seat

    @step
    def retrieve(self, game: Firestorm) -> None:
        player = game.players[self.player]
        scrap = [card for card in player.scrap if not game.cards[card].is_planet and player.stones >= RETRIEVAL_STONES]
        card = self.pick_or_decline(
            Choose(
                seat=self.player,
                topic=Topic.RETRIEVE,
                prompt=_("Take a card from your scrap heap for 3 luck stones?"),
                rule=Rule.STONES,
                options=named(scrap),
                decline=_("Keep the stones"),
                incidental=True,
            )
        )
        if card:
            player.stones -= RETRIEVAL_STONES
            player.scrap.remove(card)
            player.hand.append(card)
            game.log(_("{player} takes back {card} for 3 luck stones.", player=self.player, card=card))
            self.go_to(self.retrieve)


class Build(Procedure):
    player: Seat

    @step
    def draw_planet(self, game: Firestorm) -> None:
        player = game.players[self.player]
        question = Choose(
            seat=self.player,
            topic=Topic.DRAW_PLANET,
            prompt=_("Draw a planet?"),
            rule=Rule.TURN,
            options=yes(_("Draw a planet")) if player.planets else [],
            decline=_("No planet"),
            suggestion=YES,
        )
        if self.ask(question):
            game.reveal()
            player.drawn = [player.planets.pop(0)]
            if self._may_reject(game):
                tell_of_draw(game, self.player, player.drawn[:])

    @step
    def reject(self, game: Firestorm) -> None:
        """4.5: once per turn."""
        player = game.players[self.player]
        if not (player.drawn and self._may_reject(game)):
            return

        question = Choose(
            seat=self.player,
            topic=Topic.REJECT,
            prompt=_("Keep the planet that you have drawn?"),
            rule=Rule.STONES,
            options=[
                Option("keep", False, _("Keep {card}", card=player.drawn[0])),
                Option("reject", True, _("Draw another for 2 luck stones")),
            ],
            suggestion={"keep": 1},
            secret=True,
        )
        if self.pick(question):
            game.reveal()
            game.log(_("{player} rejects {card} for 2 luck stones.", player=self.player, card=player.drawn[0]))
            player.stones -= REJECTION_STONES
            player.removed += player.drawn
            player.drawn = [player.planets.pop(0)]

    @step
    def settle(self, game: Firestorm) -> None:
        drawn = game.players[self.player].drawn
        if drawn:
            planet = zones.put_into_play(game, self.player, drawn.pop())
            game.log(_("{player} settles {planet}.", player=self.player, planet=game.label(planet)))

    @step
    def draw_resources(self, game: Firestorm) -> None:
        counts = (2, 1) if len(game.players[self.player].resources) > 1 else (1,)
        options = [
            Option(f"draw{count}", count, _n("Draw {count} card", "Draw {count} cards", count)) for count in counts
        ]
        question = Choose(
            seat=self.player,
            topic=Topic.DRAW,
            prompt=_("Draw how many cards?"),
            rule=Rule.TURN,
            options=options,
            suggestion={options[0].id: 1},
        )
        draw(game, self.player, self.pick(question))

    def _may_reject(self, game: Firestorm) -> bool:
        player = game.players[self.player]
        return player.stones >= REJECTION_STONES and bool(player.planets)


class Step(StrEnum):
    ATTACK = auto()
    CONCEDE = auto()


class MainPhase(Procedure):
    """Partners who share it act in turns, and it ends once both are ready."""

    ready: list[Seat] = Field(default_factory=list)
    acting: Seat | None = None
    attacker: Seat | None = None
    """Whoever has announced an attack."""
    has_fought: bool = False
    undeclared: list[Seat] = Field(default_factory=list)
    """Those who have chosen not to declare their last turn."""
    chosen: Private[dict[Seat, str]] = Field(default_factory=dict)
    """The permanent that a player is about to play."""
    serial: int = 0
    """The game's, before the others had their chance. It shows whether they took it."""

    @step
    def declare_last_turn(self, game: Firestorm) -> None:
        seats = [seat for seat in game.active if game.points_of(seat) >= POINTS_TO_WIN and seat not in self.undeclared]
        if not seats or any(game.players[seat].has_declared for seat in seats):
            return

        question = Choose(
            seat=seats[0],
            topic=Topic.LAST_TURN,
            prompt=_("Declare your last turn?"),
            rule=Rule.WINNING,
            options=yes(_("Declare it")),
            decline=_("Not yet"),
            suggestion=YES,
        )
        if self.ask(question):
            game.players[seats[0]].has_declared = True
            game.log(
                _("**{player} declares the last turn**, and wins by keeping 6 points until the next.", player=seats[0])
            )
        else:
            self.undeclared.append(seats[0])

    @step
    def act(self, game: Firestorm) -> Next:
        waiting = [seat for seat in game.active if seat not in self.ready]
        seat = self.acting if self.acting in waiting else next(iter(waiting), None)
        if seat is None:
            self.serial = game.serial
            self.go_to(self.move_on)
            occasion = priority.Occasion.BEFORE_ATTACK if self.attacker else priority.Occasion.BEFORE_END
            return priority.Priority(occasion=occasion, floor=game.serial)

        choice = self.pick_or_decline(self._question(game, seat))
        self.acting = seat
        self.go_to(self.declare_last_turn)
        if choice is None or choice is Step.ATTACK:
            self.ready = [seat] if choice else [*self.ready, seat]
            self.attacker = seat if choice else self.attacker
            return None

        self.ready = [each for each in self.ready if each == self.attacker]
        if isinstance(choice, Step):
            lose(game, seat, _("{player} concedes.", player=seat))
            return None

        if isinstance(choice, game_effects.GameEffect):
            return choice.begin(game, seat)

        if choice.ability is not None:
            return [playing.PlayCard.of(choice), priority.Priority(occasion=priority.Occasion.STACK, floor=game.serial)]

        self.chosen, self.serial = {seat: choice.card}, game.serial
        self.go_to(self.play_permanent)
        return priority.Priority(occasion=priority.Occasion.BEFORE_CARD, floor=game.serial)

    @step
    def play_permanent(self, game: Firestorm) -> Next:
        """4.3: if an effect has come first, the player chooses again."""
        chosen, self.chosen = self.chosen, {}
        self.go_to(self.declare_last_turn)
        if game.serial != self.serial:
            return None

        return [
            playing.PlayCard.of(move)
            for seat, card in chosen.items()
            for move in permanents_for(game, seat)
            if move.card == card
        ]

    @step
    def move_on(self, game: Firestorm) -> Next:
        """4.1.1: an announcement binds nobody once somebody has answered it."""
        attacker, self.attacker, self.ready = self.attacker, None, []
        if game.serial == self.serial and attacker is None:
            return None

        self.go_to(self.declare_last_turn)
        if game.serial != self.serial or attacker not in game.active or not self._can_attack(game, attacker):
            return None

        self.has_fought = True
        return Attack(player=attacker)

    def _can_attack(self, game: Firestorm, seat: Seat) -> bool:
        return not self.has_fought and bool(able_attackers(game, seat) and open_planets(game, seat))

    def _question(self, game: Firestorm, seat: Seat) -> "Choose[Move | Step | game_effects.GameEffect]":
        moves = [*([] if self.has_fought else permanents_for(game, seat)), *effects_for(game, seat)]
        options: list[Option[Move | Step | game_effects.GameEffect]] = [option_for(game, move) for move in moves]
        if self.attacker is None and self._can_attack(game, seat):
            options.append(Option(Step.ATTACK.value, Step.ATTACK, _("Attack")))

        options += [each.option for each in game_effects.open_to(game, seat, None)]
        if Concession.given_by(game, seat):
            options.append(Option(Step.CONCEDE.value, Step.CONCEDE, _("Concede")))

        return Choose(
            seat=seat,
            topic=Topic.MAIN,
            prompt=_("After the combat: effects only") if self.has_fought else _("Main phase"),
            rule=Rule.TURN,
            options=options,
            decline=_("Ready for the attack") if self.attacker else _("End the turn"),
            secret=True,
        )


class KeepHandLimit(Procedure):
    player: Seat

    @step
    def discard(self, game: Firestorm) -> None:
        excess = len(game.players[self.player].hand) - HAND_LIMIT
        if excess > 0:
            playing.discard(
                game, self.player, self.ask(playing.discarding(game, self.player, excess, Topic.HAND_LIMIT))
            )
