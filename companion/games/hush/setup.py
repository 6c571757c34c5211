"""How a game of Hush 'N Rush gets its set-up: from the buttons or the console."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.art.canvas import LIT, MIDDLE, WIDTH, Canvas
from companion.games.hush import rules as hush
from companion.games.hush.pictures import space_sprite
from companion.games.hush.settings import DIE, draw_faces
from companion.rules.game import Setup
from companion.screens import seats
from companion.screens.asking import Item, Pick, Show
from companion.screens.base import Host
from companion.screens.dialogue import Dialogue, Question, in_turn
from companion.screens.parts import frame

RULE_OPTIONS = ("fast", "exact_home", "play_on", "together")


def _shuffled(host: Host) -> list[str]:
    return hush.lay_parts(host.house_rules["hush"]["parts"], host.chance("path"))


def quick_setup(host: Host, options: Mapping[str, str]) -> Setup:
    house_rules = host.house_rules["hush"]
    usual_path = hush.with_open_spaces(house_rules["path"] or _shuffled(host), house_rules["open_spaces"])
    chosen = [rule for rule in RULE_OPTIONS if seats.option_from(options, rule, ("no", "yes")) == "yes"]
    players: Setup = seats.seats_from(options, hush.MOST_PLAYERS)
    return {
        **players,
        **_in_force(chosen, len(players["colours"])),
        "die": house_rules["die"],
        "path": options["path"].split(",") if "path" in options else usual_path,
    }


def _in_force(chosen: Sequence[str], players: int) -> Setup:
    """The wolf's steps are saved with the game, so that tuning them never changes one that is under way."""
    return {
        **{rule: rule in chosen for rule in ("fast", "exact_home")},
        **({"play_on": True} if "play_on" in chosen else {}),
        **({"wolf_steps": hush.WOLF_STEPS[players]} if "together" in chosen else {}),
    }


def ask_setup(host: Host) -> Dialogue[Setup]:
    players = yield from seats.ask_players(host, hush.MOST_PLAYERS, robots=True)
    die = DIE.now(host)
    if not host.last("hush"):
        yield from DIE.confirm(host, partial(draw_faces, die=die), Item(True, "die.other", ("my_set32",)))
    path = yield from _ask_path(host)
    chosen = yield _ask_rules(host, hush.can_land_exactly(die, len(path) + 1))
    first = yield seats.ask_first(host, "setup.forest", players["colours"], "forest32")
    return {**players, "die": die, "path": path, "first": first, **_in_force(chosen, len(players["colours"]))}


def _ask_path(host: Host) -> Dialogue[list[str]]:
    house_rules = host.house_rules["hush"]
    ways = [Item("shuffle", "path.shuffle", ("shuffle32",)), Item("enter", "path.enter", ("path32",))]
    if house_rules["path"]:
        ways.insert(0, Item("usual", "path.usual", ("table32",)))
    way = yield Pick(host, "setup.path", ways)
    offered = house_rules["path"] if way == "usual" else _shuffled(host)
    hideaways = (yield from _enter_path(host, offered)) if way == "enter" else offered
    if hideaways == offered:
        yield from in_turn(laying_parts(host, hideaways))
    return hush.with_open_spaces(hideaways, house_rules["open_spaces"])


def _enter_path(host: Host, offered: Sequence[str]) -> Dialogue[list[str]]:
    """Each list opens on a path that the parts can make. If nobody changes it, it is shown to be laid."""
    spaces = (*hush.HIDEAWAYS, hush.OPEN) if hush.OPEN in offered else hush.HIDEAWAYS
    items = [Item(space, f"space.{space}", (space_sprite(space, 32),)) for space in spaces]
    entered = []
    for number, space in enumerate(offered, 1):
        entered.append((yield Pick(host, "setup.hideaway", items, spaces.index(space), number=number)))
    return entered


def laying_parts(host: Host, spaces: Sequence[str]) -> list[Question]:
    """Two parts a page: those next to the start, then those next to home."""

    def paint(page: int, canvas: Canvas) -> None:
        canvas.text("setup.part", MIDDLE - 8, 0, number=f"{2 * page + 1}+{2 * page + 2}")
        for side in range(2):
            left, first = 4 + 62 * side, 4 * page + 2 * side
            canvas.row([space_sprite(space, 24) for space in spaces[first : first + 2]], left + 29, 33, gap=3)
            frame(canvas, left, 18, 58, 31)
        canvas.sprite("start12", 10, 52)
        for part in range(4):
            slot = (19 + 23 * part, 57, 39 + 23 * part, 63)
            canvas.pen.rectangle(slot, fill=LIT if part // 2 == page else None, outline=LIT)
        canvas.sprite("home12", WIDTH - 10, 52)

    return [Show(host, "setup.part", partial(paint, page), subject=spaces) for page in range(2)]


def _ask_rules(host: Host, may_be_exact: bool) -> Pick:
    items = [
        Item((), "rules.usual", ("hedgehog24", "rabbit24", "snake24", "home24")),
        Item(("fast",), "rules.fast", ("fast32",)),
        Item(("play_on",), "rules.play_on", ("play_on32",)),
        Item(("together",), "rules.together", ("together32", "wolf32")),
        Item(("exact_home",), "rules.exact", ("exact32",)),
        Item(("fast", "exact_home"), "rules.fast_exact", ("fast32", "exact32")),
    ]
    return Pick(
        host, "setup.rules", [item for item in items if may_be_exact or "exact_home" not in item.value]
    )
