"""Views and redeals, of a made-up table that has every kind of field."""

from dataclasses import dataclass

import pytest
from pydantic import Field

from engine.core.dealing import Knowledge, redeal, unseen
from engine.core.dice import Chance
from engine.core.procedure import Procedure, Record, step
from engine.core.question import Choose, Seat
from engine.core.registry import Registry
from engine.core.table import Table
from engine.core.text import Text
from engine.core.visibility import EVERYONE, FACE_DOWN, FaceDown, ForTeam, InHand, Private, Public, Secret, Shown


@dataclass
class Sheet:
    points: Public[int]
    hand: InHand[list[str]]
    stash: Private[list[str]]
    signal: ForTeam[int | None]


class Trap(Record):
    owner: Public[Seat]
    sprung: Public[bool]
    card: InHand[str]

    def known_to(self):
        return EVERYONE if self.sprung else (self.owner,)


class Peek(Procedure):
    player: Seat
    count: int
    cards: Shown[list[str]]
    guess: str

    @step
    def look(self, game):
        self.ask(Choose(seat=self.player, topic="peek", prompt=Text("Look"), rule="", options=[], secret=True))


class Parlour(Table):
    registry = Registry(__name__)

    sheets: Public[dict[Seat, Sheet]]
    deck: FaceDown[list[str]]
    traps: Public[list[Trap]]
    bids: Private[dict[Seat, int]]
    omen: Secret[bool]
    forgotten: list[str] = Field(default_factory=list)

    def teammates(self, seat):
        return {"north": ["south"], "south": ["north"]}.get(seat, [])

    def dialogue(self, seat, kind):
        raise NotImplementedError


@pytest.fixture
def parlour():
    return Parlour(
        chance=Chance(seed="dice"),
        sheets={
            "north": Sheet(points=3, hand=["c1", "c2"], stash=["c3"], signal=0),
            "south": Sheet(points=1, hand=["c4"], stash=[], signal=2),
            "east": Sheet(points=0, hand=["c5"], stash=["c6"], signal=None),
        },
        deck=["c7", "c8", "c9"],
        traps=[Trap(owner="north", sprung=False, card="c10"), Trap(owner="north", sprung=True, card="c11")],
        bids={"north": 4, "east": 5},
        omen=True,
        forgotten=["c12"],
        stack=[Peek(player="north", count=1, cards=["c7"], guess="c8")],
    )


def test_a_sheet_shows_all_to_its_owner_some_to_the_team_and_counts_to_the_rest(parlour):
    backs = [FACE_DOWN] * 2

    assert parlour.view("north").sheets["north"] == parlour.sheets["north"]
    assert parlour.view("south").sheets["north"] == Sheet(points=3, hand=backs, stash=[], signal=0)
    assert parlour.view("east").sheets["north"] == Sheet(points=3, hand=backs, stash=[], signal=None)
    assert parlour.view(None).sheets["north"] == parlour.view("east").sheets["north"]


def test_nobody_sees_the_deck_the_dice_or_a_secret(parlour):
    view = parlour.view("north")

    assert (view.deck, view.chance, view.omen) == ([FACE_DOWN] * 3, None, False)


def test_of_entries_by_seat_each_sees_their_own(parlour):
    assert [parlour.view(seat).bids for seat in ("east", "south", None)] == [{"east": 5}, {}, {}]


def test_a_thing_that_lies_face_down_in_the_open_is_known_to_its_owner_until_it_is_turned(parlour):
    assert [trap.card for trap in parlour.view("north").traps] == ["c10", "c11"]
    assert [trap.card for trap in parlour.view("south").traps] == [FACE_DOWN, "c11"]


def test_a_procedure_shows_its_seats_and_numbers_and_keeps_its_cards_for_its_player(parlour):
    (own,), (others,) = (parlour.view(seat).stack for seat in ("north", "east"))

    assert (own.player, own.count, own.cards) == ("north", 1, ["c7"])
    assert (others.player, others.count, others.cards) == ("north", 1, [FACE_DOWN])


def test_an_undeclared_field_is_seen_by_nobody_and_is_reported(parlour):
    view = parlour.view("north")

    assert (view.forgotten, view.stack[0].guess) == ([], FACE_DOWN)
    assert Parlour.screen().undeclared(Parlour, Peek) == {"Parlour.forgotten", "Peek.guess"}


def test_a_view_changes_nothing_and_can_be_saved(parlour):
    saved = parlour.save()

    view = parlour.view("east")

    assert parlour.save() == saved
    assert Parlour.model_validate_json(view.save()).save() == view.save()


def test_a_redeal_moves_every_card_that_is_neither_seen_nor_named(parlour):
    def places(table):
        north, south, east = table.sheets.values()
        piles = [north.hand, north.stash, south.hand, east.hand, east.stash, table.deck, table.forgotten]
        return [*(card for pile in piles for card in pile), *(trap.card for trap in table.traps)]

    deals = [redeal(parlour, "east", seed) for seed in range(10)]
    stayed = {card for place, card in enumerate(places(parlour)) if all(places(deal)[place] == card for deal in deals)}

    assert stayed == {"c5", "c6", "c7", "c8", "c11"}
    assert all(sorted(places(deal)) == sorted(places(parlour)) for deal in deals)
    assert all(deal.view("east").sheets == parlour.view("east").sheets for deal in deals)


def test_a_card_that_is_being_shown_is_not_unseen(parlour):
    assert "c7" not in unseen(parlour, "north")
    assert "c7" in unseen(parlour, "east")


def test_a_card_is_dealt_only_where_it_might_lie(parlour, monkeypatch):
    monkeypatch.setattr(Parlour, "might_lie_with", lambda table, seat, card: (seat == "south") == (card == "c4"))

    worlds = [Knowledge.of(parlour, "east").world(seed) for seed in range(5)]

    assert all(world.sheets["south"].hand == ["c4"] for world in worlds)
    assert len({tuple(world.deck) for world in worlds}) > 1
    assert len({"dice", *(world.chance.seed for world in worlds)}) == 6
