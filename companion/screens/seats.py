"""Who plays: the questions and console options that every game with players shares."""

from collections.abc import Mapping, Sequence

from companion.rules.game import COLOURS, LEVELS, RuleError, Setup, T
from companion.screens.asking import Item, Pick
from companion.screens.base import Host
from companion.screens.dialogue import Dialogue

MOST_SHAPES = 4  # beside a picture, in a list


def player_item(value: T, colour: str, *beside: str) -> Item[T]:
    return Item(value, f"colour.{colour}", (f"shape_{colour}32", *beside), player=colour)


def shapes_of(colours: Sequence[str]) -> tuple[str, ...]:
    return tuple(f"shape_{colour}{16 if len(colours) <= MOST_SHAPES else 12}" for colour in colours)


def ask_players(host: Host, most: int, robots: bool) -> Dialogue[Setup]:
    """The `colours` and `bots` of a set-up. One press takes those who played last, or two people."""
    groups = [
        _group(COLOURS[:count], "players", f"players.{count}", str(count)) for count in range(2, most + 1)
    ]
    items: list[Item[Setup | str]] = [*_last_group(host, most, robots), *groups]
    if robots:
        items.append(Item("robot", "players.robot", ("child32", "easy32")))
    way = yield Pick(
        host, "setup.players", [*items, Item("choose", "players.choose", ("child32", "shuffle32"))]
    )
    if way == "robot":
        return (yield from _ask_child_and_robot(host, COLOURS[:most]))
    if way != "choose":
        return dict(way)
    colours: list[str] = []
    bots: list[str | None] = []
    while len(colours) < most:
        free = [player_item(colour, colour) for colour in COLOURS[:most] if colour not in colours]
        enough = [Item(None, "players.enough", shapes_of(colours))] if len(colours) >= 2 else []
        if not (colour := (yield Pick(host, "setup.colour", [*enough, *free], number=len(colours) + 1))):
            break
        colours.append(colour)
        bots.append((yield _ask_who(host, colour, (None, *LEVELS))) if robots else None)
    return {"colours": colours, "bots": bots}


def _ask_child_and_robot(host: Host, colours: Sequence[str]) -> Dialogue[Setup]:
    """It opens on whoever played last. The robot takes a colour that is nobody's, if there is one."""
    seats = [match.game.seats for match in reversed(host.in_hand)]
    people = [colour for at in seats for colour, bot in zip(at.colours, at.bots, strict=True) if not bot]
    last = next((colours.index(colour) for colour in people if colour in colours), 0)
    child = yield Pick(host, "setup.child", [player_item(colour, colour) for colour in colours], last)
    others = [colour for colour in colours if colour != child]
    robot = next(
        (colour for colour in others if not host.preferences.get(f"family.{colour}.name")), others[0]
    )
    return {"colours": [child, robot], "bots": [None, (yield _ask_who(host, robot, LEVELS))]}


def _group(
    colours: Sequence[str], label: str, spoken: str, name: str, bots: Sequence[str | None] = ()
) -> Item[Setup]:
    seats = {"colours": list(colours), "bots": list(bots or [None] * len(colours))}
    size = 32 if len(colours) <= 3 else 16
    picture = tuple(f"shape_{colour}{size}" for colour in colours)
    return Item(seats, label, picture, {"count": len(colours)}, name=name, speech=(spoken,))


def _last_group(host: Host, most: int, robots: bool) -> list[Item[Setup]]:
    """Those who played last, if this game has their colours and their robots."""
    seats = next((match.game.seats for match in reversed(host.in_hand) if len(match.game.seats) > 1), None)
    if not seats or not set(seats.colours) <= set(COLOURS[:most]) or (any(seats.bots) and not robots):
        return []
    return [_group(seats.colours, "players.same", "players.same", "same", seats.bots)]


def _ask_who(host: Host, colour: str, levels: Sequence[str | None]) -> Pick:
    items = [
        Item(level, f"who.{level or 'child'}", (f"shape_{colour}32", f"{level or 'child'}32"), player=colour)
        for level in levels
    ]
    return Pick(host, "setup.who", items)


def ask_first(host: Host, question: str, colours: Sequence[str], picture: str) -> Pick:
    return Pick(host, question, [player_item(seat, colour, picture) for seat, colour in enumerate(colours)])


def seats_from(options: Mapping[str, str], most: int) -> dict[str, object]:
    """The seats that the console's `players=` and `bots=` describe."""
    counts = {str(count): count for count in range(2, most + 1)}
    if options.get("players") not in counts:
        raise RuleError(f"say how many play, from players=2 to players={most}")
    count = counts[options["players"]]
    bots: dict[str, str | None] = {str(seat): None for seat in range(count)}
    for bot in options["bots"].split(",") if "bots" in options else ():
        seat, _, level = bot.partition(":")
        if seat not in bots or level not in LEVELS or bots[seat]:
            raise RuleError(
                f"bots takes SEAT:LEVEL, each seat from 0 to {count - 1} at most once, "
                f"with easy, fair or hard; not {bot[:20]!r}"
            )
        bots[seat] = level
    return {"colours": list(COLOURS[:count]), "bots": list(bots.values())}


def option_from(options: Mapping[str, str], key: str, allowed: tuple[str, ...]) -> str:
    """A console option that is one of a few words; the first when it is not given."""
    word = options.get(key, allowed[0])
    if word not in allowed:
        raise RuleError(f"{key} takes {' or '.join(allowed)}, not {word[:20]!r}")
    return word
