"""Solving someone else's game."""

from codebreaker.session.features.solver.paste import show_paste_box
from codebreaker.session.features.solver.solving import activity_for
from codebreaker.session.features.solver.what_if import explore_row

__all__ = ["activity_for", "explore_row", "show_paste_box"]
