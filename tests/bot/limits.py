"""Discord's limits on a request. Both stand-ins for Discord hold every request of the bot against them."""

from collections.abc import Iterator

MEBIBYTE = 2**20
AUTOCOMPLETE = 8


def breaches(method, path, body, sizes=()) -> list[str]:
    """`sizes` are those of the attached files, in bytes."""
    if method == "PUT" and path.endswith("/commands"):
        rules = _commands(body)
    elif path.endswith("/callback"):
        data = body.get("data") or {}
        rules = _choices(data["choices"]) if body["type"] == AUTOCOMPLETE else _message(data, sizes)
    else:
        rules = _message(body or {}, sizes)

    return [f"{method} {path}: {rule}" for rule, is_kept in rules if not is_kept]


def controls_of(message):
    return [control for row in message.get("components") or [] for control in row["components"]]


def _commands(commands):
    yield "at most 100 commands", len(commands) <= 100
    for command in commands:
        yield f"/{command['name']} has at most 8000 characters", sum(map(_length, _parts(command))) <= 8000

        for part in _parts(command):
            yield f"{part['name']} has at most 25 options", len(part.get("options", [])) <= 25
            yield from _choices(part.get("choices", []))
            if "description" in part:
                yield f"{part['name']} has a name of at most 32", all(len(name) <= 32 for name in _all(part, "name"))
                described = all(0 < len(words) <= 100 for words in _all(part, "description"))
                yield f"{part['name']} has a description of 1 to 100", described


def _parts(part) -> Iterator[dict]:
    yield part
    for child in (*part.get("options", []), *part.get("choices", [])):
        yield from _parts(child)


def _all(part, field):
    return [str(part.get(field, "")), *(part.get(f"{field}_localizations") or {}).values()]


def _length(part):
    """Each field counts with its longest translation."""
    return sum(max(map(len, _all(part, field))) for field in ("name", "description", "value"))


def _choices(choices):
    yield "at most 25 choices", len(choices) <= 25
    for choice in choices:
        yield "a choice's name has 1 to 100 characters", all(0 < len(name) <= 100 for name in _all(choice, "name"))
        yield "a choice's value has 1 to 100 characters", 0 < len(str(choice["value"])) <= 100


def _message(message, sizes):
    yield "at most 2000 characters", len(message.get("content") or "") <= 2000
    yield "a nonce has at most 25 characters", len(str(message.get("nonce", ""))) <= 25
    yield "at most 10 files", len(sizes) <= 10
    yield "a file has at most 10 MiB", max(sizes, default=0) <= 10 * MEBIBYTE
    yield "a request has at most 25 MiB", sum(sizes) <= 25 * MEBIBYTE
    for file in message.get("attachments") or []:
        yield "alt text has at most 1024 characters", len(file.get("description") or "") <= 1024

    if message.get("content"):
        mentions = message.get("allowed_mentions") or {"parse": ["everyone"]}
        yield "it names whom it may ping", not mentions.get("parse") and len(mentions.get("users", [])) <= 100

    for embed in message.get("embeds") or []:
        yield "an embed is not empty", bool(embed.keys() - {"type", "color", "flags"})
        yield "a field has at most 1024 characters", all(len(each["value"]) <= 1024 for each in embed.get("fields", []))
        yield "a field has a name and a value", all(each["name"] and each["value"] for each in embed.get("fields", []))

    rows, controls = message.get("components") or [], controls_of(message)
    yield "at most 5 rows of 5", len(rows) <= 5 and all(len(row["components"]) <= 5 for row in rows)
    for control in controls:
        yield "an id has at most 100 characters", len(control.get("custom_id", "")) <= 100
        yield "a label has at most 80 characters", len(control.get("label", "")) <= 80
        yield "a menu has at most 25 options", len(control.get("options", [])) <= 25
        if options := control.get("options"):
            most = control.get("max_values", 1)
            least = control.get("min_values", 1)
            yield "a menu that may be left empty is not required", least > 0 or not control.get("required")
            yield "a menu takes at most 25 picks, and no fewer than it needs", least <= most <= 25
            yield "a menu has as many options as may be picked", most <= len(options)
            yield "a menu has no more ticks than picks", sum(bool(each.get("default")) for each in options) <= most
        else:
            yield "a button has a label or an emoji", bool(control.get("label") or control.get("emoji"))

        if emoji := control.get("emoji"):
            yield "an emoji is one", bool(emoji.get("id")) or not emoji["name"].isascii()
