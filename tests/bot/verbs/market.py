"""A game that asks each kind of question once, and has no cards, orders, deals or code for typing."""

from dataclasses import replace

from pydantic import Field

from bot.games.module import GameModule
from bot.games.presenter import Presenter
from bot.games.setup import Setup
from bot.typing.players import read_player
from bot.typing.typist import Goal
from bot.verbs import fixing
from bot.verbs.drafting import completing, drafting
from bot.verbs.request import Told
from bot.verbs.verb import Number, OneOf, Verb, Words, labelled, verb
from data.catalogues import Domain
from data.sets import BASE
from engine.core.dice import Chance
from engine.core.offering import Offering
from engine.core.procedure import Procedure, step
from engine.core.question import Allocate, Choose, Move, Option, Pay, Seat, named
from engine.core.registry import Registry
from engine.core.rules import Rules
from engine.core.table import Table
from engine.core.text import Text
from engine.core.topics import BaseTopic
from engine.core.variants import GameSet
from engine.core.visibility import Public

SEATS = ["baker", "smith"]
NAMES = {
    "baker": "The Baker",
    "smith": "The Smith",
    "stall_a": "Green Grocer",
    "stall_b": "Fish Monger",
    "fruit_1": "Apples",
    "fruit_2": "Pears",
    "coin_s": "Silver",
    "coin_g": "Gold",
    "cart": "Cart",
    "gate_n": "North Gate",
    "gate_s": "South Gate",
}


class Topic(BaseTopic):
    STALL = "stall"
    BASKET = "basket"
    BILL = "bill"
    CARTS = "carts"


class Market(Table):
    registry = Registry(__name__)

    points: Public[dict[Seat, int]] = Field(default_factory=lambda: dict.fromkeys(SEATS, 0))


class Shop(Procedure):
    player: Seat

    @step
    def shop(self, game):
        def asked(kind, topic, options, **more):
            return kind(seat=self.player, topic=topic, prompt=Text(topic.title()), rule="", options=options, **more)

        def several(*things, **more):
            return [Option(thing, thing, most=3, **more) for thing in things]

        if self.ask(asked(Choose, Topic.STALL, named(["stall_a", "stall_b"]), decline=Text("Stay home"))):
            self.ask(asked(Allocate, Topic.BASKET, several("fruit_1", "fruit_2")))
            self.ask(asked(Pay, Topic.BILL, [*several("coin_s"), *several("coin_g", worth=2, price=1.5)], amount=3))
            self.ask(asked(Move, Topic.CARTS, several("cart/gate_n", "cart/gate_s")))

        game.log(Text("{player} is done.", {"player": self.player}))
        return Shop(player=SEATS[1 - SEATS.index(self.player)])


class MarketNames:
    domain = Domain("market")

    def name(self, thing):
        parts = [NAMES.get(part) for part in thing.split("/")]
        return Text(" ".join(parts)) if all(parts) else None

    def counted(self, thing, count):
        return Text(f"{count} {NAMES[thing]}")

    def effect(self, thing):
        return None

    def topic(self, rule):
        return Text("Shopping")


class MarketRules(Rules):
    id = "market"
    offering = Offering([GameSet(id=BASE, label=Text("Base"), description=Text(""))], [])
    state = Market

    def seat_counts(self, edition):
        return [2]

    def glossary(self, game):
        return MarketNames()

    def set_up(self, edition, players, seed):
        return Market(edition=edition, chance=Chance(seed=str(seed)), stack=[Shop(player="baker")])

    def invariants(self, start):
        return lambda game: []

    def usable(self, edition):
        return set()


class MarketSetup(Setup):
    def describe(self, options):
        return Text("Market")

    def begin(self, options, players, seed):
        seated = [replace(player, seat=seat) for player, seat in zip(players, SEATS, strict=True)]
        return MarketRules().set_up(self.edition(options), 2, seed), seated

    def seating(self, game):
        return {seat: seat for seat in SEATS}


class MarketPresenter(Presenter):
    def moment(self, view):
        return Text("Market day")

    def standing(self, view, seat):
        return Text(str(view.points[seat]))

    def hand(self, view, seat):
        return []


CARTS = Goal([Topic.CARTS], Text("Carts go last."))


def send_carts(typist, carts):
    typist.reach(CARTS)
    typist.say(carts)


@verb("weather", Text("Look at the sky"), OneOf("day", Text("When"), labelled(Text("today"), Text("tomorrow"))))
async def weather(request, day):
    return Told(f"Rain {day}.")


@verb(
    "points",
    Text("Set points"),
    Words("player", Text("Whose")),
    Number("points", Text("How many"), -5, 5),
    group=fixing.FIX,
)
async def points(request, player, count):
    def change(game):
        seat = read_player(player, request.record)
        game.points[seat] = count
        game.log(Text("{player} has {count}.", {"player": seat, "count": count}))
        return f"{seat} {count}"

    return await fixing.fix(request, change)


MOVE = Verb(
    "move",
    Text("Send carts"),
    drafting(send_carts),
    [Words("carts", Text("Which"), completing(lambda typist: typist.reach(CARTS)))],
)
MARKET = GameModule(
    title=Text("Market Day"),
    rules=MarketRules(),
    setup=MarketSetup(),
    presenter=MarketPresenter(),
    verbs=[weather, points, MOVE],
)
