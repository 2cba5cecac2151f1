"""The catalogues against the source. If they are behind it, run `make translations`."""

import gettext
from functools import cache
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

from codebreaker.core.peg_sets import KNOWN_COLOURS
from codebreaker.core.rules import ORIGINAL
from codebreaker.notation.files import parse_rows
from codebreaker.words.pegs import blacks_text, peg_name, plain
from codebreaker.words.reasoning import step_text
from codebreaker.words.wording import Wording
from tests.words.test_reasoning import step_of
from tools.translations import FOLDER, SOURCE, TRANSLATED, catalogue, source_texts, texts_in

each_language = pytest.mark.parametrize("language", TRANSLATED)


@cache
def in_source():
    return {(entry.context, entry.id) for entry in source_texts() if entry.id}


@cache
def entries(language):
    return [entry for entry in catalogue(language) if entry.id]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(template):
    parsed = Formatter().parse(template)
    return {(name, format) for _text, name, format, _conversion in parsed if name is not None}


def test_every_text_is_collected():
    """Babel's own reader mistakes which call a text is in, but serves as a second pair of eyes."""
    calls = dict.fromkeys(("say", "Message", "plural", "in_context"))
    seen = {text for _, _, text, *_ in extract_from_dir(SOURCE, keywords=calls)}
    collected = {part for context, text in in_source() for part in (context, *forms(text))}
    assert len(seen) > 500
    assert seen <= collected


@pytest.mark.parametrize(
    ("source", "texts"),
    [
        ("ui.say('a', x=Message('b'))", [(None, "a"), (None, "b")]),
        ("say.plural('a' 'b', 'c', n, x=pegs(say, code))", [(None, ("ab", "c"))]),
        ("say.in_context('c', 'a', x=say.listed(rows))", [("c", "a")]),
        ("f\"{say('a')}!\"", [(None, "a")]),
    ],
)
def test_a_text_is_collected_with_its_plural_and_context(source, texts):
    assert list(texts_in(source)) == texts


@pytest.mark.parametrize("source", ["say(f'{n}')", "say('a' if n else 'b')", "say.plural(a, b, n)"])
def test_a_text_that_cannot_be_collected_is_refused(source):
    with pytest.raises(ValueError, match="cannot be collected"):
        list(texts_in(source))


@each_language
def test_a_catalogue_holds_the_texts_of_the_source_and_no_others(language):
    assert {(entry.context, entry.id) for entry in entries(language)} == in_source()


@each_language
def test_no_translation_is_empty_or_fuzzy(language):
    unfinished = [each.id for each in entries(language) if each.fuzzy or "" in forms(each.string)]
    assert unfinished == []


@each_language
def test_a_translation_has_the_placeholders_of_its_english(language):
    wrong = []
    for entry in entries(language):
        pairs = zip(forms(entry.id), forms(entry.string), strict=True)
        for place, (english, translation) in enumerate(pairs):
            # A singular may say "one" in a word.
            optional = {("n", "")} if entry.pluralizable and place == 0 else set()
            if placeholders(english) - optional != placeholders(translation) - optional:
                wrong.append(translation)
    assert wrong == []


@each_language
def test_the_compiled_catalogue_says_the_same(language):
    with (FOLDER / f"{language}.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    def look_up(entry):
        if entry.pluralizable:
            return tuple(compiled.ngettext(*entry.id, n) for n in (1, 2))
        if entry.context:
            return compiled.pgettext(entry.context, entry.id)
        return compiled.gettext(entry.id)

    assert [each.id for each in entries(language) if look_up(each) != each.string] == []


@pytest.mark.parametrize(
    ("language", "counts", "number"),
    [
        ("de", "0 schwarze, 1 schwarze, 2 schwarze", "4.096,50"),
        ("es", "0 negras, 1 negra, 2 negras", "4.096,50"),
        ("fr", "0 noire, 1 noire, 2 noires", "4 096,50"),
    ],
)
def test_plurals_and_numbers_follow_the_language(language, counts, number):
    say = Wording(language)
    assert ", ".join(blacks_text(say, n) for n in range(3)) == counts
    assert say.decimal(4096.5).split() == number.split()


@each_language
def test_lists_in_one_text_keep_their_length(language):
    say = Wording(language)
    short = say("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
    long = say(
        "January February March April May June July August September October November December"
    )
    initials = say.in_context("Monday to Sunday", "M T W T F S S").split()
    assert [len(set(short.split())), len(set(long.split())), len(initials)] == [12, 12, 7]


@each_language
def test_no_two_colours_share_a_name(language):
    say = Wording(language)
    assert len({peg_name(say, name) for name in KNOWN_COLOURS}) == len(KNOWN_COLOURS)


@each_language
def test_the_header_that_a_message_suggests_can_be_read(language):
    say = Wording(language)
    advice = say(
        "The header {text} {fault}. Name the columns as in guess,black,white.", text="", fault=""
    )
    header = advice.split()[-1].rstrip(".")
    assert list(map(str, parse_rows(f"{header}\n1123,1,2", ORIGINAL).rows)) == ["1123=1b2w"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "de",
            "Die Reihen 1 und 2 haben dieselben Farben, nur hat Reihe 2 Orange und nicht Blau. "
            "Sie bekam eine Marke mehr. "
            "Also gilt: Orange ist im Code, und Blau ist nicht im Code.",
        ),
        (
            "es",
            "Las filas 1 y 2 tienen los mismos colores, salvo que la fila 2 tiene un naranja en "
            "vez de un azul. Recibió 1 marca más. "
            "Así que el naranja está en el código, y el azul no está en el código.",
        ),
        (
            "fr",
            "Les lignes 1 et 2 ont les mêmes couleurs, sauf que la ligne 2 a un orange, et non un "
            "bleu. Elle a reçu 1 marque de plus. "
            "Donc orange est dans le code, et bleu n’est pas dans le code.",
        ),
    ],
)
def test_fragments_make_a_sentence(language, text):
    say = Wording(language)
    assert plain(say, step_text(say, step_of("compare-rows", "1234=1b1w 1235=1b2w"))) == text
