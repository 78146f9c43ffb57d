"""A computer player's politics."""

from data.cards import CardId
from data.okima.catalogue import ACTIONS, ADVISERS, FIXED_SHIPS, GOVERNMENTS, HULL_OF, MARKET, POLICIES
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import GOODS, Perk, Resource, ShipClass
from engine.core.question import Seat
from engine.hexes import CENTRE, distance
from engine.okima.computer.appraisal import besiegers, guess, might
from engine.okima.computer.drafter import Drafter
from engine.okima.computer.economy import LAST_ROUND_TO_INVEST, free_planets, room_to_grow
from engine.okima.computer.navy import wanted_might
from engine.okima.lists.actions import Rule, id_of
from engine.okima.rules import advisers, black_market, cabinet, government, laws, treaties, war
from engine.okima.rules.characters import has_character
from engine.okima.rules.exploration import findings
from engine.okima.rules.galaxy import controller
from engine.okima.rules.income import income
from engine.okima.rules.relations import allies, camps_of, weariness
from engine.okima.rules.scoring import HIGHEST_ADVISER_LEVEL, points
from engine.okima.state.politics import Aim, Motion, Pact, WarGoal

OPERATIONS = [action.id for action in ACTIONS.values() if action.by]
UNDERWORLD = [action.id for action in ACTIONS.values() if len(action.uses) > 1]
MERCENARY = next(ship.id for ship in FIXED_SHIPS.values() if ship.price and HULL_OF[ship.id].size is ShipClass.MAIN)


def _spare(drafter: Drafter, resource: Resource) -> int:
    """What it can spend without going bankrupt."""
    return drafter.has(resource) + min(0, income(drafter.game, drafter.seat)[resource])


def saves_for_its_adviser(drafter: Drafter) -> bool:
    return 0 < len(drafter.empire.adviser) < HIGHEST_ADVISER_LEVEL


def _with_an_action(drafter: Drafter, rule: Rule, price: int, **wishes: str) -> bool:
    """If it has no action left, it buys one."""
    kinds = (*ACTIONS[id_of(rule)].uses, Perk.FREE_ACTION)
    if not any(drafter.empire.actions.get(kind) for kind in kinds):
        convertible = [kind for kind, count in drafter.empire.actions.items() if count]
        if drafter.has(Resource.CULTURE) >= price + 3:
            drafter.do(cabinet.commission, which=convertible[0] if convertible else cabinet.NEW_ACTION)

    return drafter.do(rule, grant=None, **wishes)


def govern(drafter: Drafter) -> None:
    empire, temperament = drafter.empire, drafter.temperament
    current = GOVERNMENTS[empire.government] if empire.government else None
    earned = income(drafter.game, drafter.seat)[Resource.CULTURE]
    if current is None or (len(empire.goals) >= 2 and current.level == 1):
        level = 1 if current is None else 2
        open_to = [
            each for each in GOVERNMENTS.values() if each.level == level and set(each.needs) <= set(empire.technologies)
        ]
        usual = [each for each in open_to if not each.special][temperament.is_fighter :][:1]
        special = [each for each in open_to if each.special and temperament.government < 4][
            temperament.government % 2 :
        ][:1]
        any(
            _with_an_action(drafter, government.change_government, each.price, what=each.id)
            for each in (*special, *usual)
        )

    if saves_for_its_adviser(drafter):
        _with_an_action(drafter, advisers.promote_adviser, NUMBERS.adviser_level_prices[len(empire.adviser) - 1])

    for policy in POLICIES.values():
        pays_culture = any(Resource.CULTURE in each.amounts for each in policy.income)
        is_open = policy.government == empire.government and policy.id not in empire.policies
        pays_off = (
            earned > (3 if empire.adviser else 5) or pays_culture
        ) and drafter.game.round <= LAST_ROUND_TO_INVEST
        if is_open and pays_off and _with_an_action(drafter, government.adopt_policy, policy.price, what=policy.id):
            earned -= NUMBERS.policy_upkeep

    if not empire.adviser and set(ACTIONS[id_of(advisers.recruit_adviser)].needs) <= set(empire.technologies):
        if not empire.adviser_hand and not drafter.game.advisers_on_display:
            drafter.do(advisers.draw_advisers)
        elif earned > 2:
            _with_an_action(drafter, advisers.recruit_adviser, max(each.price for each in ADVISERS.values()))

    if earned < 0 and empire.policies:
        drafter.do(government.give_up, what=[*empire.policies][-1])


def _rival(drafter: Drafter) -> Seat | None:
    """Whoever holds the core, or else, for an invader with an army, the nearest neighbour."""
    game, seat, empire = drafter.game, drafter.seat, drafter.empire
    own = might(game, empire.warships)
    holders = [other for other in game.fleets.get(CENTRE, ()) if other in game.others(seat)]
    if holders and controller(game, CENTRE) != seat and own > 1.2 * guess(game, holders[0], CENTRE):
        return holders[0]

    foreign = [
        colony for colony in game.colonies.values() if colony.owner in game.others(seat) and colony.owner in empire.met
    ]
    if len(empire.troops) >= 3 and own > 6 and foreign:
        return min(foreign, key=lambda colony: distance(colony.at, empire.troops[0].at) + colony.level).owner

    return None


def wage_war(drafter: Drafter) -> None:
    game, seat = drafter.game, drafter.seat
    for enemy, fought in war.led_wars(game, seat).items():
        is_attacker = seat in fought.attackers.seats
        if is_attacker and war.is_won(game, fought):
            _with_an_action(drafter, war.claim_victory, 0, whom=enemy)
        elif weariness(game, seat) >= 3 and not (is_attacker and fought.captures):
            is_beaten = is_attacker and not drafter.empire.warships
            drafter.do(war.surrender, what=enemy) if is_beaten else drafter.do(war.offer_peace, whom=enemy)

    rival = None if camps_of(game, seat) or not drafter.temperament.is_fighter else _rival(drafter)
    is_rich = _spare(drafter, Resource.CULTURE) > 3 and not saves_for_its_adviser(drafter)
    if rival in allies(game, seat):
        drafter.do(treaties.cancel_treaty)
    elif rival and (is_rich or any((each.holder, each.against) == (seat, rival) for each in game.grounds)):
        near = sorted(game.colonies_of(rival), key=lambda colony: distance(colony.at, CENTRE) + colony.level)
        goals = [WarGoal(Aim.CONQUEST, colony.at).id for colony in near[: 2 * bool(drafter.empire.troops)]] or [
            Aim.TRIBUTE
        ]
        bid = max(1, min(12, _spare(drafter, Resource.CULTURE)))
        any(drafter.do(war.declare_war, whom=rival, amount=bid, what=each) for each in (goals, goals[:1]))


def hire(drafter: Drafter) -> None:
    """Mercenaries, when it is short of ships. For a fight at home the Kosme will do."""
    game = drafter.game
    missing = wanted_might(drafter) - might(game, drafter.empire.warships)
    count = min(3, round(missing / 2.7), _spare(drafter, Resource.MONEY) // (FIXED_SHIPS[MERCENARY].price // 2))
    if count > 0 and income(game, drafter.seat)[Resource.MONEY] >= 2 * count:
        drafter.do(treaties.hire_mercenaries, units={MERCENARY: count})

    is_needed = missing > 0 and any(distance(at, drafter.empire.home) < 2 for at in besiegers(game, drafter.seat))
    if is_needed and _spare(drafter, Resource.CULTURE) > 8 and not saves_for_its_adviser(drafter):
        drafter.do(cabinet.kosme_protection)


def operate(drafter: Drafter) -> None:
    """Its characters each try something, if it has the culture to spare."""
    game, empire = drafter.game, drafter.empire
    if not any(has_character(game, ship) for ship in empire.ships):
        return

    if drafter.chance(0.5):
        drafter.do(cabinet.send_delegation)

    for action in sorted(drafter.lots.sample(OPERATIONS, len(OPERATIONS)), key=lambda each: -ACTIONS[each].network):
        is_cheap = not ACTIONS[action].illegal and not ACTIONS[action].price
        is_thrifty = saves_for_its_adviser(drafter) and not is_cheap and drafter.chance(0.7)
        if _spare(drafter, Resource.CULTURE) > 1 and not is_thrifty:
            drafter.do(action)


def legislate(drafter: Drafter) -> None:
    game, seat, empire = drafter.game, drafter.seat, drafter.empire
    leader = max(game.seats, key=lambda each: points(game, each))
    wishes: list[str] = [f"{Motion.SOVEREIGN}/{seat}", *empire.bills]
    wishes += [f"{Motion.REPEAL}/{seat}"] if empire.sanctions else []
    wishes += [f"{Motion.SANCTION}/{leader}"] if points(game, leader) > points(game, seat) + 3 else []
    if not any(drafter.do(laws.propose_law, what=wish) for wish in wishes):
        drafter.do(laws.draft_law)


def use_spare_actions(drafter: Drafter) -> None:
    if _spare(drafter, Resource.CULTURE) > 6 and not saves_for_its_adviser(drafter) and drafter.chance(0.6):
        pacts = [Pact.FEDERATION, *drafter.lots.sample([*Pact], 2)]
        any(drafter.do(treaties.propose_treaty, what=pact) for pact in pacts)

    if drafter.has(Resource.MONEY) > 8 and drafter.chance(0.25):
        any(drafter.do(action) for action in drafter.lots.sample(UNDERWORLD, 3))

    if drafter.chance(0.6):
        legislate(drafter)

    while drafter.do(cabinet.sell_action):
        pass


def trade(drafter: Drafter) -> None:
    game, empire = drafter.game, drafter.empire
    is_early = game.round < LAST_ROUND_TO_INVEST
    if room_to_grow(drafter) > 0 and not free_planets(drafter) and is_early:
        drafter.do(cabinet.expedition)

    if (spare := findings(empire) - (2 if game.round < 6 and not game.requests_met[2:] else 0)) > 0:
        drafter.do(cabinet.analyse_findings, what=spare)

    if game.round < 6 and not empire.aid and _spare(drafter, Resource.CULTURE) > 10:
        drafter.do(cabinet.development_aid)

    if drafter.has(Resource.MONEY) > 20 and is_early:
        drafter.do(cabinet.trade_investment if drafter.chance(0.3) else cabinet.import_parts)

    wanted: list[CardId] = [
        card for card in game.market if MARKET[card].gain or MARKET[card].unit or drafter.chance(0.3)
    ]
    if wanted and _spare(drafter, Resource.MONEY) > 5:
        drafter.do(
            black_market.bid, what=drafter.lots.choice(wanted), amount=NUMBERS.lowest_bid + drafter.lots.randrange(3)
        )


def play_cards(drafter: Drafter) -> None:
    while drafter.do(black_market.play_card):
        pass


def make_gifts(drafter: Drafter) -> None:
    """Early on, only out of plenty."""
    reserve = 0 if drafter.game.round > LAST_ROUND_TO_INVEST - 1 else 20
    while sum(map(drafter.has, GOODS)) >= NUMBERS.gift_price + reserve and drafter.do(cabinet.council_gift):
        pass
