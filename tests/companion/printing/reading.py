"""Reads back what a PDF puts on paper, in millimetres from each page's top left."""

import codecs
import re
from dataclasses import dataclass
from functools import cache, cached_property
from io import BytesIO

from pypdf import PdfReader
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth

from companion.kits import KITS
from companion.printing import box
from companion.printing.sheet import LINES, Sheet
from companion.settings import defaults
from wiring import loading

TOKEN = re.compile(rb"(\((?:\\.|[^\\)])*\)|\[[^]]*]|\S+)")


@dataclass(frozen=True)
class Mark:
    kind: str  # cut, fold, ink, text, sprite or screen
    left: float
    top: float
    right: float
    bottom: float
    name: str = ""  # a text's words, or a sprite's name
    tint: str = ""

    @property
    def size(self):
        return round(self.right - self.left, 1), round(self.bottom - self.top, 1)

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, other):
        gaps = (other.left - self.left, other.top - self.top, self.right - other.right)
        return min(*gaps, self.bottom - other.bottom) > -0.01

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 0 and min(self.bottom, other.bottom) > max(self.top, other.top)


class Page:
    def __init__(self, page):
        self.size = float(page.mediabox.width) / mm, float(page.mediabox.height) / mm
        self.title = next(mark.name for mark in _marks(page) if mark.kind == "text")
        self._page = page

    @cached_property
    def marks(self):
        return list(_marks(self._page))

    def all(self, kind, within=None):
        return [mark for mark in self.marks if mark.kind == kind and (not within or within.holds(mark))]

    def names(self, kind, within=None):
        return [mark.name for mark in self.all(kind, within)]

    @cached_property
    def pieces(self):
        """The outermost closed cut lines."""
        cuts = [cut for cut in self.all("cut") if min(cut.size) > 0]
        return [cut for cut in cuts if not any(other != cut and other.holds(cut) for other in cuts)]


def _marks(page):
    """These pages only move, scale and flip, so a transform is two scales and two shifts."""
    resources = page["/Resources"]
    state = {"matrix": (1 / mm, -1 / mm, 0, float(page.mediabox.height) / mm), "w": 1, "d": b"[]"}
    stack, operands, points = [], [], []

    def mark(kind, corners, *names):
        sx, sy, dx, dy = state["matrix"]
        xs, ys = [x * sx + dx for x, _ in corners], [y * sy + dy for _, y in corners]
        return Mark(kind, min(xs), min(ys), max(xs), max(ys), *names)

    for (token,) in map(re.Match.groups, TOKEN.finditer(page["/Contents"].get_data())):
        if not token[:1].isalpha():
            operands.append(token if token[:1] in b"([/" else float(token))
            continue
        match token.decode(), operands:
            case "q", _:
                stack.append(dict(state))
            case "Q", _:
                state = stack.pop()
            case "cm", [a, 0, 0, d, e, f]:
                sx, sy, dx, dy = state["matrix"]
                state["matrix"] = (sx * a, sy * d, dx + sx * e, dy + sy * f)
            case "cm", _:
                raise AssertionError("a rotation, which this reader cannot follow")
            case ("w" | "d") as key, [value, *_]:
                state[key] = value
            case ("Tf" | "Tm") as key, _:
                state[key] = operands
            case "m" | "l" | "c", [*_, x, y]:
                points.append((x, y))
            case "re", [x, y, width, height]:
                points += [(x, y), (x + width, y + height)]
            case "S" | "B" | "B*", _:
                is_cut = state["w"] == LINES["cut"][1]
                yield mark("fold" if state["d"] != b"[]" else "cut" if is_cut else "ink", points)
                points = []
            case "f" | "f*", _:
                yield mark("ink", points)
                points = []
            case "Tj", [literal]:
                words = codecs.escape_decode(re.sub(rb"\\([()])", rb"\1", literal[1:-1]))[0].decode("cp1252")
                (font, size), (x, y) = state["Tf"], state["Tm"][4:]
                width = stringWidth(words, resources["/Font"][font.decode()]["/BaseFont"][1:], size)
                yield mark("text", [(x, y - 0.2 * size), (x + width, y + 0.8 * size)], words)
            case "Do", [name]:
                if bounds := resources["/XObject"][name.decode()].get("/BBox"):
                    corners = [(bounds[0] + 1, bounds[1] + 1), (bounds[2] - 1, bounds[3] - 1)]
                    yield mark("sprite", corners, *name.decode().split(".")[1].split("-"))
                else:
                    yield mark("screen", [(0, 0), (1, 1)], name.decode())
        operands = []


def pages_of(pdf):
    return [Page(page) for page in PdfReader(BytesIO(pdf)).pages]


def game_pages(name, language="en", paper="a4", **changes):
    sheet = Sheet(f"game.{name}", paper, language)
    KITS[name].print(sheet, {**defaults(KITS).house_rules[name], **changes})
    return pages_of(sheet.finish())


def box_pages(wiring, language="en", paper="a4"):
    sheet = Sheet("box", paper, language)
    box.draw(sheet, loading.load(wiring) if isinstance(wiring, str) else wiring)
    return pages_of(sheet.finish())


@cache
def usual(name):
    return game_pages(name)


def pieces_on(pages, title):
    return [(page, piece) for page in pages if page.title.startswith(title) for piece in page.pieces]


def footprint(page, strip):
    return strip.size[0], strip.bottom - max(fold.top for fold in page.all("fold", strip))
