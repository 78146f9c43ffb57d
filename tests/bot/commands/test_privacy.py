"""What the bot says of the data that it keeps."""

import pytest

from tests.bot.server import private_reply


@pytest.mark.parametrize("address", [None, "https://example.org/our_privacy"])
async def test_help_leads_anyone_to_the_privacy_notice_and_to_the_hosts_own(server, address):
    server.env.bot.application.privacy_policy_url = address

    notice = private_reply(await server.dave.click(await server.slash(server.dave, "help"), label="Privacy")).content

    assert all(words in notice for words in ("What the bot keeps", "`/forget`", "`/settings` turns them off"))
    assert notice.endswith(f"<{address}>" if address else "backups stay.")
