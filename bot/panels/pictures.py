"""The picture that goes with a panel, and those behind its Map button."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from hashlib import blake2b

from bot.delivery.illustrator import Illustrator
from bot.delivery.panel_pictures import Commission
from bot.host.loader import Sitting
from bot.panels.rehearsal import Rehearser, mended
from bot.panels.screen import MOST_ROWS, ROW_LIMIT, Button, Row
from bot.panels.sketch import Sketch
from engine.core.question import Choose, Refusal
from render.picture import Picture


@dataclass(frozen=True)
class Board:
    """The whole table, as a player sees it."""

    caption: str
    pictures: list[Picture]


async def board_for(illustrator: Illustrator, sitting: Sitting) -> Board:
    pictures = [*await illustrator.pictures(sitting), *await illustrator.own_pictures(sitting, sitting.seat)]
    return Board(sitting.say(sitting.module.presenter.moment(sitting.view)), pictures)


def commission_for(
    illustrator: Illustrator, sitting: Sitting, rehearser: Rehearser, sketch: Sketch | None
) -> Commission | None:
    """The seat's view with its draft played out: all that it has answered or picked, and nothing only suggested."""
    draft = None
    if sketch:
        sketch, rehearsal = mended(rehearser, sketch)
        # A choice of one has no ticks: its picks are only the answer that Back has taken back.
        is_choice_of_one = isinstance(rehearsal.question, Choose) and rehearsal.question.most == 1
        if sketch.picks and not is_choice_of_one:
            with suppress(Refusal):
                rehearsal = rehearsal.after(sketch.picks)

        draft = rehearsal.draft

    illustration = sitting.module.presenter.illustration(rehearser.view, sitting.seat, draft)
    if illustration is None:
        return None

    names = [player.name for player in sitting.record.players]
    facts = sitting.record.id, sitting.seat, names, sitting.say.language, illustration.facts
    drafted = replace(sitting, game=draft.view if draft else rehearser.view)
    digest = blake2b(repr(facts).encode(), digest_size=16).digest()
    return Commission(digest, partial(illustrator.draw, drafted, illustration.draw, sitting.seat))


def fit_in(rows: list[Row], button: Button) -> None:
    number = spare_row(rows)
    if number == len(rows):
        rows.append([button])
    elif number is not None and isinstance(row := rows[number], list):
        row.append(button)


def spare_row(rows: list[Row]) -> int | None:
    """Where one more button goes: among the errands, or below them, or else in the last row that has room."""
    with_room = [number for number, row in enumerate(rows) if isinstance(row, list) and len(row) < ROW_LIMIT]
    if len(rows) < MOST_ROWS and len(rows) - 1 not in with_room:
        return len(rows)

    return max(with_room, default=None)
