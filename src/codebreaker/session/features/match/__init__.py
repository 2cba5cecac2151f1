"""A match: two players take turns to hide a code and to break one."""

from codebreaker.session.features.match.listing import door_line, history_blocks
from codebreaker.session.features.match.terms import show_terms, start

__all__ = ["door_line", "history_blocks", "show_terms", "start"]
