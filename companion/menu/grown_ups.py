"""The grown-ups' menu. Each item's value is an effect."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from companion.art.canvas import Canvas
from companion.menu.home import PickLanguage
from companion.menu.selftest import self_test
from companion.menu.spelling import Spell
from companion.rules.game import COLOURS, FIX, Game
from companion.rules.match import Match
from companion.screens.asking import Confirm, Dialogue, Item, Pick
from companion.screens.base import Host, Part
from companion.screens.family import member
from companion.screens.preferences import HELPS, LOUDEST, PACES
from companion.screens.requests import (
    Ask,
    ChooseGame,
    CloseMenu,
    Effect,
    GoBack,
    LeaveMenu,
    Play,
    PlayAgain,
    Prefer,
    Say,
    Start,
    SwitchOff,
)
from companion.screens.seats import player_item

TURNS_BACK = 20
SWITCHES = {"sound": "sound32", "flashing": "flash32", "hints": "bulb32", "marks": "shield32"}
VALUES: Mapping[str, Sequence[object]] = {"volume": range(LOUDEST + 1), "pace": PACES}
HELP_PICTURES = dict(zip(HELPS, ("child32", "shield32", "one_button32"), strict=True))


def menu(host: Host, at: str = "") -> Dialogue[Effect]:
    items = [
        Item(LeaveMenu(), "menu.play_on", ("continue32",)),  # first, so that a stray `ok` does no harm
        Item(ChooseGame(), "menu.games", ("games32",)),
        *(_for_game(host, host.match) if host.match else ()),
        *_for_box(host),
    ]
    effect: Effect = yield Pick(
        host, "menu", items, next((n for n, item in enumerate(items) if item.key == at), 0)
    )
    return effect


def _for_game(host: Host, match: Match) -> list[Item]:
    game, kit, items = match.game, host.kits[match.game.name], []
    if not game.seats:
        return kit.menu(host, game)
    if not game.endless and any(match.earlier_turns()):
        items.append(Item(Ask(partial(_go_back, match=match)), "menu.back", ("back32",)))
    if game.winner is None:
        items += [
            Item(Ask(_fix), "menu.fix", ("fix32",)),
            Item(Ask(partial(_sit, match=match)), "menu.sit", ("sit32",)),
            *kit.menu(host, game),
        ]
        if plain := kit.untracked:
            carry_on = Start(plain.rules.name, kit.carry_on(game))
            items.append(Item(carry_on, f"way.{plain.rules.name}", (plain.icon,), name="untracked"))
    elif match.action.verb == FIX:  # a fix ended it, so a fix may be wrong
        items.append(Item((Play("undo 1"), Ask(_fix)), "menu.fix", ("fix32",)))
    return [*items, Item(Ask(partial(_new_game, match=match)), "menu.new", ("again32",))]


def _for_box(host: Host) -> list[Item]:
    preferences = host.preferences

    def setting(key: str, label: str, picture: tuple[str, ...], then: Effect = None) -> Item:
        values = VALUES.get(key, (False, True))
        change = Prefer(key, values[(values.index(preferences[key]) + 1) % len(values)])
        reopen = (change, *_reopened(key), then)
        return Item(reopen, label, picture, {"count": preferences[key]}, name=key)

    def switch(key: str) -> Item:
        state, mark = ("on", "on16") if preferences[key] else ("off", "off16")
        return setting(key, f"{key}.{state}", (SWITCHES[key], mark))

    return [
        *map(switch, SWITCHES),
        setting("volume", "volume", ("volume32",), Say(("volume",))),
        setting("pace", f"pace.{preferences['pace']}", ("pace32", f"{preferences['pace']}32")),
        Item(Ask(_family), "menu.family", ("family32",)),
        *([Item(Ask(_my_set), "menu.my_set", ("my_set32",))] if _set_items(host) else []),
        Item(Ask(_language), "menu.language", ("language32",)),
        Item(Ask(self_test, Part.NOTICE), "menu.test", ("test32",)),
        Item(Ask(_switch_off), "menu.off", ("power32",)),
    ]


def _new_game(host: Host, match: Match) -> Dialogue[Effect]:
    if match.unfinished:
        yield Confirm(host, "menu.replace", "again32")
    return PlayAgain(match.game.kind)


def _go_back(host: Host, match: Match) -> Dialogue[Effect]:
    items = [
        Item(
            entry,
            "back.one" if turns == 1 else "back.many",
            ("back32", f"shape_{game.colour}32"),
            {"count": turns},
            game.colour,
            str(turns),
        )
        for turns, (entry, game) in enumerate(islice(match.earlier_turns(), TURNS_BACK), 1)
    ]
    return GoBack((yield Pick(host, "menu.back", items, wraps=False)))


def _fix(host: Host, at: int = 0) -> Dialogue[Effect]:
    """After each fix the list comes back, since a knocked board needs several."""
    assert host.match
    game = host.match.game
    if game.winner is not None:
        return None
    seats = [seat for seat in game.seats.playing if f"fix turn {seat}" in game.fixes()]
    turns = [player_item(f"fix turn {seat}", game.seats.colours[seat]) for seat in seats]
    ask_turn = partial(Pick, host, "menu.turn", turns, seats.index(game.turn) if game.turn in seats else 0)
    items = [
        *host.kits[game.name].fixes(host, game),
        Item(ask_turn, "menu.turn", (f"shape_{game.colour}32",)),
    ]
    at = yield _pick_index(host, "menu.what", items, at)
    fix = yield items[at].value()
    return (yield from _fixing(host, game, fix)), Ask(partial(_fix, at=at))


def _fixing(host: Host, game: Game, fix: str) -> Dialogue[Effect]:
    if game.apply(fix).winner is not None:
        yield Confirm(host, "menu.ends", "crown32")
    return Play(fix)


def _sit(host: Host, match: Match) -> Dialogue[Effect]:
    game, items = match.game, []
    for seat, colour in enumerate(game.seats.colours):
        way, picture = ("in", "continue32") if seat in game.seats.out else ("out", "sit32")
        if (fix := f"fix {way} {seat}") in game.fixes():
            items.append(replace(player_item(fix, colour, picture), label=f"sit.{way}", name=colour))
    return (yield from _fixing(host, game, (yield Pick(host, "menu.who", items))))


def _family(host: Host, at: int = 0) -> Dialogue[Effect]:
    def item(colour: str) -> Item:
        def paint(canvas: Canvas) -> None:
            canvas.sprite(f"shape_{colour}32", 30, 16)
            canvas.sprite(HELP_PICTURES[member(host.preferences, colour)["help"]], 66, 16)
            canvas.sprite("crown16", 102, 16)
            canvas.write(str(min(host.wins.get(colour, 0), 999)), 102, 32)

        return Item(colour, f"colour.{colour}", paint, player=colour)

    colour = yield Pick(host, "menu.who", [*map(item, COLOURS)], at)
    player, face = member(host.preferences, colour), f"shape_{colour}32"
    helps = [Item(help, f"help.{help}", (face, HELP_PICTURES[help]), player=colour) for help in HELPS]
    name = Item(None, "menu.name", (face, "name32"), player=colour)
    if help := (yield Pick(host, "menu.help", [*helps, name], HELPS.index(player["help"]))):
        change = Prefer(f"family.{colour}.help", help)
    else:
        change = Prefer(
            f"family.{colour}.name", (yield Spell(host, "menu.name", player["name"] or "", colour)) or None
        )
    return change, *_reopened("family", partial(_family, at=COLOURS.index(colour)))


def _set_items(host: Host) -> list[Item]:
    return [item for kit in host.kits.values() for item in kit.my_set(host)]


def _my_set(host: Host, at: int = 0) -> Dialogue[Effect]:
    items = _set_items(host)
    at = yield _pick_index(host, "menu.my_set", items, at)
    return (yield from items[at].value(host)), *_reopened("my_set", partial(_my_set, at=at))


def _pick_index(host: Host, name: str, items: Sequence[Item], at: int) -> Pick:
    """Answers with the item's place, so that the list can open there again."""
    return Pick(host, name, [replace(item, value=n) for n, item in enumerate(items)], at)


def _reopened(key: str, inner: Callable[[Host], Dialogue[Effect]] | None = None) -> tuple[Effect, ...]:
    """The menu at that item again, showing what has just changed, and one of its lists over it."""
    return CloseMenu(), Ask(partial(menu, at=key)), Ask(inner) if inner else None


def _language(host: Host) -> Dialogue[Effect]:
    return Prefer("language", (yield PickLanguage(host, "menu.language"))), LeaveMenu()


def _switch_off(host: Host) -> Dialogue[Effect]:
    items = [Item(LeaveMenu(), "answer.no", ("continue32",)), Item(SwitchOff(), "answer.yes", ("power32",))]
    effect: Effect = yield Pick(host, "menu.sure", items)
    return effect
