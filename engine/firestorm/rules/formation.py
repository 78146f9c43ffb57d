"""The combat hand: attachments, cargo and groups, laid out face down (2.4.4, 4.1.2, 4.1.3)."""

from collections import Counter
from typing import TypeAlias

from data.cards import CardId
from data.firestorm.words import CardType, Deed
from engine.core.procedure import Next, Procedure, step
from engine.core.question import Choose, Seat
from engine.core.text import Text, _
from engine.core.visibility import FACE_DOWN
from engine.firestorm.pieces import Combat, Group, Piece, Thing
from engine.firestorm.rules import damage, zones
from engine.firestorm.rules.asking import Combine, each_once, options_for, pairs_of
from engine.firestorm.rules.swapping import Outfit, orphans, refit, shifting
from engine.firestorm.rules.values import Values
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Rule, Topic

Loading: TypeAlias = tuple[Thing, Thing]

LAYING_OUT = _("The attack is being laid out")


class Formation(Procedure):
    """All is asked in one step, so nothing of it shows before the ships lie there."""

    player: Seat

    @step
    def lay_out(self, game: Firestorm) -> Next:
        combat, values = game.combat, Values(game)
        assert combat
        ships = game.present(combat.attackers)
        hand = [ship for ship in ships if not values.forbids(ship, Deed.HIDE)]

        outfit = Outfit.of(game, hand).after(self.ask(shifting(game, self.player, hand, LAYING_OUT)))
        cargo = dict(list(self.ask(self._loading(game, values, hand, outfit))))
        groups = self._groups(game, [ship.id for ship in ships if ship.id not in cargo])
        hideable = [ship.id for ship in hand if ship.id not in cargo]
        face_up = self.ask(self._showing(game, hideable))

        game.reveal()
        left_over = [thing for thing, host in outfit.hosts.items() if host is None]
        for piece in game.present(left_over):
            piece.host = None

        carried = refit(game, hand, outfit)
        for ship, carrier in cargo.items():
            piece = game.pieces.pop(ship)
            piece.host, piece.type = carrier, CardType.SHIP_ATTACHMENT
            carried.append(piece)

        self._deploy(game, combat, groups, carried, [ship for ship in hideable if ship not in face_up])
        return damage.Destroy(doomed=[*left_over, *orphans(game)])

    def _loading(self, game: Firestorm, values: Values, hand: list[Piece], outfit: Outfit) -> Combine[Loading]:
        room = {ship.id: values.cargo(ship) for ship in hand if values.cargo(ship)}
        small = [ship.id for ship in hand if game.face(ship).size == 1]
        options = pairs_of(game, [(ship, carrier) for ship in small if outfit.is_bare(ship) for carrier in room])

        def clash(chosen: list[Loading]) -> Text | None:
            loads = Counter(carrier for _ship, carrier in chosen)
            full = next((carrier for carrier, load in loads.items() if load > room[carrier]), None)
            return _("{thing} has no room for so many.", thing=game.label(full)) if full else each_once(game)(chosen)

        return Combine(
            seat=self.player,
            topic=Topic.CARGO,
            prompt=_("Load ships as cargo?"),
            rule=Rule.COMBAT,
            options=options,
            most=len(options),
            decline=_("Load nothing"),
            secret=bool(room and small),
            occasion=LAYING_OUT,
            clash=clash,
        )

    def _groups(self, game: Firestorm, ships: list[Thing]) -> list[list[Thing]]:
        groups: list[list[Thing]] = []
        while len(ships) > 1:
            question = Choose(
                seat=self.player,
                topic=Topic.GROUP,
                about=(str(len(groups)),),
                prompt=_("Which ships fly as one group?"),
                rule=Rule.COMBAT,
                options=options_for(game, ships),
                least=2,
                most=len(ships),
                decline=_("The rest fly singly"),
                occasion=LAYING_OUT,
            )
            if not (group := list(self.ask(question))):
                break

            groups.append(group)
            ships = [ship for ship in ships if ship not in group]

        return [*groups, *([ship] for ship in ships)]

    def _showing(self, game: Firestorm, ships: list[Thing]) -> Choose[Thing]:
        return Choose(
            seat=self.player,
            topic=Topic.FACE_UP,
            prompt=_("Lay any ship face up?"),
            rule=Rule.COMBAT,
            options=options_for(game, ships),
            most=len(ships),
            decline=_("All face down"),
            incidental=True,
            occasion=LAYING_OUT,
        )

    def _deploy(
        self, game: Firestorm, combat: Combat, groups: list[list[Thing]], carried: list[Piece], hidden: list[Thing]
    ) -> None:
        """Groups and ships are mixed by lot, so that neither a place nor a number tells which ship is which."""
        order = game.shuffle("formation", [ship for group in groups for ship in group])
        groups = sorted((sorted(group, key=order.index) for group in groups), key=lambda group: order.index(group[0]))

        for group in groups:
            for place, ship in enumerate(group):
                load = [piece for piece in carried if piece.host == ship]
                if ship in hidden:
                    group[place] = self._hide(game, [game.pieces.pop(ship), *load])
                else:
                    zones.lay_out(game, load)

        combat.groups = [Group(ships=group) for group in groups]
        combat.attackers = [ship for group in groups for ship in group]
        for number, group in enumerate(groups, start=1):
            game.log(_("Group {number}: {ships}.", number=number, ships=game.labels(group)))

    def _hide(self, game: Firestorm, pieces: list[Piece]) -> Thing:
        thing = Thing(str(game.next_number()))
        game.face_down.setdefault(self.player, {})[thing] = pieces
        game.pieces[thing] = Piece(
            id=thing, owner=self.player, card=CardId(FACE_DOWN), type=CardType.SHIP, is_known=False, is_shown=False
        )
        return thing
