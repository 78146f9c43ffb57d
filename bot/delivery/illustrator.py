"""Has a game's pictures drawn, from no more than a view."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from bot.delivery.panel_pictures import PanelPictures
from bot.delivery.render_worker import Drawn, RenderWorker
from bot.games.registry import module_of
from bot.host.loader import Loaded
from bot.store.games import GameRecord
from engine.core.question import Seat
from engine.core.text import _
from render.picture import Picture


class Illustrator:
    def __init__(self) -> None:
        self.worker = RenderWorker()
        self.panels = PanelPictures()

    async def preview(self, record: GameRecord) -> list[Picture]:
        return await self.worker.draw(partial(module_of(record.ruleset).setup.preview, record.options, record.language))

    async def pictures(self, loaded: Loaded) -> list[Picture]:
        return await self.draw(loaded, loaded.module.presenter.pictures)

    async def own_pictures(self, loaded: Loaded, seat: Seat) -> list[Picture]:
        return await self.draw(loaded, partial(loaded.module.presenter.own_pictures, seat=seat), seat)

    async def exhibit(self, loaded: Loaded, exhibit: str) -> Picture:
        return await self.draw(loaded, partial(loaded.module.presenter.exhibit, exhibit=exhibit))

    async def draw(
        self, loaded: Loaded, drawing: Callable[[Any, Mapping[Seat, str], str], Drawn], seat: Seat | None = None
    ) -> Drawn:
        """Hands a drawing the public view, or a seat's, with the players' names and the language."""
        record = loaded.record
        names = {seated: player.name or loaded.say(_("Computer")) for seated, player in record.seated.items()}
        view = loaded.game.view(seat)
        # No picture shows a question, and one that holds functions could not go to another process.
        view.now.questions = []
        return await self.worker.draw(partial(drawing, view, names, loaded.say.language))
