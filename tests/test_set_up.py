import pytest

from tools import set_up


@pytest.fixture
def bare_machine(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(set_up, "make_environment", lambda purpose: None)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("codebreaker.desktop.preflight.missing_packages", list)
    asked = []
    monkeypatch.setattr(set_up, "install_packages", asked.extend)
    return asked


def test_playing_needs_nothing_of_the_site(bare_machine, monkeypatch):
    monkeypatch.setattr("sys.argv", ["set_up.py", "play"])
    set_up.main()
    assert not {"npm", "lld-19", "chromium"} & set(bare_machine)


def test_the_site_asks_for_its_tools_and_says_if_node_is_still_missing(bare_machine, monkeypatch):
    monkeypatch.setattr("sys.argv", ["set_up.py", "site"])
    with pytest.raises(SystemExit, match=r"Node\.js 20"):
        set_up.main()
    assert {"npm", "lld-19"} <= set(bare_machine)
    assert "chromium" not in bare_machine


def test_only_the_tests_ask_for_webkit(bare_machine, monkeypatch):
    monkeypatch.setattr(set_up.Path, "glob", lambda *_: [])
    assert "gir1.2-webkit2-4.1" in set_up.wanted_packages("test")
    assert "gir1.2-webkit2-4.1" not in set_up.wanted_packages("site")
