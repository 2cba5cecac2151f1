"""Bring the gettext catalogues up to date with the source, and compile them."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from codebreaker.words.wording import LANGUAGES

SOURCE = Path(__file__).parent.parent / "src" / "codebreaker"
FOLDER = SOURCE / "words" / "catalogues"
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def texts_in(source: str) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
    """Each context and text. Babel's reader would take an argument named `say` for the call."""
    for call in ast.walk(ast.parse(source)):
        if not isinstance(call, ast.Call):
            continue
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        match name, call.args:
            case "say" | "Message", [ast.Constant(str(text)), *_]:
                yield None, text
            case "plural", [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield None, (one, many)
            case "in_context", [ast.Constant(str(context)), ast.Constant(str(text)), *_]:
                yield context, text
            case "say" | "Message", [ast.Name() | ast.Attribute(), *_]:
                # The template of a Message, which is collected where it is written.
                pass
            case "say" | "Message" | "plural" | "in_context", _:
                raise ValueError(f"Its text cannot be collected: {ast.unparse(call)}")


def source_texts() -> Catalog:
    texts = Catalog()
    for path in sorted(SOURCE.rglob("*.py")):
        for context, text in texts_in(path.read_text(encoding="utf-8")):
            texts.add(text, context=context)
    return texts


def catalogue(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return read_po(file)


def main() -> None:
    texts = source_texts()
    for language in TRANSLATED:
        translations = catalogue(language)
        translations.update(texts, no_fuzzy_matching=True, update_creation_date=False)
        with (FOLDER / f"{language}.po").open("wb") as file:
            write_po(file, translations, width=100, ignore_obsolete=True, sort_output=True)
        with (FOLDER / f"{language}.mo").open("wb") as file:
            write_mo(file, translations)


if __name__ == "__main__":
    main()
