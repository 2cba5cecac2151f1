"""What a page says when Python is not there to say it. The site's build writes these into it."""

from codebreaker.words.wording import Wording


def description(say: Wording) -> str:
    return say("Find the hidden row of coloured pegs, with a coach that knows perfect play.")


def needs_javascript(say: Wording) -> str:
    return say("This game needs JavaScript. Turn it on for this page, and load it again.")


def not_loaded(say: Wording) -> str:
    return say(
        "The game could not be loaded. Check your connection, and that your browser is up to date."
    )


def stopped(say: Wording) -> str:
    return say("Something went wrong, and the game has stopped. Your saved games are safe.")


def load_again(say: Wording) -> str:
    return say("Load again")
