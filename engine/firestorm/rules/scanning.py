"""Scanners (4.1.4, 4.1.5). A ship scans once in a combat, and always succeeds."""

from data.firestorm.words import Keyword
from engine.core.procedure import Procedure, step
from engine.core.question import Seat
from engine.core.text import _
from engine.firestorm.pieces import Piece
from engine.firestorm.rules import verbs, zones
from engine.firestorm.rules.asking import Combine, all_of, each_once, pairs_of
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic

SCANNERS = {Keyword.SCANNER1, Keyword.SCANNER2}


class Scan(Procedure):
    player: Seat

    @step
    def scan(self, game: Firestorm) -> None:
        combat, values = game.combat, Values(game)
        assert combat
        is_attacker = self.player == combat.attacker
        own, foes = (combat.attackers, combat.defenders) if is_attacker else (combat.defenders, combat.attackers)
        ships = [ship for ship in game.present(own) if not ship.is_tapped and ship.id not in combat.scanners]
        targets = [foe for foe in game.present(foes) if foe.is_face_down or _hides_something(game, foe)]

        def keywords(ship: Piece) -> set[Keyword]:
            fitted = (
                keyword for each in _unshown_scanners(game, values, ship) for keyword in game.cards[each.card].keywords
            )
            return SCANNERS & {*values.keywords(ship), *fitted}

        able = {ship.id: keywords(ship) for ship in ships}
        pairs = [
            (ship, foe.id)
            for ship, scanners in able.items()
            for foe in targets
            if Keyword.SCANNER2 in scanners or (scanners and foe.is_face_down)
        ]
        spread: dict[str, str] = {}
        for ship, foe in pairs:
            if ship not in spread and foe not in spread.values():
                spread[ship] = foe

        chosen = self.ask(
            Combine(
                seat=self.player,
                topic=Topic.SCAN,
                prompt=_("Scan which ships?"),
                rule=Rule.COMBAT,
                options=pairs_of(game, pairs),
                most=len(pairs),
                decline=_("Do not scan"),
                suggestion=all_of(f"{ship}/{foe}" for ship, foe in spread.items()),
                secret=bool(targets) and any(_hides_something(game, ship) for ship in ships),
                clash=each_once(game),
            )
        )

        for ship, foe in sorted(chosen):
            scanner = game.pieces[ship]
            if able[ship] - values.keywords(scanner):
                zones.show(game, _unshown_scanners(game, values, scanner))

            combat.scanners.append(ship)
            game.log(_("{ship} scans {target}.", ship=game.label(ship), target=game.label(foe)))
            for found in game.present([foe]):
                ship_found = zones.turn_up(game, found)
                if Keyword.SCANNER2 in able[ship]:
                    verbs.look_at_attachments(game, self.player, ship_found)


def _hides_something(game: Firestorm, ship: Piece) -> bool:
    return any(not piece.is_known for piece in game.attached_to(ship.id))


def _unshown_scanners(game: Firestorm, values: Values, ship: Piece) -> list[Piece]:
    covered = (piece for piece in game.attached_to(ship.id) if not (piece.is_shown or piece.is_unused))
    return [
        piece for piece in covered if SCANNERS & {*game.cards[piece.card].keywords} and values.suits_its_host(piece)
    ]
