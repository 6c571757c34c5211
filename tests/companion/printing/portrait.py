"""Remakes docs/img/box.svg from the laser cutter's panels: python -m tests.companion.printing.portrait"""

from math import cos, radians, sin
from pathlib import Path

from companion import art
from companion.printing import face, tracing
from companion.printing.case import panels
from companion.printing.case.laser import polygon, shape, traced
from companion.printing.palette import LANE
from wiring import loading
from wiring.face import HEIGHT, LED, TRIO, WIDTH, Box, Disc

PICTURE = Path(__file__).parents[3] / "docs/img/box.svg"
THICKNESS = 3
TOP = panels.INSIDE + THICKNESS
TURN, TILT = radians(12), radians(54)
INK, BURNT = "#2b2118", "#6b4a2b"
LIGHTS = {"eye_left": "#ff2a14", "eye_right": "#ff2a14", "lamp": "#3d8bff", "power": "#2ecc55"}
CAPS = {"roll": ("#ffd12e", "#d98a0b"), **dict.fromkeys(TRIO, ("#fffdf6", "#c9c2b0"))}


def seen(x, y, z):
    """From above, in front and to the left."""
    return x * cos(TURN) + y * sin(TURN), (y * cos(TURN) - x * sin(TURN)) * sin(TILT) - z * cos(TILT)


def plane(origin, across, down, shapes):
    numbers = " ".join(f"{number:.4f}" for vector in (across, down, origin) for number in seen(*vector))
    return f'<g transform="matrix({numbers})">{"".join(shapes)}</g>'


def level(height, *shapes):
    return plane((0, 0, TOP + height), (1, 0, 0), (0, 1, 0), shapes)


def painted(fill, *shapes, edge="none"):
    return f'<g fill="{fill}" stroke="{edge}">{"".join(shapes)}</g>'


def screw(hole):
    slot = Box(hole.x, hole.y, 4, 0.7)
    return painted("#d5d9de", shape(hole._replace(across=5.6)), edge=INK) + painted(INK, shape(slot))


def board(panel, wood):
    holes = [screw(h) if h[2:] == (panels.M3,) else painted(INK, shape(h)) for h in panel.holes]
    return [painted(wood, polygon(panel.outline), edge=BURNT), *holes]


def sprite(name, place):
    def path(loops):
        steps = (" ".join(f"{x:.1f},{y:.1f}" for x, y in loop) for loop in traced(name, place, loops))
        return f'<path fill-rule="evenodd" d="M{"zM".join(steps)}z"/>'

    if tint := art.sheets()[name].tint:
        body = painted(tint, path(tracing.outlines(name, False)), edge=INK)
        return painted(INK, path(tracing.silhouette(name))) + body
    return painted(INK, path(tracing.outlines(name, True)))


def screen(window):
    """The choice of three animals."""
    pixel, dots = (window.width - 2) / 128, []
    for middle, animal in zip((21, 64, 107), ("hedgehog32", "rabbit32", "snake32"), strict=True):
        dots += [f"M{middle - 80 + dot.real:g} {dot.imag - 24:g}h1v1h-1z" for dot in tracing.lit(animal)]
    for middle, name in zip((21, 64, 107), TRIO, strict=True):
        dots += [
            f"M{middle - 72 + p.real:g} {p.imag + 14:g}h1v1h-1z" for p in tracing.lit(f"button_{name}16")
        ]
    place = f"translate({window.x} {window.y}) scale({pixel:.4f})"
    return (
        painted("#080b12", shape(window))
        + f'<path transform="{place}" fill="#fff" d="{"".join(sorted(dots))}"/>'
    )


def drum(disc, bottom, top, colour, side):
    slices = [level(step / 2, painted(side, shape(disc))) for step in range(2 * bottom, 2 * top)]
    return "".join([*slices, level(top, painted(colour, shape(disc), edge=side))])


def portrait():
    case = panels.case(loading.load("family-usb"), THICKNESS, fingered=True)
    lid, down = case.face, (0, 0, -1)
    hatch = (-THICKNESS, panels.PI_Y - panels.COVER[0] / 2, panels.HATCH_Z + panels.COVER[1] / 2)
    ends = painted(BURNT, shape(Box(WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT)))
    shapes = []
    for name, origin, across, length, wood in (
        ("left", (0, 0, TOP), (0, 1, 0), HEIGHT, "#cfa972"),
        ("front", (0, HEIGHT, TOP), (1, 0, 0), WIDTH, "#e2c08c"),
    ):
        whole = Box(length / 2, (TOP + THICKNESS) / 2, length, TOP + THICKNESS)
        shapes.append(
            plane(origin, across, down, [painted(BURNT, shape(whole)), *board(case.panels[name], wood)])
        )
    for out in range(3 * THICKNESS):
        cover = painted(BURNT, polygon(case.panels["hatch"].outline))
        shapes.append(plane((-out / 3, *hatch[1:]), (0, 1, 0), down, [cover]))
    shapes.append(plane(hatch, (0, 1, 0), down, board(case.panels["hatch"], "#d9b57f")))
    bands = painted(LANE, *map(polygon, (*lid.lanes.values(), *face.bolts(lid))), edge=BURNT)
    pictures = [sprite(name, place) for name, place in face.pictures(lid)]
    shapes.append(level(0, ends, *board(case.panels["lid"], "#f3dfb8"), bands, *pictures, screen(lid.window)))
    for name, light in lid.lights.items():
        shapes.append(drum(light._replace(across=LED), 0, 1, LIGHTS[name], LIGHTS[name]))
    for name, button in sorted(lid.buttons.items(), key=lambda pair: pair[1].y):
        tall = 6 if name == "roll" else 2
        shapes.append(drum(Disc(button.x, button.y, button.rim), 0, tall, "#3a4149", "#1d2126"))
        cap = Disc(button.x, button.y, button.rim - 7)
        shapes.append(drum(cap, tall, tall + 3, *CAPS.get(name, ("#bfe9e4", "#6fb0ad"))))
    opening = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -95 281 233" width="740" stroke-width="0.4">'
    )
    return "\n".join([opening, *shapes, "</svg>\n"])


if __name__ == "__main__":
    PICTURE.write_text(portrait(), "utf-8", newline="\n")
