"""What the floors below `words` have to say, before it is in any language."""

from collections.abc import Callable


class Message:
    """An English template and its facts. `str` gives the English, and `words` translates it.

    Write the template as a literal, so that it is collected into the catalogues. A fact may be a
    message too.
    """

    def __init__(self, template: str, /, **facts: object) -> None:
        self.template, self.facts = template, facts

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return repr(str(self))

    def render(self, translate: Callable[[str], str]) -> str:
        facts = {
            name: fact.render(translate) if isinstance(fact, Message) else fact
            for name, fact in self.facts.items()
        }
        return translate(self.template).format_map(facts)
