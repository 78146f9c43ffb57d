"""Governments and policies (16, 17), and the political actions that they give (11)."""

from data.cards import CardId
from data.okima.catalogue import GOVERNMENTS, POLICIES
from data.okima.numbers import NUMBERS
from data.okima.vocabulary import POLITICAL_ACTIONS, Perk, Resource
from engine.core.question import Seat
from engine.core.text import _
from engine.okima.lists.actions import Steps, action
from engine.okima.lists.deed import Deed, less
from engine.okima.rules.income import dismiss_adviser
from engine.okima.rules.perks import perk
from engine.okima.state.table import Okima
from engine.okima.topics import Topic

SWIFT_CHANGE = "swift_change"


def political_actions(game: Okima, seat: Seat) -> dict[Perk, int]:
    return {
        kind: perk(game, seat, kind) + NUMBERS.free_actions * (kind is Perk.FREE_ACTION) for kind in POLITICAL_ACTIONS
    }


@action
def change_government(deed: Deed) -> Steps:
    """A special government has one holder at most."""
    game, empire = deed.game, deed.empire
    is_swift = SWIFT_CHANGE not in empire.spent and perk(game, deed.seat, Perk.SWIFT_GOVERNMENT)
    if not is_swift:
        deed.take_action()

    held = [each for other in game.empires.values() for each in (other.government, other.next_government)]
    prices = {
        each.id: less({Resource.CULTURE: each.price}, perk(game, deed.seat, Perk.CHEAP_GOVERNMENTS))
        for each in GOVERNMENTS.values()
        if deed.allows(each) and each.id not in (held if each.special else (empire.government, empire.next_government))
    }
    government = deed.buy(Topic.WHAT, _("Which?"), prices)
    yield _("Change the government to {government}", government=government)

    game.note(*GOVERNMENTS[government].needs)
    empire.next_government = government
    if deed.way:
        install_government(game, deed.seat)
    elif is_swift:
        before = political_actions(game, deed.seat)
        install_government(game, deed.seat)
        empire.spent.append(SWIFT_CHANGE)
        for kind, count in political_actions(game, deed.seat).items():
            empire.actions[kind] = max(0, empire.actions.get(kind, 0) + count - before[kind])


def install_government(game: Okima, seat: Seat) -> None:
    """Policies marked (G) go on only under the successor."""
    empire = game.empires[seat]
    if government := empire.next_government:
        empire.government, empire.next_government = government, None
        lineage = (government, GOVERNMENTS[government].succeeds)
        for policy in [
            each for each in empire.policies if POLICIES[each].tied and POLICIES[each].government not in lineage
        ]:
            del empire.policies[policy]
            game.log(_("{policy} of {player} ends with the old government.", policy=policy, player=seat))


@action
def adopt_policy(deed: Deed) -> Steps:
    empire = deed.empire
    deed.require(empire.government, _("You have no government."))
    deed.take_action()
    limit = NUMBERS.policy_limit + perk(deed.game, deed.seat, Perk.POLICY_LIMIT)
    deed.require(len(empire.policies) < limit, _("You have as many policies as you may."))

    own = (
        each for each in POLICIES.values() if each.government == empire.government and each.id not in empire.policies
    )
    policy = deed.buy(Topic.WHAT, _("Which?"), {each.id: {Resource.CULTURE: each.price} for each in own})
    yield _("Adopt the policy {policy}", policy=policy)

    empire.policies[policy] = deed.game.round


@action
def refund_policy(deed: Deed) -> Steps:
    deed.require(deed.empire.policies, _("You have no policy."))
    policy = next(iter(deed.empire.policies))
    yield _("Have {policy} refunded", policy=policy)

    deed.empire.gain({Resource.CULTURE: POLICIES[policy].price})


@action
def give_up(deed: Deed) -> Steps:
    empire = deed.empire
    card: CardId = deed.one_of(Topic.WHAT, _("Which?"), [*empire.policies, *empire.adviser[:1]])
    yield _("Give up {card}", card=card)

    if card in empire.policies:
        del empire.policies[card]
    else:
        dismiss_adviser(deed.game, deed.seat)
