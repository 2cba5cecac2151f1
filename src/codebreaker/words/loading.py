"""What a page says when Python is not there to say it. The site's build writes these into it."""

from codebreaker.words.language import _


def description() -> str:
    return _("Find the hidden row of coloured pegs, with a coach that knows perfect play.")


def needs_javascript() -> str:
    return _("This game needs JavaScript. Turn it on for this page, and load it again.")


def not_loaded() -> str:
    return _(
        "The game could not be loaded. Check your connection, and that your browser is up to date."
    )


def stopped() -> str:
    return _("Something went wrong, and the game has stopped. Your saved games are safe.")


def load_again() -> str:
    return _("Load again")
