"""Solving someone else's game."""

from codebreaker.session.features.solver.boards import show_kinds
from codebreaker.session.features.solver.solving import activity_for
from codebreaker.session.features.solver.what_if import explore_row

__all__ = ["activity_for", "explore_row", "show_kinds"]
