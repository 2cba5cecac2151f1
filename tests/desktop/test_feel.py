"""What is heard and what moves, and the sounds themselves."""

import subprocess
import sys
from io import StringIO

import miniaudio
import numpy as np
import psutil
import pytest

from codebreaker.core.setup import Mode
from codebreaker.desktop.sound import playing
from codebreaker.desktop.sound.speaker import Speaker
from codebreaker.session.sounds import SAMPLES_A_SECOND, SOUNDS, samples

# The longest that each may last in seconds, and the lowest and highest of its pitch.
WANTED = {
    "peg": (0.06, 290, 425),
    "black": (0.08, 650, 670),
    "white": (0.08, 980, 1000),
    "shield": (0.25, 180, 325),
    "win": (0.7, 520, 1050),
}


def pitch(wave):
    return np.abs(np.fft.rfft(wave, SAMPLES_A_SECOND)).argmax()


@pytest.mark.parametrize("sound", SOUNDS)
def test_a_sound_is_short_quiet_and_smooth_and_has_its_pitch(sound):
    wave, (longest, lowest, highest) = np.array(samples(sound)) / 32767, WANTED[sound]
    assert 0.03 < len(wave) / SAMPLES_A_SECOND <= longest
    assert 0.05 < np.abs(wave).max() < 0.25
    assert np.abs(wave[[0, 1, -2, -1]]).max() < 0.003
    # No step is steeper than one of its own tones can make it.
    steepest = sum(x.level * x.hertz * max(1, x.glide) for x in SOUNDS[sound]) * 2 * np.pi
    assert np.abs(np.diff(wave)).max() < steepest / SAMPLES_A_SECOND
    assert abs(wave.mean()) < 0.002
    assert lowest <= pitch(wave) <= highest


def test_a_win_rises_through_a_major_chord():
    wave, step = np.array(samples("win")), round(0.09 * SAMPLES_A_SECOND)
    notes = [pitch(wave[note * step :][:step]) for note in range(4)]
    assert notes == pytest.approx([523, 659, 784, 1047], abs=4)


def test_sounds_that_overlap_are_added_and_none_wraps_round():
    mixer, peg = playing.Mixer(), np.array(samples("peg"))
    next(stream := mixer.stream())
    for delay in (0, 20):
        mixer.add("peg", delay)
    wanted = np.pad(peg, (0, 441)) + np.pad(peg, (441, 0))
    heard = np.frombuffer(b"".join(stream.send(300) for _ in range(7)), np.int16)
    assert heard.tolist() == np.pad(wanted, (0, 2100 - len(wanted))).tolist()
    for _ in range(20):
        mixer.add("peg", 0)
    assert (np.sign(np.frombuffer(stream.send(len(peg)), np.int16)) == np.sign(peg)).all()


def test_a_device_takes_what_is_played(monkeypatch, qtbot):
    taken, stream = [], playing.Mixer.stream

    def tapped(mixer):
        chunk = next(real := stream(mixer))
        while True:
            taken.append(chunk := real.send((yield chunk)))

    monkeypatch.setattr(playing.Mixer, "stream", tapped)
    monkeypatch.setattr(sys, "stdin", StringIO("black 0\n"))
    silent = [miniaudio.Backend.NULL]
    with miniaudio.PlaybackDevice(nchannels=1, buffersize_msec=15, backends=silent) as device:
        playing.play(device)
        qtbot.waitUntil(lambda: samples("black").tobytes() in b"".join(taken))


def test_with_or_without_audio_the_player_ends_with_its_input():
    command = [sys.executable, "-m", playing.__name__]
    done = subprocess.run(command, input="", capture_output=True, text=True, timeout=60)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)


def test_a_speaker_whose_process_has_gone_is_silent_and_prints_nothing(qtbot, capfd):
    speaker, before = Speaker(), set(psutil.Process().children())
    speaker.warm_up()
    (process,) = set(psutil.Process().children()) - before
    process.kill()
    qtbot.waitUntil(lambda: speaker.play("peg", 0) or not process.is_running())
    speaker.play("peg", 0)
    speaker.close()
    assert (set(psutil.Process().children()), *capfd.readouterr()) == (before, "", "")


def listen(player):
    heard = []
    player.window.sounded.connect(lambda *both: heard.append(both))
    return heard


def test_pegs_click_and_marks_land_one_by_one(player):
    heard = listen(player)
    player.press(*"1234", "Backspace", "4", "Return")
    assert heard == [("peg", 0)] * 5 + [("black", 0), ("black", 100), ("white", 200)]


def test_a_win_has_its_own_sound_after_the_marks_and_the_shield(player):
    player.press(*"1732")
    heard = listen(player)
    player.press("Return", "R", "Esc", "Ctrl+N")
    assert [sound for sound, _ in heard] == ["black"] * 4 + ["shield", "win"]
    assert [delay for _, delay in heard] == sorted({delay for _, delay in heard})


def test_a_counted_mark_is_heard(open_window):
    heard = listen(player := open_window(mode=Mode.KEEPER))
    player.count(1, 1)
    assert heard == [("black", 0), ("white", 0)]


def test_one_switch_turns_sound_off(open_window):
    heard = listen(player := open_window(secret="1732", settings={"sound": False}))
    player.play("1234", "1732")
    assert heard == []


@pytest.mark.parametrize(
    ("animation", "stillness", "moves"),
    [(True, False, True), (True, True, False), (False, False, False)],
)
def test_the_shield_slides_off_unless_motion_is_unwanted(
    open_window, qtbot, monkeypatch, animation, stillness, moves
):
    monkeypatch.setattr("codebreaker.desktop.look.motion.system_wants_stillness", lambda: stillness)
    player = open_window(secret="1732", settings={"animation": animation})
    player.press(*"1732")
    player.find("ok").click()
    board = player.window.play_area.board
    at_first = board.grab(board.lid.geometry()).toImage()
    assert player.window.drawn.facts.status == "won"
    qtbot.waitUntil(lambda: board.lid.motion.progress == 1)
    assert (board.grab(board.lid.geometry()).toImage() != at_first) == moves
