"""What a newcomer is told at the first question of each kind."""

from collections.abc import Mapping

from engine.core.text import Text, _
from engine.core.topics import BaseTopic
from engine.ti4.topics import Topic

HINTS: Mapping[BaseTopic, Text] = {
    Topic.RETURN_SECRET: _("Objectives bring the points that win. Keep the one that looks easier, and tap the other."),
    Topic.STRATEGY_CARD: _("A strategy card is one strong action for this round. Lower numbers take their turn first."),
    Topic.ACTION: _("Tap a glowing system to activate it. Your ships can then move there and take its planets."),
    Topic.MOVE: _("Tap ships to add them to the move, or use the list. Take infantry along to capture planets."),
    Topic.LAND: _("Tap a planet to land on it. One infantry is enough where nobody defends."),
    Topic.PRODUCE: _("A space dock builds units. You pay for them in the next step."),
    Topic.PAY: _("Tap planets to pay. Yellow is resources, blue is influence. They are ready again next round."),
    Topic.ASSIGN_HITS: _("Each hit costs a unit. Large ships can take one hit as damage instead."),
    Topic.VOTE: _("Choose an outcome, then exhaust planets for as many votes as they have influence."),
    Topic.DRAFT_PICK: _("In three rounds you take a slice, a faction and a place. Tap a slice to see it close up."),
}
