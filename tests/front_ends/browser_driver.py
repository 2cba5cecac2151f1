"""The built site in Chromium, played by touch. Its games are read from an export."""

from contextlib import closing

from codebreaker.core.setup import Mode
from codebreaker.store.games import open_games
from codebreaker.store.transfer import import_games
from tests.browser.playing import choose, exported, link_to, press

_IS_AT_REST = "() => !document.querySelector('[data-busy], [data-waiting]')"
_SHOWN = """() => [
  document.body.textContent,
  ...[...document.querySelectorAll("[aria-label]")].map(each => each.ariaLabel),
].join("\\n")"""


class Browser:
    def __init__(self, visit, folder, request):
        self._folder = folder
        self._page = visit(link_to(request["game"]) if "game" in request else "")
        if "game" not in request:
            self._choose_game(**request)
        self._rest()

    def _choose_game(self, rules, mode=Mode.STANDARD, secret="", daily=None):
        page = self._page
        self.press("games", *(("past-days", "way-daily") if daily else ("door-play",)))
        page.select_option("#board", "custom")
        for size in ("pegs", "colours", "attempts"):
            page.fill(f"#{size}", str(getattr(rules, size)))
        if mode is Mode.KEEPER:
            page.select_option("#strategy", "perfect")
        if daily:
            page.fill("#day", str(daily))
        self.press(f"way-{mode}")
        if secret:
            self.press("tell-secret", *(f"code-peg-{colour}" for colour in secret), "start")

    def _rest(self):
        self._page.wait_for_function(_IS_AT_REST)

    def press(self, *ids):
        press(self._page, *ids)
        self._rest()

    def _place(self, code):
        self._page.tap(".current .piece")
        self.press(*(f"peg-{colour}" for colour in code))

    def guess(self, code):
        self._place(code)
        self.press("ok")

    def mark(self, code, black, white):
        self._place(code)
        self.press(*["add-black"] * int(black), *["add-white"] * int(white), "ok")

    def hint(self):
        self.press("hint")

    def agree(self):
        self.press("help-me")

    def reveal(self):
        choose(self._page, "reveal")
        self.press("confirm-reveal")

    def watch(self):
        self._page.wait_for_selector("[data-over]")
        self._rest()

    def shown(self):
        return self._page.evaluate(_SHOWN)

    def stored(self):
        with closing(open_games(self._folder / "imported")) as games:
            import_games(games, exported(self._page, self._folder))
            return games.history(100)

    def close(self):
        """The fixture that opened the page closes it."""
