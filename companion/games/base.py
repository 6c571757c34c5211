"""The released name of companion.rules.game."""

from companion.rules.game import *  # noqa: F403
