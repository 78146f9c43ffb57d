"""What the words of the card vocabulary are called when players read them."""

from data.firestorm.words import CardType, Colour, Deed, Duration, Keyword, Kind, Sort, Whom, Zone
from engine.core.text import Text, _
from engine.firestorm.pieces import Phase

TYPES: dict[str, Text] = {
    CardType.BASE: _("base planet"),
    CardType.INDUSTRY: _("industry planet"),
    CardType.RESOURCE: _("resource planet"),
    CardType.ALIEN_PLANET: _("Alien-Tec planet"),
    CardType.SHIP: _("ship"),
    CardType.SHIP_ATTACHMENT: _("ship attachment"),
    CardType.PLANET_ATTACHMENT: _("planet attachment"),
    CardType.INSTANT: _("instant"),
    CardType.INTERRUPT: _("interrupt"),
    CardType.PHENOMENON: _("phenomenon"),
    CardType.ALIEN_TEC: _("Alien-Tec"),
    Sort.CARD: _("card"),
    Sort.PLANET: _("planet"),
    Sort.ATTACHMENT: _("attachment"),
    Sort.PLAYER: _("player"),
    Sort.ACTIVE_PLAYER: _("player whose turn it is"),
    Sort.EFFECT: _("effect on the stack"),
}
PLURALS: dict[str, Text] = {
    CardType.BASE: _("base planets"),
    CardType.INDUSTRY: _("industry planets"),
    CardType.RESOURCE: _("resource planets"),
    CardType.ALIEN_PLANET: _("Alien-Tec planets"),
    CardType.SHIP: _("ships"),
    CardType.SHIP_ATTACHMENT: _("ship attachments"),
    CardType.PLANET_ATTACHMENT: _("planet attachments"),
    CardType.INSTANT: _("instants"),
    CardType.INTERRUPT: _("interrupts"),
    CardType.PHENOMENON: _("phenomena"),
    CardType.ALIEN_TEC: _("Alien-Tec cards"),
    Sort.CARD: _("cards"),
    Sort.PLANET: _("planets"),
    Sort.ATTACHMENT: _("attachments"),
    Sort.PLAYER: _("players"),
    Sort.ACTIVE_PLAYER: _("players whose turn it is"),
    Sort.EFFECT: _("effects on the stack"),
}
COLOURS = {
    Colour.GREEN: _("green"),
    Colour.BLUE: _("blue"),
    Colour.YELLOW: _("yellow"),
    Colour.RED: _("red"),
    Colour.VIOLET: _("violet"),
}
KEYWORDS = {
    Keyword.SCANNER1: _("Class-1 scanner"),
    Keyword.SCANNER2: _("Class-2 scanner"),
    Keyword.TRACTOR_BEAM: _("Tractor beam"),
    Keyword.FORMATION_FLIGHT: _("Formation flight"),
    Keyword.DECOY: _("Decoy"),
    Keyword.SABOTAGE: _("Sabotage fire"),
    Keyword.EMP: _("EMP"),
    Keyword.KAMIKAZE: _("Kamikaze"),
}
KINDS = {Kind.INTERRUPT: _("interrupt"), Kind.GAME: _("game effect")}
PHASES: dict[str, Text] = {
    Phase.OPENING: _("start of the turn"),
    Phase.EVENT: _("event phase"),
    Phase.BUILD: _("build phase"),
    Phase.MAIN: _("main phase"),
    Phase.K1: _("combat effect phase 1"),
    Phase.K2: _("combat effect phase 2"),
    Phase.K3: _("combat effect phase 3"),
    Phase.COMBAT: _("combat"),
    Phase.END: _("end of the turn"),
}
ZONES = {
    Zone.PLAY: _("into play"),
    Zone.HAND: _("into the owner's hand"),
    Zone.SCRAP: _("on the scrap heap"),
    Zone.DECK: _("into the owner's deck"),
    Zone.DECK_TOP: _("on top of the owner's deck"),
    Zone.REMOVED: _("out of the game"),
    Zone.UNDERNEATH: _("underneath this card"),
}
DURATIONS = {
    Duration.REGENERATION: _("until the next regeneration"),
    Duration.END_OF_TURN: _("until the turn ends"),
    Duration.YOUR_NEXT_TURN: _("until the user's next turn"),
    Duration.SOURCE_LEAVES: _("while its source is in play"),
}
BANS = {
    Deed.UNTAP: _("cannot untap"),
    Deed.ATTACK: _("cannot attack"),
    Deed.BLOCK: _("cannot defend"),
    Deed.HIDE: _("attacks face up"),
}
AIMS = {
    Whom.TARGET: _("the target"),
    Whom.TARGET2: _("target 2"),
    Whom.TARGET3: _("target 3"),
    Whom.SELF: _("this card"),
    Whom.IT: _("that card"),
    Whom.FIXED: _("the fixed target"),
    Whom.YOU: _("yourself"),
    Whom.OWNER: _("its owner"),
    Whom.UNDERNEATH: _("the cards underneath"),
    Whom.DOCKED: _("the docked cards"),
    Whom.HAND: _("your hand"),
}
