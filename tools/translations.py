"""Bring the gettext catalogues up to date with the source, and compile them."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from codebreaker.words.wording import LANGUAGES

SOURCE = Path(__file__).parent.parent / "src" / "codebreaker"
FOLDER = SOURCE / "words" / "catalogues"
TRANSLATED = [language for language in LANGUAGES if language != "en"]
_CALLS = {"say": None, "Message": None, "plural": (1, 2), "in_context": ((1, "c"), 2)}


def source_texts() -> Catalog:
    texts = Catalog()
    for _path, _line, text, _comments, context in extract_from_dir(SOURCE, keywords=_CALLS):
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
