"""Declaring war (52), weariness (114) and peace."""

from collections.abc import Iterable, Sequence

from data.okima.numbers import NUMBERS
from data.okima.vocabulary import Resource
from engine.core.question import Seat
from engine.core.text import Text, _
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed
from engine.okima.rules.characters import has_character
from engine.okima.rules.losses import cede, destroy
from engine.okima.rules.relations import allies, are_hostile, partners
from engine.okima.rules.treaties import UNMET
from engine.okima.state.politics import Aim, Camp, Pact, Proposal, Truce, War, WarGoal
from engine.okima.state.table import Okima
from engine.okima.topics import Topic

NO_WAR = _("You lead no such war.")


def may_attack(game: Okima, seat: Seat, other: Seat) -> bool:
    in_truce = any({seat, other} == {*truce.parties} and truce.until >= game.round for truce in game.truces)
    return not in_truce and other not in allies(game, seat) and not are_hostile(game, seat, other)


def buy_off(bid: int) -> int:
    """
    >>> buy_off(6), buy_off(1)
    (9, 2)
    """
    return -(-bid * NUMBERS.buy_off_percent // 100)


def goals_in_words(goals: Sequence[WarGoal]) -> list[str] | Text:
    return [goal.id for goal in goals] or _("nothing")


@action
def declare_war(deed: Deed) -> Steps:
    """Each ground allows one goal, and so does each level of sanctions. Without any, a bid allows all."""
    game, seat = deed.game, deed.seat
    deed.take_action()
    pending = [proposal.partner for proposal in game.proposals if proposal.proposer == seat and proposal.bid]
    rivals = (other for other in game.others(seat) if other in deed.empire.met and other not in pending)
    target = deed.whom((other for other in rivals if may_attack(game, seat, other)), lack=UNMET)

    grounds = [each for each in game.grounds if (each.holder, each.against) == (seat, target)]
    most = max(bool(grounds), game.empires[target].sanctions)
    bid = 0 if most else deed.number(Topic.AMOUNT, _("Your bid"), 1, deed.means(Resource.CULTURE))
    deed.charge({Resource.CULTURE: bid})

    goals = [*(WarGoal(Aim.CONQUEST, colony.at) for colony in game.colonies_of(target)), WarGoal(Aim.TRIBUTE)]
    by_id = {goal.id: goal for goal in (*goals, *([WarGoal(Aim.PURGE)] if bid else []))}
    named = deed.share(Topic.WHAT, _("For which goals?"), dict.fromkeys(by_id, 1), most=most or None)
    chosen = (*(by_id[id_] for id_ in named), *([WarGoal(Aim.PURGE)] if any(each.purge for each in grounds) else []))
    if bid:
        yield _("Threaten {player} with war, for {goals}", player=target, goals=goals_in_words(chosen))

        game.proposals.append(Proposal(seat, target, goals=chosen, bid=bid))
    else:
        yield _("Declare war on {player}, for {goals}", player=target, goals=goals_in_words(chosen))

        begin_war(game, seat, target, chosen)


def begin_war(game: Okima, attacker: Seat, defender: Seat, goals: tuple[WarGoal, ...]) -> None:
    """War on one ally is war on both (49). It ends the treaties between the two sides."""
    attackers = [attacker, *partners(game, attacker, Pact.FEDERATION)]
    defenders = [defender, *(ally for ally in allies(game, defender) if ally not in attackers)]
    game.wars.append(War(attackers=Camp(attackers), defenders=Camp(defenders), goals=goals))
    game.treaties = [treaty for treaty in game.treaties if not are_hostile(game, *treaty.parties)]
    game.log(_("⚔ War: {player} against {other}.", player=attackers, other=defenders))


def led_wars(game: Okima, seat: Seat) -> dict[Seat, War]:
    """By the leader of the other side."""
    return {
        war.enemies_of(seat)[0]: war for war in game.wars if seat in (war.attackers.seats[0], war.defenders.seats[0])
    }


@action
def offer_peace(deed: Deed) -> Steps:
    deed.take_action()
    wars = led_wars(deed.game, deed.seat)
    enemy = deed.whom(wars, lack=NO_WAR)
    by_id = {goal.id: goal for goal in wars[enemy].goals}
    goals = tuple(by_id[id_] for id_ in deed.switches(_("Which goals are conceded?"), by_id))
    yield _("Offer {player} peace, with {goals} conceded", player=enemy, goals=goals_in_words(goals))

    deed.game.proposals.append(Proposal(deed.seat, enemy, goals=goals))


def is_won(game: Okima, war: War) -> bool:
    named = [goal.colony for goal in war.goals if goal.colony]
    return bool(named) and all(game.owner_of(at) in war.attackers.seats for at in named)


@action
def claim_victory(deed: Deed) -> Steps:
    game = deed.game
    deed.take_action()
    wars = {
        enemy: war
        for enemy, war in led_wars(game, deed.seat).items()
        if deed.seat in war.attackers.seats and is_won(game, war)
    }
    enemy = deed.whom(wars, lack=NO_WAR)
    yield _("Claim victory over {player}", player=enemy)

    make_peace(game, wars[enemy], wars[enemy].goals)


@action
def surrender(deed: Deed) -> Steps:
    """A defender never concedes an uncaptured home."""
    game = deed.game
    deed.take_action()
    wars = led_wars(game, deed.seat)
    war = deed.pick(Topic.WHAT, _("To whom?"), wars, lack=NO_WAR)
    yield _("Surrender to {player}", player=war.enemies_of(deed.seat)[0])

    if deed.seat in war.attackers.seats:
        make_peace(game, war, (), returns_all=True)
    else:
        make_peace(game, war, (goal for goal in war.goals if goal.colony != deed.empire.home))


def make_peace(game: Okima, war: War, conceded: Iterable[WarGoal], *, returns_all: bool = False) -> None:
    """A defender keeps what they captured, and an attacker only captures that were named as goals."""
    attacker, defender = war.attackers.seats[0], war.defenders.seats[0]
    conceded, named = list(conceded), [goal.colony for goal in war.goals]
    game.wars.remove(war)
    until = game.round + NUMBERS.truce_rounds
    game.truces += [Truce((one, other), until) for one in war.attackers.seats for other in war.defenders.seats]
    game.log(_("☮ Peace between {player} and {other}.", player=war.attackers.seats, other=war.defenders.seats))

    for capture in war.captures:
        is_kept = not returns_all and capture.colony in named
        if not is_kept and game.owner_of(capture.colony) in war.attackers.seats and capture.loser in game.seats:
            cede(game, game.colonies[capture.colony], capture.loser)

    for goal in conceded:
        _concede(game, goal, attacker, defender)


def _concede(game: Okima, goal: WarGoal, attacker: Seat, defender: Seat) -> None:
    loser = game.empires[defender]
    if goal.colony and game.owner_of(goal.colony) == defender:
        cede(game, game.colonies[goal.colony], attacker)
    elif goal.aim is Aim.TRIBUTE:
        tribute = loser.lose(Resource.MONEY, loser.holds(Resource.MONEY) // 2)
        game.empires[attacker].gain({Resource.MONEY: tribute})
        for seat in (attacker, defender):
            game.tell(seat, _("The tribute is {count} money.", count=tribute))
    elif goal.aim is Aim.PURGE:
        for ship in [ship for ship in loser.civil if has_character(game, ship)]:
            destroy(game, ship)


def grow_weary(game: Okima) -> None:
    """Each side's die gains a pip. One that would pass 6 ends the war by exhaustion."""
    for war in list(game.wars):
        attackers_tire, defenders_tire = (
            camp.weariness >= NUMBERS.most_weariness for camp in (war.attackers, war.defenders)
        )
        if attackers_tire or defenders_tire:
            conceded = [goal for goal in war.goals if not goal.colony and not attackers_tire]
            make_peace(game, war, conceded, returns_all=not defenders_tire)
        else:
            war.attackers.weariness += 1
            war.defenders.weariness += 1
