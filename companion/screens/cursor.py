"""The one cursor: in a list, along a row of dials or on a map."""

from collections import deque
from functools import partial

from companion.screens.base import ARROWS, Effect, Keys, Screen

LIST_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}


class Walking(Screen):
    """The arrows walk its cursor over its choices. Unless told otherwise, they lie in a ring."""

    repeats: tuple[str, ...] = ARROWS
    at = 0  # the cursor's place among the choices

    def neighbour(self, at: int, arrow: str) -> int | None:
        """Where that arrow leads from there, if anywhere."""
        return (at + LIST_STEPS[arrow]) % len(self.choices)

    def point_at(self, at: int) -> Effect:
        self.at, self.cursor = at, self.choices[at]
        return None

    def arrows(self) -> Keys:
        leads_to = {arrow: self.neighbour(self.at, arrow) for arrow in ARROWS}
        return {arrow: partial(self.point_at, to) for arrow, to in leads_to.items() if to is not None}

    def route(self, choice: str) -> tuple[str, ...]:
        """The fewest arrows that lead to the choice, and then `ok`. It is empty if none do."""
        routes: dict[int, tuple[str, ...]] = {self.at: ()}
        frontier = deque(routes)
        while frontier:
            here = frontier.popleft()
            if self.choices[here] == choice:
                return (*routes[here], "ok")
            for arrow in ARROWS:
                there = self.neighbour(here, arrow)
                if there is not None and there not in routes:
                    routes[there] = (*routes[here], arrow)
                    frontier.append(there)
        return ()
