"""Solving someone else's game."""

from codebreaker.session.features.solver.boards import show_kinds
from codebreaker.session.features.solver.solving import activity_for

__all__ = ["activity_for", "show_kinds"]
