import re
import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale

from codebreaker.desktop.words.language import FOLDER, LANGUAGES, install_language, tr
from codebreaker.desktop.words.status import codes_left
from tools.translations import run_qt_tool, source_texts


@pytest.fixture
def speak(qapp):
    yield lambda name: install_language(qapp, QLocale(name))
    install_language(qapp, QLocale("en"))


def catalogue(language):
    """For each source text, its translation or the forms of its plural."""
    return {
        message.findtext("source"): [
            form.text
            for form in message.findall("translation/numerusform") or message.findall("translation")
        ]
        for message in ElementTree.parse(FOLDER / f"codebreaker_{language}.ts").iter("message")
    }


def blanks(text):
    return set(re.findall(r"\{\w+\}|%Ln", text or ""))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_with_the_same_blanks(language):
    translations = catalogue(language)
    wanted = {text for text, has_plural in source_texts() if has_plural or language != "en"}
    assert translations.keys() == wanted, "Run make translations."
    for source, forms in translations.items():
        for form in forms:
            assert form, source
            assert blanks(form) == blanks(source), source


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_files_are_up_to_date(language, tmp_path):
    copy = shutil.copy(FOLDER / f"codebreaker_{language}.ts", tmp_path)
    run_qt_tool("lrelease", copy)
    name = f"codebreaker_{language}.qm"
    assert (tmp_path / name).read_bytes() == (FOLDER / name).read_bytes(), "Run make translations."


@pytest.mark.parametrize(
    ("system", "one", "many"),
    [
        ("en_GB", "1 code still fits", "4,096 codes still fit"),
        ("C", "1 code still fits", "4,096 codes still fit"),
        ("ja_JP", "1 code still fits", "4,096 codes still fit"),
        ("de_DE", "1 Code passt noch", "4.096 Codes passen noch"),
        ("fr_FR", "1 code encore possible", "4\u202f096 codes encore possibles"),
        ("es_MX", "Queda 1 código posible", "Quedan 4,096 códigos posibles"),
    ],
)
def test_plurals_and_numbers_follow_the_system(speak, system, one, many):
    speak(system)
    assert (codes_left(1), codes_left(4096)) == (one, many)


def test_french_counts_zero_as_singular(speak):
    speak("fr")
    assert tr("%Ln black", n=0) == "0 noire"
