"""The four colours' abilities (4.1.8). The attacker declares, then the defender, and then all roll."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pydantic import Field

from data.firestorm.words import Keyword
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Option, Seat
from engine.core.text import Text, _
from engine.core.visibility import Public
from engine.firestorm.pieces import Thing
from engine.firestorm.rules import damage, zones
from engine.firestorm.rules.asking import Combine, all_of, each_once, options_for
from engine.firestorm.rules.dealing import is_outgunned
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.terms import KEYWORDS
from engine.firestorm.topics import Rule, Topic

SPECIALS = (Keyword.DECOY, Keyword.SABOTAGE, Keyword.EMP, Keyword.KAMIKAZE)
LEAST_FACE = 3


class Attempt(NamedTuple):
    ship: Thing
    keyword: Keyword
    target: Thing


class Specials(Procedure):
    attempts: Public[list[tuple[Thing, Keyword, Thing]]] = Field(default_factory=list)
    successes: Public[list[tuple[Thing, Keyword, Thing]]] = Field(default_factory=list)
    wrecked: list[Thing] = Field(default_factory=list)
    """The attachments that sabotage has chosen. A ship stands for one of its counters."""

    @step
    def attacker_declares(self, game: Firestorm) -> None:
        assert game.combat
        self._declare(game, game.combat.attacker, game.combat.attackers)

    @step
    def defender_declares(self, game: Firestorm) -> None:
        assert game.combat
        self._declare(game, game.combat.defender, game.combat.defenders)

    @step
    def roll(self, game: Firestorm) -> None:
        for ship, keyword, target in self.attempts:
            face = game.roll("special", ship)
            outcome = _("It works.") if face >= LEAST_FACE else _("It fails.")
            name = game.label(ship)
            game.log(
                _(
                    "{ship} rolls a {face} for {ability}. {outcome}",
                    ship=name,
                    face=face,
                    ability=KEYWORDS[keyword],
                    outcome=outcome,
                )
            )
            if face >= LEAST_FACE:
                self.successes.append((ship, keyword, target))

    @step
    def choose_wrecks(self, game: Firestorm) -> None:
        sabotages = [each for each in self.successes if each[1] is Keyword.SABOTAGE]
        if not sabotages:
            return

        ship, _keyword, target = sabotages[0]
        options = options_for(game, sorted(game.attached_to(target), key=lambda piece: -piece.cost))
        options += [Option("counter", target, _("+1/+1 counter"))] * bool(game.pieces[target].boosts)
        self.wrecked += self.ask(
            Choose(
                seat=game.pieces[ship].owner,
                topic=Topic.SABOTAGE,
                prompt=_("What do you destroy on {ship}?", ship=game.label(target)),
                rule=Rule.SPECIALS,
                options=options,
            )
        )
        self.successes.remove(sabotages[0])
        self.go_to(self.choose_wrecks)

    @step
    def take_effect(self, game: Firestorm) -> Next:
        assert game.combat
        values, hits = Values(game), Counter[Thing]()
        decoyed = [ship for ship, keyword, _target in self.successes if keyword is Keyword.DECOY]
        for ship, keyword, target in self.successes:
            if keyword is Keyword.KAMIKAZE and target not in decoyed:
                hits[target] += max(0, values.attack(game.pieces[ship]) + values.defence(game.pieces[ship]))

        game.combat.jammed += [target for _ship, keyword, target in self.successes if keyword is Keyword.EMP]
        for piece in game.present(decoyed):
            zones.leave_combat(game, piece)

        doomed = [ship for ship, keyword, _target in self.attempts if keyword is Keyword.KAMIKAZE]
        for piece in game.present(self.wrecked):
            if piece.host:
                doomed.append(piece.id)
            else:
                piece.boosts = max(0, piece.boosts - 1)
                game.log(_("+1/+1 counters on {thing}: {number}.", thing=game.label(piece), number=piece.boosts))

        return damage.Damage(hits=dict(hits), doomed=doomed) if hits or doomed else None

    def _declare(self, game: Firestorm, seat: Seat, ships: list[Thing]) -> None:
        values = Values(game)
        possible = {"/".join(attempt): attempt for attempt in _possible(game, values, ships)}
        wise = {attempt.ship: name for name, attempt in reversed(possible.items()) if _is_wise(game, values, attempt)}
        chosen = self.ask(
            Combine(
                seat=seat,
                topic=Topic.SPECIALS,
                prompt=_("Use colour abilities? Each works on a 3 or more"),
                rule=Rule.SPECIALS,
                options=[Option(name, attempt, _label(game, attempt)) for name, attempt in possible.items()],
                most=len(possible),
                decline=_("Use none"),
                suggestion=all_of(wise.values()),
                clash=each_once(game),
            )
        )
        for attempt in sorted(chosen):
            self.attempts.append((attempt.ship, attempt.keyword, attempt.target))
            game.log(_("{line}.", line=_label(game, attempt)))


def _label(game: Firestorm, attempt: Attempt) -> Text:
    line = _("{label}: {meaning}", label=game.label(attempt.ship), meaning=KEYWORDS[attempt.keyword])
    return (
        line if attempt.keyword is Keyword.DECOY else _("{one} → {other}", one=line, other=game.label(attempt.target))
    )


def _possible(game: Firestorm, values: Values, ships: list[Thing]) -> Iterator[Attempt]:
    assert game.combat
    for ship in game.present(ships):
        foes = game.combat.foes_of(ship.id)
        if foes and not ship.is_tapped and game.face(ship).size == 1:
            for keyword in (each for each in SPECIALS if each in values.keywords(ship)):
                targets = [ship.id] if keyword is Keyword.DECOY else foes
                yield from (Attempt(ship.id, keyword, target) for target in targets)


def _is_wise(game: Firestorm, values: Values, attempt: Attempt) -> bool:
    """Fleeing and ramming are for a ship that is likely to be lost, and the others need something to hit."""
    ship, target = game.pieces[attempt.ship], game.pieces[attempt.target]
    if attempt.keyword in (Keyword.SABOTAGE, Keyword.EMP):
        return bool(target.boosts or game.attached_to(target.id))

    if attempt.keyword is Keyword.DECOY:
        return is_outgunned(game, values, ship)

    blow = values.attack(ship) + values.defence(ship)
    return is_outgunned(game, values, ship) and values.firepower(ship) < values.lethal(target) <= blow
