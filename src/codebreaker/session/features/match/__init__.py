"""A match: two players take turns to hide a code and to break one."""

from codebreaker.session.features.match.dialogs import ask_for_names, confirm_giving_up, show_games
from codebreaker.session.features.match.listing import door_line, history_blocks
from codebreaker.session.features.match.terms import show_terms, start

__all__ = [
    "ask_for_names",
    "confirm_giving_up",
    "door_line",
    "history_blocks",
    "show_games",
    "show_terms",
    "start",
]
