import pytest

from tests.bot.server import private_reply


class Ears:
    """Notes who is pinged in the channel, since the message that does it is soon replaced."""

    def __init__(self, table, monkeypatch):
        self.table = table
        self._pings = []
        messenger = table.host._sender._messenger
        post = messenger.post

        async def listening(channel_id, letter, nonce):
            message_id = await post(channel_id, letter, nonce)
            self._pings += table.strict.notified[message_id]
            return message_id

        monkeypatch.setattr(messenger, "post", listening)

    def heard(self):
        """The seats that were pinged since the last call, once for each ping."""
        seats = {person.id: seat for seat, person in self.table.people.items()}
        pings, self._pings = self._pings, []
        return sorted(seats[user_id] for user_id in pings)


@pytest.fixture
def ears(table, monkeypatch):
    return Ears(table, monkeypatch)


@pytest.fixture
async def flanking(table, scene):
    """Sol is about to play Flank Speed. Hacan holds Sabotage, and Xxcha nothing that could answer it.

    It is midnight UTC on Thursday, 1 January 2026.
    """
    scene.auto_pass = False
    sol = scene.seat("sol", units={"301": "carrier"}, hand=["Flank Speed"], commodities=2)
    scene.seat("hacan", hand=["Sabotage"])
    scene.seat("xxcha", hand=["Morale Boost"])
    sol.activate("101")
    await table.put(scene.game)
    table.skipped -= table.host.now() % 86_400

    async def play():
        await table.answer("sol", {"flank_speed": 1})

    return play


@pytest.fixture
def awaited(table):
    async def topics():
        return {question.seat: question.topic for question in (await table.game()).questions}

    return topics


@pytest.fixture
def replace_seat(table):
    async def confirmed(admin, seat, **substitute):
        question = await table.slash(admin, "admin replace", seat=seat, **substitute)
        return private_reply(await admin.click(question, label="Hand over the seat"))

    return confirmed
