"""The page's own words, by the names that its frame and its scripts know them by."""

from engine.core.text import Verbatim, _

NAME, THING, GAME, STEP, STEPS = (Verbatim(f"{{{gap}}}") for gap in ("name", "thing", "game", "step", "steps"))
"""Gaps that the page fills in."""

FRAME = {
    "menu": _("Menu"),
    "loading": _("One moment…"),
    "players": _("Players"),
    "more_map": _("Show more of the map"),
    "read_the_rule": _("Read the rule"),
    "close": _("Close"),
    "type_a_command": _("Type / for commands"),
    "send": _("Send"),
    "your_seat": _("Your seat"),
    "sheets": _("Sheets"),
    "you": _("you"),
    "awaited": _("awaited"),
    "resting": _("takes no turn"),
    "play": _("Play"),
    "watch": _("Watch"),
    "hand": _("Hand"),
    "deals": _("Deals"),
    "orders": _("Orders"),
    "log": _("Log"),
    "rules": _("Rules"),
    "reply": _("Reply"),
}
MAP = {
    "map": _("Map"),
    "map_keys": _("The map. Arrow keys move it, plus and minus zoom, 0 shows it all, and Enter taps its middle."),
    "zoom_in": _("Zoom in"),
    "zoom_out": _("Zoom out"),
    "whole_map": _("Show the whole map"),
    "look_up": _("Look it up"),
    "choose": _("Choose {thing}", thing=THING),
    "replay": _("Replay"),
    "run_replay": _("Run the replay"),
    "step_of": _("Step {step} of {steps}", step=STEP, steps=STEPS),
    "earlier": _("Earlier"),
    "later": _("Later"),
}
PANEL = {
    "suggested": _("Suggested"),
    "one_more": _("One more: {thing}", thing=THING),
    "one_fewer": _("One fewer: {thing}", thing=THING),
    "forecast": _("Odds and warnings"),
    "latest": _("What has just happened"),
    "hint": _("Hint"),
    "hint_map": _("Drag and pinch the map. Tap or hold anything to see what it is. A score opens that player's sheet."),
    "hint_draft": _("Nothing happens until you confirm. The arrow beside the question takes a step back."),
    "got_it": _("Got it"),
    "no_more_hints": _("No more hints"),
}
SHEETS = {
    "only_you": _("Only you"),
    "show_picture": _("Show the picture"),
    "discards": _("Discard piles"),
    "exhausted": _("Exhausted"),
    "see_also": _("See also"),
    "ask": _("Work it out"),
    "rules_and_cards": _("Rules and cards"),
    "search": _("A card, a rule or a question"),
    "lookup_advice": _("Type a name, or ask in your own words."),
}
TROUBLE = {
    "not_sent": _("There is no connection, so that may not have counted. Check the panel once it is back."),
    "not_taken": _("The table did not take that. Nothing has changed."),
    "connection_lost": _("The connection is lost. The page keeps trying."),
    "table_stopped": _("The practice table has stopped. Start it again, and open the address that it prints."),
    "gone": _("This game is no longer open to this page."),
    "new_link": _("For a new link, type /web in the game's channel on Discord."),
}
MENU = {
    "practice_table": _("Practice table"),
    "this_game": _("This game"),
    "commands": _("Type a command"),
    "download_log": _("Download the log"),
    "download_record": _("Download the record"),
    "sign_out": _("Sign out of this browser"),
    "your_games": _("Your games"),
    "delete_game": _("Delete {game}", game=GAME),
    "deleting_is_final": _("It cannot be brought back."),
    "delete": _("Delete the game"),
    "keep": _("Keep it"),
    "at_this_screen": _("At this screen"),
    "hand_over": _("Hand over to {name}", name=NAME),
    "screen_is_for": _("The screen is for {name}", name=NAME),
    "show_my_seat": _("Show my seat"),
}
NEW_GAME = {
    "new_game": _("New game"),
    "game": _("Game"),
    "people": _("People at this screen"),
    "level": _("Computer players"),
    "faction": _("Your faction"),
    "random": _("Random"),
    "way": _("Set-up"),
    "sets": _("Expansions"),
    "options": _("Options"),
    "start": _("Start"),
}

WORDS = FRAME | MAP | PANEL | SHEETS | TROUBLE | MENU | NEW_GAME
