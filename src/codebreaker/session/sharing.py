"""Passing text on to other people."""

from codebreaker.session.commands import Shared
from codebreaker.session.controls import Controls
from codebreaker.session.requests import challenge_of, link_to
from codebreaker.session.screen import Panel, Share, Text
from codebreaker.session.sheet_links import sheet_link
from codebreaker.session.state import State, View
from codebreaker.words.language import _
from codebreaker.words.share import share_text


def game_challenge(state: State) -> str | None:
    return challenge_of(state.table.record, state.table.settings.name)


def game_text(state: State) -> str:
    record, address = state.table.record, state.platform.address
    if challenge := game_challenge(state):
        return share_text(
            record, challenge=f"{address}#challenge={challenge}" if address else challenge
        )
    if state.table.mode.takes_any_rows:
        return address + sheet_link(record)
    return share_text(record, address and address + link_to(record))


def share_game(state: State) -> None:
    if state.table.mode.takes_any_rows:
        share(state, game_text(state), _("The link is copied. It carries the pegs and the rows."))
        return
    share(state, game_text(state), _("Copied to the clipboard. It shows no colours."))


def share(state: State, text: str, if_copied: str) -> None:
    state.shared = text, if_copied
    state.effects.append(Share(text))


def hear(state: State, answer: Shared) -> None:
    if answer.how == "copied":
        state.say(state.shared[1])
    elif answer.how == "failed":
        state.dialog = TextToCopy(state)


class TextToCopy(View):
    def make(self, ui: Controls) -> Panel:
        blocks = (
            Text(_("Copy this text, and paste it into a message.")),
            Text(self.state.shared[0], "verbatim", "shared-text"),
        )
        return Panel("copy", _("Share"), blocks)
