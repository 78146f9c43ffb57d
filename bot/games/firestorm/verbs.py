"""The game's own commands. `/turn`, `/hand`, `/answer`, `/pass`, `/orders` and `/undo` come with any game."""

from typing import Any

from bot.games.firestorm.setup import Rematch
from bot.host import lobby
from bot.store import games
from bot.typing.typist import Goal, Typist
from bot.verbs.drafting import completing, drafting
from bot.verbs.request import Request, Told
from bot.verbs.verb import Verb, Words, verb
from engine.core.question import Question, Refusal
from engine.core.text import _
from engine.firestorm.state import Firestorm
from engine.firestorm.topics import Topic

PLAYING = Goal([Topic.MAIN, Topic.PRIORITY], _("You play cards in your main phase, or when the game stops for you."))
ATTACKING = Goal(
    [Topic.PLANET, Topic.ATTACKERS],
    _("You attack once in your main phase, with ships that were there when the turn began."),
    ways_in=[lambda question: {"attack": 1} if "attack" in question.by_id else None],
)


def _playable(typist: Typist[Firestorm]) -> Question[Any] | None:
    return typist.seek(PLAYING)


def play(typist: Typist[Firestorm], card: str, target: str) -> None:
    typist.reach(PLAYING)
    typist.say(card)
    for words in filter(str.strip, target.split(";")):
        if typist.topic in (Topic.X, Topic.TARGETS):
            typist.say(words)

    typist.pay_as_suggested()


def _attackable(typist: Typist[Firestorm]) -> Question[Any] | None:
    return typist.seek(ATTACKING)


def attack(typist: Typist[Firestorm], planet: str, ships: str) -> None:
    typist.reach(ATTACKING)
    if typist.topic is Topic.PLANET:
        typist.say(planet)
    if ships and typist.topic is Topic.ATTACKERS:
        typist.say(ships)


@verb("rematch", _("Close this finished game, and begin the next with the same decks. The loser starts"))
async def rematch(request: Request) -> Told:
    host, caller, loaded = request.host, request.caller, await request.load()
    record = loaded.record
    lobby.require_admin(record, caller)
    if loaded.game.result is None:
        raise Refusal(_("A rematch begins once this game is over."))

    assert isinstance(loaded.game, Firestorm)
    await lobby.close(host, record.id, caller)
    opened = await lobby.create(
        host,
        caller,
        guild_id=record.guild_id,
        channel_id=record.channel_id,
        name=record.name,
        seats=record.seats,
        options=record.options,
        game=record.ruleset,
        language=record.language,
        pins_map=record.pins_map,
        level=record.level,
    )

    settings = games.update(
        opened.id, reaction_hours=record.reaction_hours, reminder_hours=record.reminder_hours, whispers=record.whispers
    )
    await host.database.commit(settings)
    await lobby.start(host, opened.id, caller, setup=Rematch(last_game=loaded.game, players=record.players))
    return Told.lines(request.say, _("The rematch has begun."))


VERBS = [
    Verb(
        "play",
        _("Play a card, or use an ability"),
        drafting(play),
        [
            Words("card", _("The card"), completing(_playable)),
            Words("target", _("Its target, by name or number. Put ; between X and each further choice"), optional=True),
        ],
    ),
    Verb(
        "attack",
        _("Attack a planet"),
        drafting(attack),
        [
            Words("planet", _("The planet, by name or number"), completing(_attackable)),
            Words("ships", _("The ships, by name or number, or: all"), optional=True),
        ],
    ),
    rematch,
]
