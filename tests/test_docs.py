"""The manual's examples run as written, and its links lead somewhere."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import codebreaker as library

ROOT = Path(__file__).parent.parent
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
}
LIBRARY = ROOT / "docs" / "library.md"


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", "".join(PAGES.values()), re.M | re.S)


SHOWN = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks("console")), re.M)
SUGGESTED = re.findall(r"^codebreaker .*", "".join(blocks("sh")), re.M)


@pytest.mark.parametrize(("command", "output"), SHOWN, ids=[command for command, _ in SHOWN])
def test_a_command_prints_what_is_shown(codebreaker, command, output):
    printed = codebreaker(*shlex.split(command)[1:]).out
    leniency = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(output, printed, leniency), printed


@pytest.mark.parametrize("command", SUGGESTED)
def test_a_suggested_command_works(codebreaker, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # As written, these search for minutes or hours.
    command = command.replace("lookahead --rules super", "lookahead --rules 5x4")
    run = codebreaker(*shlex.split(command, comments=True)[1:])
    assert run.status == 0, run.err


def test_the_library_does_what_is_shown():
    failed, tried = doctest.testfile(str(LIBRARY), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize("name", library.__all__)
def test_every_public_name_is_documented(name):
    assert f"`{name}" in PAGES[LIBRARY]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), anchor
