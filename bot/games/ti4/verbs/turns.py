"""The typed commands of a turn, and planning one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.games.ti4.typing import choices, deals, prompts, scoring, tactical
from bot.games.ti4.verbs.debts import word_promises
from bot.panels.desk import Shown
from bot.typing.typist import Typist
from bot.verbs import common
from bot.verbs.drafting import Prompt, completing, drafting
from bot.verbs.request import Reply, Request
from bot.verbs.verb import Completer, Field, OneOf, Verb, Words, YesNo, verb
from engine.core.question import Refusal
from engine.core.text import Text, _
from engine.ti4.state import Game

T = TypeVar("T")

VOTE, TURN, SECONDARY = "plan/vote", "plan/turn", "plan/follow"
WHY_NOT = {
    VOTE: _("You can plan a vote once an agenda is revealed, if you have votes and your turn to vote is yet to come."),
    TURN: _("You can plan a turn in the action phase, until you pass. If it is your turn now, `/turn` opens it."),
    SECONDARY: _("You can plan a secondary in the action phase, while another player has a strategy card to play."),
}


@verb(
    "plan",
    _("Put your next turn, a secondary or your vote together now. It is played when due"),
    OneOf(
        "what",
        _("Left out: the plan that you have begun, or else the next thing that you can plan"),
        {TURN: _("turn"), SECONDARY: _("secondary"), VOTE: _("vote")},
        optional=True,
    ),
)
async def plan(request: Request, what: str | None) -> Shown:
    async with request.at_the_desk() as desk:
        return await common.begin_plan(desk, [what] if what else list(WHY_NOT), WHY_NOT[what or TURN])


def _once_begun(command: Callable[..., T]) -> Callable[..., T]:
    def in_the_game(typist: Typist[Game], *fields: str) -> T:
        if not isinstance(typist.game, Game):
            raise Refusal(_("The game has not begun yet. `/turn` and `/answer` make your choices until then."))

        return command(typist, *fields)

    return in_the_game


def _typed(name: str, description: Text, command: Callable[..., None], *fields: Field) -> Verb:
    return Verb(name, description, drafting(_once_begun(command)), fields)


def _from(prompt: Callable[..., Prompt], *earlier_fields: str) -> Completer:
    return completing(_once_begun(prompt), *earlier_fields)


@verb(
    "trade",
    _("Make, accept, counter, decline or withdraw an offer"),
    Words(
        "deal",
        _("A player to make an offer to, or accept, counter, decline, withdraw"),
        _from(prompts.open_deals),
        optional=True,
    ),
    Words("give", _("For example: 2 comm, ceasefire"), _from(prompts.goods_to_give, "deal"), optional=True),
    Words("get", _("For example: 2 tg"), _from(prompts.goods_to_get, "deal"), optional=True),
    Words("promise", _("What you promise, in your own words. It becomes a debt if they accept"), optional=True),
    Words("their_promise", _("What they are to promise"), optional=True),
    YesNo("private", _("Whether the table learns of the offer only once it is accepted"), optional=True),
)
async def trade(
    request: Request, deal: str, give: str, get: str, promise: str, their_promise: str, private: bool | None
) -> Reply:
    if (promise or their_promise) and not deal:
        raise Refusal(_("Say in `deal` whom you make the offer to."))

    own, theirs = await word_promises(request, promise, their_promise)
    sides = (", ".join(filter(None, side)) for side in ((give, own), (get, theirs)))
    return await drafting(_once_begun(partial(deals.trade, private=bool(private))))(request, deal, *sides)


VERBS = [
    _typed(
        "activate",
        _("Begin a tactical action"),
        tactical.activate,
        Words(
            "system",
            _("A position such as 204, a planet there, or home"),
            _from(lambda typist: typist.reach(tactical.ACTIVATE)),
        ),
    ),
    _typed(
        "move",
        _("Move ships, and what they carry, into the active system"),
        tactical.move,
        Words("units", _("For example: 2 dn, cv 301, 3 gf jord"), _from(lambda typist: typist.reach(tactical.MOVE))),
        Words("from", _("The system that they come from, if you name no other"), _from(prompts.origins), optional=True),
    ),
    _typed(
        "land",
        _("Land ground forces in the active system"),
        tactical.land,
        Words(
            "units",
            _("For example: 2 gf abyz, gf fria. Left out, they land as suggested"),
            _from(lambda typist: typist.reach(tactical.LAND)),
            optional=True,
        ),
    ),
    _typed(
        "produce",
        _("Produce units in the active system, or by following Warfare"),
        tactical.produce,
        Words("units", _("For example: dn, 2 ff, 2 gf"), _from(tactical.reach_production)),
    ),
    _typed(
        "strategy",
        _("Choose a strategy card, play yours, or follow another player's"),
        choices.strategy,
        Words(
            "card",
            _("Its name or number. Leave it out to play your only card, or to follow"),
            _from(prompts.strategy_cards),
            optional=True,
        ),
    ),
    _typed(
        "research",
        _("Research a technology, playing or following Technology if need be"),
        choices.research,
        Words("technology", _("For example: gravity drive, or gd, dn2 for two"), _from(choices.reach_research)),
    ),
    _typed(
        "play",
        _("Play an action card or a promissory note, or use an ability"),
        choices.play,
        Words("card", _("What you play"), _from(prompts.playable)),
        Words(
            "target",
            _("The player, planet, system or outcome that it asks for"),
            _from(prompts.targets, "card"),
            optional=True,
        ),
    ),
    _typed(
        "vote",
        _("Vote on the agenda, or break a tie"),
        choices.vote,
        Words("outcome", _("For, against, whom or what you elect, or abstain"), _from(choices.reach_vote)),
        Words(
            "planets", _("Planets, all, or a number of votes"), _from(prompts.voting_planets, "outcome"), optional=True
        ),
    ),
    _typed(
        "score",
        _("Score objectives, or claim one that you fulfilled in the action phase"),
        scoring.score,
        Words(
            "objectives",
            _("One or two, or none. Left out, you score what is suggested"),
            _from(prompts.objectives),
            optional=True,
        ),
    ),
    trade,
    _typed(
        "show",
        _("Let one other player see cards of your hand"),
        deals.show,
        Words("player", _("Who may see them"), _from(deals.begin_showing)),
        Words(
            "cards",
            _("Secret objectives, action cards or promissory notes"),
            _from(prompts.cards_to_show, "player"),
            optional=True,
        ),
    ),
    _typed("pass", _("Pass for the round, end your turn, or decline what you are asked"), choices.pass_),
    common.answering(_("For example: jord, 2 tg · 3/3/2 · sustain dn, lose 2 ff · none · auto")),
    replace(common.hand, description=_("Show your secret objectives, action cards and promissory notes, to you alone")),
    plan,
]
