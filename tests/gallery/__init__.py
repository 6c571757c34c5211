"""Every screen in every language, worst cases included. A game's chapter is the module of its name."""

from tests.gallery.tour import golden_files, phrases, shows, shows_anywhere, tour

__all__ = ["golden_files", "phrases", "shows", "shows_anywhere", "tour"]
