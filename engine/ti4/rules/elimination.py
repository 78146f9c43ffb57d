"""Leaving the game (rule 14)."""

from engine.core.procedure import Next, step
from engine.core.question import Seat
from engine.core.text import _
from engine.ti4.rules.action_cards import discard_hand
from engine.ti4.rules.laws import repeal
from engine.ti4.rules.objectives import scored_secrets
from engine.ti4.rules.off_board import give_back
from engine.ti4.rules.promissory_notes import box_notes, owner_of, return_note
from engine.ti4.rules.relics import give_up_finds
from engine.ti4.rules.units import remove, sheet_of
from engine.ti4.rules.victory import declare_winner
from engine.ti4.state import Game
from engine.ti4.timing import Event


def has_nothing_left(game: Game, player: Seat) -> bool:
    if any(card.owner == player for card in game.planets.values()):
        return False

    sheets = [sheet_of(game, unit) for unit in game.units_of(player)]
    return not any(s.is_ground_force or s.production or s.production_over_resources for s in sheets)


class Elimination(Event):
    player: Seat

    @step
    def clear_away(self, game: Game) -> Next:
        sheet = game.players[self.player]
        discard_hand(game, self.player)
        game.log(_("{player} is eliminated.", player=self.player), heading=True)

        remove(game, game.units_of(self.player))
        give_back(game, (unit for unit in game.kept_units if unit.keeper == self.player))
        for system in game.systems.values():
            system.tokens = [seat for seat in system.tokens if seat != self.player]

        for planet in game.planets.values():
            if planet.sleeper == self.player:
                planet.sleeper = None

        for law in [law for law in game.laws if law.owner == self.player]:
            repeal(game, law.card)

        for note in [*sheet.notes, *sheet.notes_in_play]:
            if owner_of(note) != self.player:
                return_note(game, note)
        box_notes(game, self.player)

        secrets = scored_secrets(game, self.player)
        game.secret_deck.shuffle_in(game.reveal(), [*sheet.secrets, *secrets])
        sheet.scored = [objective for objective in sheet.scored if objective not in secrets]

        give_up_finds(game, self.player)
        game.put_back_strategy_cards(sheet.strategy_cards)
        for offer in game.offers_of(self.player):
            game.drop_offer_between(*offer.parties)

        sheet.secrets, sheet.claims, sheet.strategy_cards, sheet.technologies, sheet.exhausted = [], [], [], [], []
        sheet.tokens = dict.fromkeys(sheet.tokens, 0)
        sheet.foreign_tokens, sheet.stashed_goods = [], {}
        sheet.trade_goods = sheet.commodities = 0
        sheet.eliminated = sheet.passed = True

        if game.speaker == self.player:
            game.speaker = game.others(self.player)[0]
            game.log(_("{player} becomes the speaker.", player=game.speaker))

        if len(game.seats) == 1:
            declare_winner(game, game.seats[0])
        return None
