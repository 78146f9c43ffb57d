"""The questions of a piece's turn, in a battle that is played by hand. Each suggests what the plan would do."""

from engine.core.procedure import Procedure
from engine.core.question import Choose, Option
from engine.core.text import Text, Verbatim, _
from engine.hexes import Position
from engine.okima.combat.battle import Arena, Piece
from engine.okima.combat.grid import Stand, name_of
from engine.okima.combat.tactics import Attack, Captain, Decision, may_leave
from engine.okima.topics import Rule, Topic

LEAVE, BY_PLAN = "leave_the_battle", "follow_the_plan"
FACINGS = ("facing_up", "facing_right", "facing_down", "facing_left")


def named(piece: Piece) -> Text:
    return _("{unit} on {square}", unit=piece.build.design, square=Verbatim(name_of(piece.at)))


def decide_by_hand(asker: Procedure, arena: Arena, piece: Piece, system: Position) -> Decision | None:
    """None leaves the rest of the battle to the plans."""
    captain = Captain(arena, piece)
    planned = captain.decide()

    def ask(topic: Topic, prompt: Text, options: list[Option[str]], suggested: str) -> str:
        question = Choose(
            seat=piece.owner,
            topic=topic,
            about=(str(arena.battle.round), str(piece.number)),
            prompt=_("{action}: {prompt}", action=named(piece), prompt=prompt),
            occasion=_("The battle in {system}", system=system),
            rule=Rule.SPACE_BATTLES,
            options=options,
            suggestion={suggested: 1},
        )
        return asker.pick(question)

    squares = {name_of(square): square for square, _facing in sorted(captain.stands)}
    ways = [*squares, *([LEAVE] if may_leave(arena, piece) else []), BY_PLAN]
    suggested = name_of(planned.stand[0]) if planned.stand else LEAVE
    way = ask(Topic.MANOEUVRE, _("To where?"), [Option(each, each) for each in ways], suggested)
    if way == BY_PLAN:
        return None

    stand: Stand | None = None
    if way != LEAVE:
        facings = [FACINGS[facing] for square, facing in sorted(captain.stands) if square == squares[way]]
        best = max(facings, key=lambda each: captain.worth((squares[way], FACINGS.index(each))))
        usual = FACINGS[planned.stand[1]] if planned.stand and way == suggested else best
        facing = ask(Topic.FACING, _("Facing which way?"), [Option(each, each) for each in facings], usual)
        stand = squares[way], FACINGS.index(facing)

    attacks = _attacks(captain, stand)
    options = [
        Option(
            id_,
            id_,
            _("{action}: {prompt}", action=str(each.attack), prompt=named(each.target)) if each.target else None,
        )
        for id_, each in attacks.items()
    ]
    usual = next((id_ for id_, each in attacks.items() if each.attack is planned.attack), next(iter(attacks)))
    return attacks[ask(Topic.ATTACK, _("What does it do?"), options, usual)]


def _attacks(captain: Captain, stand: Stand | None) -> dict[str, Decision]:
    """A weapon that cannot reach the target which is named takes the best that it can."""
    piece, decisions = captain.piece, []
    enemies = sorted(captain.gunner.enemies, key=lambda enemy: enemy not in captain.favourites)
    for attack, origin in ((Attack.FIRE, stand), (Attack.FIRE_FIRST, (piece.at, piece.facing))):
        for enemy in enemies if origin else ():
            aiming = Captain(captain.arena, piece, enemy)
            if origin and any(aiming.order(weapon, origin)[0][0] for weapon in aiming.weapons):
                decisions.append(Decision(stand, attack, enemy))

    for ability in captain.abilities(stand[0]) if stand else ():
        targets = captain.boardable(stand[0]) if stand and ability is Attack.BOARD else [None]
        decisions += [Decision(stand, ability, target) for target in targets]

    decisions.append(Decision(stand, Attack.NONE))
    return {f"{each.attack}/{name_of(each.target.at)}" if each.target else each.attack: each for each in decisions}
