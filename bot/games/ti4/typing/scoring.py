"""`/score`: objectives in the status phase and with Imperial, and claims at any time."""

from bot.games.ti4.typing.dialect import by_action
from bot.games.ti4.typing.menu import families
from bot.games.ti4.typing.vocabulary import vocabulary
from bot.typing.errors import Ambiguous, Illegal
from bot.typing.keywords import Keyword, means
from bot.typing.names import read_name, things_named
from bot.typing.typist import Goal, Typist
from bot.typing.words import clauses_of, quoted
from data.ti4 import CardId, Phase, Rule
from engine.core.question import Answer, Seat
from engine.core.text import _
from engine.ti4.base.cards.strategy.imperial import IMPERIAL
from engine.ti4.rules.aside import CLAIM
from engine.ti4.rules.objectives import open_claims, scorable_public, scorable_secret, which_public
from engine.ti4.state import Game
from engine.ti4.topics import Topic

TOPICS = (Topic.CLAIM, Topic.SCORE_PUBLIC, Topic.SCORE_SECRET)
WHEN = _("You score in the status phase, with Imperial, or right after fulfilling an objective of the action phase.")


def scorable(view: Game, seat: Seat) -> list[CardId]:
    claims = [claim.objective for claim in open_claims(view, seat)]
    return list(dict.fromkeys([*claims, *scorable_public(view, seat), *scorable_secret(view, seat)]))


def score(typist: Typist[Game], objectives: str = "") -> None:
    """Without a name it scores what is suggested. A claim is a draft of its own, beside that of the turn."""
    seat = typist.seat
    view = typist.game.view(seat)
    declines = means(objectives, Keyword.NOTHING)
    wanted = [] if declines else [_read_objective(words, view, seat) for words in clauses_of(objectives)]
    claims = list(dict.fromkeys(claim.objective for claim in open_claims(view, seat)))
    question = view.question_for(seat)

    if claims and not declines and set(wanted) <= set(claims) and not (question and question.topic in TOPICS):
        if len(wanted or claims) > 1:
            raise Ambiguous(_("Claim one at a time: {cards}.", cards=claims))

        typist.step_aside()
        typist.add({f"{CLAIM}/{(wanted or claims)[0]}": 1})
    else:
        _score_in_turn(typist, wanted, declines=declines)


def _score_in_turn(typist: Typist[Game], wanted: list[CardId], *, declines: bool) -> None:
    """What the draft scores already stays, unless a newly named objective takes its place."""
    earlier = {asked.topic: answer for asked, answer in typist.draft.steps if asked.topic in TOPICS}
    if earlier and (drafted := [index for index, asked in enumerate(typist.asked) if asked.topic in TOPICS]):
        typist.start_over(typist.draft.answers[: drafted[0]])

    found = typist.seek(Goal(TOPICS, WHEN, [by_action(IMPERIAL)]))
    left = list(dict.fromkeys(wanted))
    while (question := typist.question) and question.topic in TOPICS:
        answer: Answer = {card: 1 for card in left if card in question.by_id}
        left = [card for card in left if card not in answer]
        if not wanted:
            answer = {} if declines else question.suggest()
        elif not answer and question.topic not in earlier and not left:
            return
        elif not answer:
            answer = earlier.get(question.topic, {})

        if wanted and not answer:
            typist.skip(question)
        else:
            typist.add(answer)

    if left:
        raise _why_not(typist, left[0], could_score=bool(found) or typist.game.phase is Phase.STATUS)

    if not found:
        raise typist.out_of_place(_("There is nothing to score now. {hint}", hint=WHEN))


def _why_not(typist: Typist[Game], objective: CardId, *, could_score: bool) -> Illegal:
    view, seat = typist.game.view(typist.seat), typist.seat
    if objective in view.objectives and (refusal := which_public(view, seat).refusal({objective: 1})):
        return Illegal.of(refusal)

    if objective not in (*view.objectives, *view.players[seat].secrets):
        reason = _("{card} is neither a public objective nor one of your secrets.", card=objective)
    elif objective in scorable(view, seat) or not could_score:
        reason = _("You cannot score {card} now. {hint}", card=objective, hint=WHEN)
    else:
        reason = _("You have not fulfilled {card}.", card=objective)

    return Illegal(reason, Rule.OBJECTIVE_CARDS)


def _read_objective(words: list[str], view: Game, seat: Seat) -> CardId:
    """`po` and `so` stand for the public and the secret objective that the player has fulfilled."""
    text, fulfilled = " ".join(words), scorable(view, seat)
    for family in ("public_objective", "secret_objective"):
        if vocabulary(view.box).means(text, family):
            fitting = [card for card in fulfilled if card in families(view.box)[family]]
            if not fitting:
                raise Illegal(_("You have fulfilled no objective of that kind."), Rule.OBJECTIVE_CARDS)
            if len(fitting) > 1:
                raise Ambiguous.between(quoted(words), fitting)
            return fitting[0]

    in_sight = [*view.objectives, *view.players[seat].secrets]
    return read_name(
        vocabulary(view.box),
        text,
        next(
            (cards for cards in (fulfilled, in_sight) if things_named(vocabulary(view.box), words, cards)),
            view.box.objectives,
        ),
    )
