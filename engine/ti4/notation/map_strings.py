"""A whole galaxy in a line: the tiles of 101, 102 and so on up to 318, or to 424."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from data.ti4 import TILES, Box, Rule, Tile
from engine.core.question import Refusal, Seat
from engine.core.text import Text, Verbatim, _
from engine.hexes import CENTRE, Position, disc, rings_of
from engine.ti4.floor_plans import check_players
from engine.ti4.hyperlanes import Hyperlane
from engine.ti4.maps import MECATOL_REX_TILE, USUAL_RINGS, Galaxy, clockwise
from engine.ti4.notation.homes import Vacancies
from engine.ti4.notation.tokens import check_unique, cleaned, fault, read_tile, tokens_of

HOME, HOLE = "0", "-1"

IN_A_LINK = re.compile(r"[?&]tiles=(?P<tiles>[^&#\s>]*)")
GIVEN_CENTRE = re.compile(r"[\s,]*\{\s*(?P<centre>[^\s{}]+)\s*\}")


def read_map(box: Box, typed: str, players: int | None = None, homes: str = "") -> Galaxy:
    """Raises a `Refusal` that names the token at fault. `homes` lists positions, where the string leaves them open.

    >>> read_map(BASE_BOX, "22 44 19 42 24 45 0 -1 -1 -1 0 -1 -1 -1 0").homes
    ['201', '205', '209']
    """
    if players is not None:
        check_players(box, players)

    tokens = _by_position(box, cleaned(typed))
    zeros = {position for position, token in tokens.items() if not token.strip(HOME)}
    laid = {
        position: read_tile(box, token, _at(position))
        for position, token in tokens.items()
        if position not in zeros and token != HOLE
    }

    systems = {position: tile for position, tile in laid.items() if isinstance(tile, Tile)}
    numbers = {position: tile.number for position, tile in systems.items()}
    check_unique((number, _at(position)) for position, number in numbers.items())
    if MECATOL_REX_TILE not in numbers.values():
        problem = _("Mecatol Rex, tile 18, then has to lie somewhere else.")
        raise fault(tokens[CENTRE], _at(CENTRE), problem)

    factions = _factions(box, numbers)
    holes = {position for position, token in tokens.items() if token == HOLE}
    dropped = set(_board(tokens)) - tokens.keys()
    vacancies = Vacancies(box, set(factions), zeros, holes, dropped, set(laid) - factions.keys())
    found = vacancies.given(homes, players) if homes.strip() else vacancies.homes(players or vacancies.players())
    check_players(box, len(found))

    galaxy = Galaxy(
        tiles={position: number for position, number in numbers.items() if position not in factions},
        homes=clockwise(found),
        flipped=[position for position, tile in systems.items() if tile is TILES[tile.number].reverse],
        hyperlanes={position: tile for position, tile in laid.items() if isinstance(tile, Hyperlane)},
        factions=factions,
    )
    _check_connected(galaxy)
    return galaxy


def write_map(galaxy: Galaxy) -> str:
    """The form that leaves nothing open: every position, with 0 for a home and -1 for a hole."""
    laid: dict[Position, object] = {**galaxy.tiles, **galaxy.hyperlanes, **dict.fromkeys(galaxy.homes, HOME)}
    for position, number in galaxy.tiles.items():
        if TILES[number].reverse:
            laid[position] = f"{number}{'B' if position in galaxy.flipped else 'A'}"

    centre, *rings = (str(laid.get(position, HOLE)) for position in _board(laid))
    return " ".join(rings if centre == str(MECATOL_REX_TILE) else [f"{{{centre}}}", *rings])


def _board(positions: Iterable[Position]) -> tuple[Position, ...]:
    return disc(max(USUAL_RINGS, rings_of(positions)))


def _at(position: Position) -> Text:
    return _("at {position}", position=Verbatim(position))


def _by_position(box: Box, text: str) -> dict[Position, str]:
    if link := IN_A_LINK.search(text):
        text = unquote(link["tiles"])

    given = GIVEN_CENTRE.match(text)
    tokens = [given["centre"], *tokens_of(text[given.end() :])] if given else tokens_of(text)
    if not tokens:
        raise Refusal(_("The map string is empty. It lists the tile numbers of 101, 102 and so on."), Rule.SETUP)

    if not given and tokens[0] != str(MECATOL_REX_TILE):
        tokens.insert(0, str(MECATOL_REX_TILE))

    most_rings = rings_of(place for layout in box.layouts.values() for place in (*layout.homes, *layout.tiles))
    for token in tokens[len(disc(most_rings)) :]:
        if token not in (HOME, HOLE):
            raise _beyond_the_rim(token, most_rings)

    # Some programs pad every galaxy out to four rings, with one sign. Both signs there stand for homes and holes.
    outermost = tokens[len(disc(USUAL_RINGS)) : len(disc(most_rings))]
    is_padding = set(outermost) <= {HOME} or set(outermost) <= {HOLE}
    return dict(zip(disc(USUAL_RINGS if is_padding else most_rings), tokens, strict=False))


def _beyond_the_rim(token: str, rings: int) -> Refusal:
    if rings == USUAL_RINGS:
        return fault(token, _("after 318"), _("a galaxy has three rings, which take 36 entries."))

    return fault(token, _("after 424"), _("a galaxy has four rings at most, which take 60 entries."))


def _factions(box: Box, numbers: dict[Position, int]) -> dict[Position, Seat]:
    """Whose homes the string names."""
    factions = {position: Seat(faction) for position, number in numbers.items() if (faction := TILES[number].faction)}
    for position, faction in factions.items():
        gate = box.factions[faction].gate_tile
        if gate not in (None, numbers[position]):
            problem = _("that home lies apart from the galaxy. Its gate, tile {gate}, takes its place.", gate=gate or 0)
            raise fault(str(numbers[position]), _at(position), problem)

    return factions


def _check_connected(galaxy: Galaxy) -> None:
    mecatol_rex = next(position for position, number in galaxy.tiles.items() if number == MECATOL_REX_TILE)
    reached = galaxy.steps_from(mecatol_rex, through_wormholes=True)
    for home in galaxy.homes:
        if home not in reached:
            reason = _("No way leads from the home at {position} to Mecatol Rex.", position=Verbatim(home))
            raise Refusal(reason, Rule.SETUP)
