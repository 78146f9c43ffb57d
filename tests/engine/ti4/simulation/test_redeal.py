"""The redeal test, over positions sampled from simulated games."""

from itertools import islice

import pytest
from pydantic import Field

from data.ti4 import CardId
from engine.core.command import Command, apply
from engine.core.dealing import Knowledge, redeal, unseen
from engine.core.question import STAND_ASIDE
from engine.core.table import Table
from engine.core.text import _
from engine.simulation.match import Match, Style
from engine.simulation.playthrough import Playthrough
from engine.simulation.secrecy import Leak, Twins, heard, impression
from engine.ti4.computer import command_for
from engine.ti4.editions import OFFERING
from engine.ti4.game import RULES
from engine.ti4.rules.tactical_action import Activation
from engine.ti4.simulation import invariants
from engine.ti4.sources import ActionCard
from engine.ti4.state import Claim, Game
from render.ti4 import draw_galaxy, draw_sheets

STRICT = OFFERING.edition(options={"secrecy": "strict"})
MATCHES = [
    Match(3, 5, Style.COMPUTER, checks=False, edition=STRICT),
    Match(4, 4, Style.RANDOM, checks=False),
    Match(5, 4, Style.COMPUTER, checks=False),
]
COMMANDS = 600
SAMPLE_EVERY = 75
STEPS = 15


def is_sealed_choice(game):
    """One of several players who are asked at once has a card to play."""
    return len(game.questions) > 1 and any(question.reaction and not question.is_idle for question in game.questions)


@pytest.fixture(scope="module")
def played():
    sampled, sealed = [], []
    for match in MATCHES:
        for number, game in enumerate(islice(Playthrough(match), COMMANDS)):
            if number % SAMPLE_EVERY == 0:
                sampled.append(game.save())
            if is_sealed_choice(game):
                sealed.append(game.save())

    return sampled, sealed


@pytest.fixture
def samples(played):
    """Each position with an observer. The public and the seats take turns."""
    games = map(Game.load, played[0])
    return [(game, [None, *game.seats][number % (len(game.seats) + 1)]) for number, game in enumerate(games)]


def look_for_leaks(samples):
    return sum(Twins(RULES, game, observer, seed=1).compare(STEPS) for game, observer in samples)


def test_a_redeal_changes_the_hidden_cards_and_loses_none(samples):
    changed = 0
    for game, observer in samples:
        twin = redeal(game, observer, seed=1)
        changed += twin.players != game.players

        assert list(invariants.violations(twin, invariants.census(game))) == []
        assert twin.secret_deck != game.secret_deck
        assert observer is None or twin.players[observer] == game.players[observer]

    assert changed > 0.9 * len(samples)


def test_no_observer_can_tell_a_position_from_its_redeal(samples):
    assert look_for_leaks(samples) > len(samples) * STEPS / 2


def test_the_pictures_are_the_same(samples):
    game, observer = samples[10]
    views = [table.view(observer) for table in (game, redeal(game, observer, seed=1))]

    for draw in (draw_galaxy, draw_sheets):
        assert draw(views[0], {}, "en") == draw(views[1], {}, "en")


def test_a_computer_player_decides_the_same_whatever_it_cannot_see(samples):
    for game, _observer in samples:
        seat = game.questions[0].seat

        assert command_for(redeal(game, seat, seed=1), seat) == command_for(game, seat)


def test_a_sealed_play_looks_like_a_pass(played):
    assert played[1]

    for saved in played[1][:10]:
        question = next(asked for asked in Game.load(saved).questions if asked.reaction and not asked.is_idle)
        card = next(option for option in question.by_id if option != STAND_ASIDE)
        seen = []
        for answer in ({card: 1}, {}):
            game = Game.load(saved)
            outcome = apply(game, Command(seat=question.seat, question=question.id, answer=answer))
            observers = [None, *game.others(question.seat)]
            seen.append([(impression(game, seat), heard(outcome.entries, seat)) for seat in observers])

        assert seen[0] == seen[1]


@pytest.mark.parametrize("trade_goods", [0, 5])
def test_a_claim_does_not_show_in_the_status_phase_with_or_without_a_public_objective_to_score(scene, trade_goods):
    scene.seat("sol", tokens=(0, 3, 0))
    scene.seat("hacan", secrets=["Unveil Flagship"], trade_goods=trade_goods, passed=True)
    scene.start(objectives=["Negotiate Trade Routes"])
    twins = Twins(RULES, scene.game, "sol", seed=1)

    hacan = twins.games[1].players["hacan"]
    hacan.secrets, hacan.claims = ["unveil_flagship"], [Claim(objective="unveil_flagship", combat=None)]

    assert twins.compare(steps=3) == 3


def test_it_catches_asking_only_those_who_hold_a_card(samples, monkeypatch):
    def true_holders(card, game):
        return [seat for seat, player in game.players.items() if card.card in player.action_cards]

    monkeypatch.setattr(ActionCard, "holders", classmethod(true_holders))

    with pytest.raises(Leak):
        look_for_leaks(samples)


def test_it_catches_a_view_that_shows_a_hand(samples, monkeypatch):
    def careless(game, seat):
        return Table.view(game, seat).model_copy(update={"players": game.players})

    monkeypatch.setattr(Game, "view", careless)

    with pytest.raises(Leak, match="the view's players"):
        look_for_leaks(samples)


def test_a_world_is_dealt_from_what_a_seat_knows_and_can_be_played_on(samples):
    for game, _observer in samples[::2]:
        seat = game.questions[0].seat
        world = Knowledge.of(game, seat).world(seed=1)

        assert world.save() == Knowledge.of(redeal(game, seat, seed=2), seat).world(seed=1).save()
        assert world.view(seat).players == game.view(seat).players
        assert world.secret_deck != game.secret_deck
        assert world.chance.seed != game.chance.seed

        for _step in range(STEPS):
            apply(world, command_for(world, world.questions[0].seat))
        assert list(invariants.violations(world, invariants.census(game))) == []


@pytest.mark.parametrize("channel", ["the log", "the permission to undo"])
def test_it_catches_a_rule_that_peeks_at_the_deck(scene, monkeypatch, channel):
    def peek(activation, game):
        top = game.action_deck.cards[0]
        if channel == "the log":
            game.log(_("The next card begins with {letters}.", letters=top[:3]))
        else:
            game.now.irreversible = top == "plague"

    scene.tiles({"201": "Wellon"})
    scene.seat("sol", units={"301": "carrier", "Jord": "infantry"})
    scene.start(action_deck=["Plague"])
    monkeypatch.setattr(Activation, "after", peek)

    with pytest.raises(Leak, match=channel):
        Twins(RULES, scene.game, "sol", seed=1).compare(STEPS)


def test_a_searched_hand_is_seen_by_the_searcher_alone(scene):
    yssaril = scene.seat("yssaril", technologies=["Mageon Implants"])
    scene.seat("sol", hand=["Bribery", "Salvage"])
    scene.seat("hacan")
    before = {seat: unseen(scene.game, seat) for seat in ("yssaril", "hacan")}

    yssaril.play("Mageon Implants")

    assert sorted(before["yssaril"] - unseen(scene.game, "yssaril")) == ["bribery", "salvage"]
    assert before["hacan"] == unseen(scene.game, "hacan")


class GameWithRelics(Game):
    relics: list[CardId] = Field(default_factory=list)


def test_a_new_field_with_a_card_is_not_seen_and_a_rule_that_reads_it_is_caught(scene, monkeypatch):
    scene.tiles({"201": "Wellon"})
    scene.seat("sol", units={"301": "carrier", "Jord": "infantry"})
    game = GameWithRelics.load(scene.game.save())
    game.relics = [game.agenda_deck.cards.pop()]

    assert game.view("sol").relics == []
    assert Twins(RULES, game, "sol", seed=1).compare(steps=3) == 3

    monkeypatch.setattr(Activation, "after", lambda _self, game: game.log(_("{start}", start=game.relics[0][:4])))
    with pytest.raises(Leak, match="the log"):
        Twins(RULES, game, "sol", seed=1).compare(STEPS)
