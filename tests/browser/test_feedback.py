"""What is heard and felt."""

import pytest

from codebreaker.session.sounds import SAMPLES_A_SECOND, SOUNDS, samples
from tests.browser.looking import game_link, pegs_in
from tests.browser.playing import choose, expect_rows, play, press, settled

GAME = game_link("8877")
BY_LENGTH = {round(100 * len(samples(sound)) / SAMPLES_A_SECOND): sound for sound in SOUNDS}

_LISTEN = """
Object.assign(window, { heard: [], felt: [], decoded: 0 });
navigator.vibrate = (pattern) => felt.push(pattern);
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
  heard.push([when, Math.round(100 * this.buffer.duration)]);
  start.call(this, when);
};
const { decodeAudioData } = AudioContext.prototype;
AudioContext.prototype.decodeAudioData = function (bytes) {
  window.audio = this;
  return decodeAudioData.call(this, bytes).finally(() => decoded++);
};
"""


def noticed(page):
    """The sounds since this was last asked, and how often it has vibrated."""
    settled(page).evaluate("new Promise((done) => setTimeout(done, 50))")
    heard, felt = page.evaluate("[heard.splice(0), felt.splice(0).length]")
    return [BY_LENGTH[length] for _, length in heard], felt


def test_the_players_own_moves_are_heard_and_felt_unless_that_is_switched_off(device, address):
    context, fetched = device(), []
    context.add_init_script(_LISTEN)
    context.on("request", lambda request: fetched.append(request.url))
    page = context.new_page()
    page.goto(address + GAME)
    assert noticed(page) == ([], 0)
    assert not [each for each in fetched if each.endswith(".wav")]
    press(page, "hole-1-1")
    page.wait_for_function(f"() => decoded === {len(SOUNDS)} && audio.state === 'running'")

    press(page, "peg-8", "peg-7", "peg-8", "peg-1")
    assert noticed(page) == (["peg"] * 4, 4)
    press(page, "ok")
    page.wait_for_function("() => heard.length === 3")
    first, second, third = page.evaluate("heard.map(([when]) => when)")
    assert first < second < third
    assert noticed(page) == (["black", "white", "white"], 1)

    other = context.new_page()
    other.goto(address)
    assert noticed(other) == ([], 0)
    play(other, "8811")
    expect_rows(page, 2)
    assert noticed(page) == ([], 0)
    other.close()

    press(page, "peg-8", "peg-8", "peg-7", "peg-7")
    noticed(page)
    press(page, "ok")
    assert noticed(page) == (["black"] * 4 + ["shield", "win"], 1)

    press(page, "play-again")
    for switch, then in (("sound", ([], 1)), ("vibration", ([], 0))):
        choose(page, "settings")
        press(page, switch)
        page.keyboard.press("Escape")
        press(page, "peg-1")
        assert noticed(page) == then


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.AudioContext; delete Navigator.prototype.vibrate",
        "AudioContext.prototype.decodeAudioData = () => Promise.reject(new Error())",
    ],
    ids=["no-audio", "no-sounds"],
)
def test_without_audio_play_goes_on_in_silence(device, address, lack):
    page = device().new_page()
    page.add_init_script(lack)
    page.route("**/python.zip", lambda route: None)
    page.goto(address)
    for id in ("peg-1", "peg-2"):
        page.tap(f"#{id}")
    page.wait_for_timeout(200)
    assert pegs_in(page, 1) == "12.."
