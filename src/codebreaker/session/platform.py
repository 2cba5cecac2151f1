"""What the place where the game is shown can do. Each front end says this of itself."""

from typing import NamedTuple


class Platform(NamedTuple):
    # The system's, most wanted first, as tags such as de-AT or de_AT.UTF-8.
    languages: tuple[str, ...] = ()
    # The site's own address, for links.
    address: str = ""
    # Lines are typed and text scrolls by, so a thing is told whole and nothing is pointed at.
    takes_lines: bool = False
    # A program reads the output, which is then in English, and it is asked no questions.
    is_for_programs: bool = False
    # It may have no keyboard and little room: a peg goes straight in, and Undo is a button.
    takes_touch: bool = False
    # The only keys with more than one letter that reach the game, or None if all do.
    free_keys: tuple[str, ...] | None = None
    can_quit: bool = True
    can_print: bool = False
    can_vibrate: bool = False
    has_tray: bool = False
    # A file that is written must then be handed to the player.
    hands_over_files: bool = False
    # The coach needs no compiling before its first answer.
    has_built_coach: bool = False
