"""One PDF, and the few ways to draw on it.

Every page uses only the area that A4 and Letter share inside a home printer's margins, so a piece
is the same size on both.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from PIL import Image

from companion import art
from companion.locales import catalogue
from companion.printing import tracing
from companion.printing.palette import GREY, INK

MM = 72 / 25.4  # in points
PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612.0, 792.0)}
AREA = (190, 254)
HEADER, FOOTER = 16, 9
RULER = 100
LEADING = 1.2
GLUE = "¦"  # stands for a space while lines are broken
# (colour, width, dashes)
LINES: dict[str, tuple[str, float, Sequence[float]]] = {
    "cut": (INK, 0.4, ()),
    "fold": (INK, 0.3, (2.5, 1.5)),
    "fine": (INK, 0.15, ()),
    "faint": (GREY, 0.25, ()),
}


class Sheet:
    """Pictures and words are placed by their middles, boxes by their top left corners."""

    def __init__(self, title: str, paper: str, language: str) -> None:
        from companion.printing.pdf import Pdf  # needs the `print` extra

        self.language = language
        self.width, self.height = 0.0, 0.0  # of the page's body
        self._phrases = {**catalogue(language), **catalogue(language, "print")}
        self._title, self._paper = self.phrase(title), PAPERS[paper]
        self._pdf = Pdf(self._title, language)

    @property
    def has_pages(self) -> bool:
        return bool(self.width)

    def finish(self) -> bytes:
        self._pdf.save()
        return self._pdf.file.getvalue()

    def phrase(self, key: str, **fields: object) -> str:
        return self._phrases[key].format(**fields)

    def page(self, key: str, *, wide: bool = False, to_cut: bool = True, **fields: object) -> None:
        """Begin a page, headed by the phrases `key` and `key.how`."""
        if self.has_pages:
            self._pdf.showPage()
        paper, (width, height) = (self._paper[::-1], AREA[::-1]) if wide else (self._paper, AREA)
        self.width, self.height = width, height - HEADER - FOOTER
        self._pdf.setPageSize(paper)
        self._pdf.translate((paper[0] - width * MM) / 2, (paper[1] + height * MM) / 2 - HEADER * MM)
        self._pdf.scale(MM, -MM)
        self.write(self.phrase(key, **fields), 0, -13.3, width - 50, 5, bold=True, align="left")
        number = f"{self._title} · {self._pdf.getPageNumber()}"
        self.write(number, width, -13.3, 48, 3, align="right")
        self.write(self.phrase(f"{key}.how"), 0, -6, width, 3.2, lines=2, align="left")
        if to_cut:
            with self.at(0, self.height + 2):
                self._draw_footer()

    def _draw_footer(self) -> None:
        marks = [(at, 0, at, {0: 3, 5: 2}.get(at % 10, 1)) for at in range(RULER + 1)]
        self.lines([(0, 0, RULER, 0), *marks], "fine")
        self.write(self.phrase("ruler"), 0, 5.2, self.width - 50, 2.8, align="left")
        for left, style in ((self.width - 52, "cut"), (self.width - 24, "fold")):
            self.line(left, 1.5, left + 9, 1.5, style)
            self.write(self.phrase(style), left + 11, 1.5, 13, 2.8, align="left")

    @contextmanager
    def at(self, x: float, y: float, *, turned: bool = False) -> Iterator[None]:
        """Draw from this origin, upside down if `turned`."""
        self._pdf.saveState()
        self._pdf.translate(x, y)
        if turned:
            self._pdf.scale(-1, -1)
        yield
        self._pdf.restoreState()

    def line(self, x1: float, y1: float, x2: float, y2: float, style: str) -> None:
        self.lines([(x1, y1, x2, y2)], style)

    def lines(self, ends: Sequence[tuple[float, float, float, float]], style: str) -> None:
        self._pen(style, None)
        self._pdf.addLiteral(" ".join("{:g} {:g} m {:g} {:g} l".format(*line) for line in ends) + " S")

    def box(
        self,
        left: float,
        top: float,
        width: float,
        height: float,
        style: str | None = None,
        fill: str | None = None,
        radius: float = 0,
    ) -> None:
        self._pen(style, fill)
        if radius:
            self._pdf.roundRect(left, top, width, height, radius, stroke=bool(style), fill=bool(fill))
        else:
            self._pdf.rect(left, top, width, height, stroke=bool(style), fill=bool(fill))

    def circle(self, x: float, y: float, across: float, style: str | None, fill: str | None = None) -> None:
        self._pen(style, fill)
        self._pdf.circle(x, y, across / 2, stroke=bool(style), fill=bool(fill))

    def polygon(self, points: Sequence[tuple[float, float]], style: str, fill: str | None = None) -> None:
        self._pen(style, fill)
        steps = " ".join(f"{x:g} {y:g} {'l' if number else 'm'}" for number, (x, y) in enumerate(points))
        self._pdf.addLiteral(f"{steps} h {'B' if fill else 'S'}")

    def _pen(self, style: str | None, fill: str | None) -> None:
        if style:
            colour, width, dashes = LINES[style]
            self._pdf.setStrokeColor(colour)
            self._pdf.setLineWidth(width)
            self._pdf.setDash(list(dashes))
        if fill:
            self._pdf.setFillColor(fill)

    def write(
        self,
        words: str,
        x: float,
        y: float,
        width: float,
        size: float,
        *,
        lines: int = 1,
        bold: bool = False,
        align: str = "middle",
    ) -> None:
        """Wraps the words, and shrinks them if they still do not fit. `x` is the edge that `align` names."""
        font = "Helvetica-Bold" if bold else "Helvetica"
        glued = re.sub(r" (?=[!?:;%])", GLUE, words)  # French punctuation keeps to its word
        while True:
            rows = [row.replace(GLUE, " ") for row in self._pdf.wrap(glued, font, size, width)]
            if len(rows) <= lines and all(self._pdf.stringWidth(row, font, size) <= width for row in rows):
                break
            size *= 0.95
        with self.at(x, y):
            self._pdf.scale(1, -1)
            self._pdf.setFont(font, size)
            self._pdf.setFillColor(INK)
            for number, row in enumerate(rows):
                shift = {"left": 0, "middle": 0.5, "right": 1}[align] * self._pdf.stringWidth(row, font, size)
                self._pdf.drawString(-shift, size * (LEADING * ((len(rows) - 1) / 2 - number) - 0.35), row)

    def sprite(self, name: str, x: float, y: float, width: float, tint: str | None = None) -> None:
        """Outlined like a colouring book if it has a tint, here or in the palette; else a solid sign."""
        columns, rows = art.sprite(name).size
        tint = tint or art.sheets()[name].tint
        form = f"{name}-{(tint or INK)[1:]}"
        if not self._pdf.hasForm(form):
            self._pdf.beginForm(form, -1, -1, columns + 1, rows + 1)
            self._trace(name, tint)
            self._pdf.endForm()
        with self.at(x, y):
            self._pdf.scale(width / columns, width / columns)
            self._pdf.translate(-columns / 2, -rows / 2)
            self._pdf.doForm(form)

    def _trace(self, name: str, tint: str | None) -> None:
        pdf, (body, silhouette) = self._pdf, _paths(name, bool(tint))
        pdf.setFillColor(INK)
        if tint:
            pdf.setStrokeColor(INK)
            pdf.setDash([])
            pdf.setLineJoin(1)
            pdf.setLineWidth(1.2)
            pdf.addLiteral(f"{silhouette} f {body} S")  # fill the one, stroke the other
            pdf.setFillColor(tint)
        pdf.addLiteral(f"{body} f*")

    def screen(self, image: Image.Image, left: float, top: float, width: float) -> None:
        """A picture from the box's screen, pixel for pixel."""
        height = width * image.height / image.width
        self.box(left - 1.5, top - 1.5, width + 3, height + 3, fill=INK, radius=2)
        # Enlarged first, or a viewer would blur it.
        sharp = image.resize((image.width * 4, image.height * 4)).convert("L")
        with self.at(left, top + height):
            self._pdf.scale(1, -1)
            self._pdf.draw_picture(sharp, width, height)


@cache
def _paths(name: str, outlined: bool) -> tuple[str, str]:
    """The lit pixels, and the silhouette behind them."""
    behind = tracing.silhouette(name) if outlined else []
    return _curves(tracing.outlines(name, ink_is_lit=not outlined)), _curves(behind)


def _curves(loops: list[tracing.Loop]) -> str:
    """In PDF's own operators: reportlab's paths take seconds over this many numbers."""
    steps = []
    for loop in loops:
        start = (loop[-1] + loop[0]) / 2
        steps.append(f"{start.real:.2f} {start.imag:.2f} m")
        for point, following in zip(loop, [*loop[1:], loop[0]], strict=True):
            end = (point + following) / 2
            handles = ((start + 2 * point) / 3, (end + 2 * point) / 3, end)
            steps.append(" ".join(f"{at.real:.2f} {at.imag:.2f}" for at in handles) + " c")
            start = end
        steps.append("h")
    return "\n".join(steps)
