"""Each game's one-page guide."""

import pytest

from companion.games.haven import paper as haven_paper
from companion.games.hush import paper as hush_paper
from companion.kits import KITS
from companion.printing import guide
from companion.printing.sheet import Sheet
from companion.settings import defaults
from tests.companion.printing.reading import pages_of, usual


@pytest.mark.parametrize(("game", "changes"), [("hush", {"die": [6]}), ("haven", {"spinner": ["cat 9"]})])
def test_the_guide_is_one_page_of_screens_that_this_box_can_show(game, changes):
    sheet, steps = (
        Sheet("box", "a4", "en"),
        {"hush": hush_paper.guide_steps, "haven": haven_paper.guide_steps}[game],
    )
    guide.draw(sheet, f"{game}.guide", steps({**defaults(KITS).house_rules[game], **changes}))
    screens, changed = usual(game)[0].names("screen"), pages_of(sheet.finish())[0].names("screen")
    assert len(set(screens)) == 6 and not any(page.all("screen") for page in usual(game)[1:])
    assert len(changed) == 5  # no wolf, no peek
    assert changed[0] == screens[0] and changed[1] != screens[1]  # an image is named by its pixels
