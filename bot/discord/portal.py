"""What `mecatol doctor` asks Discord: the application's settings in the portal, its commands and its servers."""

from collections.abc import Iterator

import discord
from discord import app_commands

from bot.discord.client import slash_commands
from bot.discord.command_sync import out_of_step
from bot.discord.permissions import PERMISSIONS, comforts_missing_from, missing_from
from bot.operator.findings import Finding, advice, fine, problem
from engine.core.text import Verbatim, _

MOST_SERVERS_UNVERIFIED = 100
NEARLY_AS_MANY = 80
NOT_SENT_YET = _("The slash commands are sent to Discord at the first start.")


async def ask_discord(token: str, *, has_started: bool) -> list[Finding]:
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        application = await client.application_info()
        commands = await _commands(client) if has_started else fine(NOT_SENT_YET)
        return [*_settings(application), commands, *await _servers(client, application)]


def _settings(application: discord.AppInfo) -> Iterator[Finding]:
    yield fine(_("Discord accepts the token, as that of {name}.", name=Verbatim(application.name)))

    if application.interactions_endpoint_url:
        yield problem(_("No command reaches the bot: clear the Interactions Endpoint URL in the portal."))

    if application.bot_require_code_grant:
        yield problem(_("The invite link fails: switch off Requires OAuth2 Code Grant in the portal."))

    if application.bot_public:
        yield advice(_("Anyone can add the bot to a server. To keep it to yours, switch off Public Bot in the portal."))

    config = application.guild_integration_config
    defaults = (config and config.oauth2_install_params) or application.install_params
    if defaults and ("bot" not in defaults.scopes or missing_from(defaults.permissions)):
        nothing = discord.Permissions.none()
        words = _(
            "The Add App button adds a bot that cannot post. In the portal's Default Install Settings, choose the"
            " scope bot and these permissions: {permissions}.",
            permissions=[*missing_from(nothing), *comforts_missing_from(nothing)],
        )
        yield advice(words)

    if not application.privacy_policy_url:
        yield advice(_("The portal has no Privacy Policy URL. Adapt docs/hosting/privacy.md, and link it there."))


async def _commands(client: discord.Client) -> Finding:
    tree = app_commands.CommandTree(client)
    for command in slash_commands():
        tree.add_command(command)

    names = [Verbatim(f"/{name}") for name in await out_of_step(tree)]
    if not names:
        return fine(_("Discord has the slash commands of this release."))

    return problem(
        _(
            "On Discord, these slash commands are missing or out of date: {names}. Restart the bot. If Discord"
            " refuses them, the log says why.",
            names=names,
        )
    )


async def _servers(client: discord.Client, application: discord.AppInfo) -> list[Finding]:
    servers = await client.http.get_guilds(limit=200, with_counts=False)
    if not servers:
        link = Verbatim(discord.utils.oauth_url(application.id, permissions=PERMISSIONS))
        return [problem(_("The bot is on no server yet. Invite it: {link}", link=link))]

    findings = [_roles(server["name"], discord.Permissions(int(server.get("permissions", 0)))) for server in servers]
    if len(servers) >= NEARLY_AS_MANY and not (client.user and client.user.public_flags.verified_bot):
        words = _("Until Discord verifies it, the bot can join {most} servers at most.", most=MOST_SERVERS_UNVERIFIED)
        findings.append(advice(words))

    return findings


def _roles(server: str, granted: discord.Permissions) -> Finding:
    name = Verbatim(server)
    if missing := missing_from(granted):
        return problem(_("On {server}, the bot's roles lack: {missing}.", server=name, missing=missing))

    if missing := comforts_missing_from(granted):
        words = _(
            "On {server}, a game's own thread and its pinned map also need: {missing}.", server=name, missing=missing
        )
        return advice(words)

    return fine(_("On {server}, the bot's roles allow all that it needs.", server=name))
