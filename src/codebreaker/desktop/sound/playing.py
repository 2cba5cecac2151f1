"""Plays each line of its input, "SOUND MILLISECONDS", after that delay. It ends with its input."""

import sys
from array import array
from collections.abc import Generator
from contextlib import suppress
from itertools import zip_longest
from queue import Empty, SimpleQueue
from threading import Lock, Thread

import miniaudio

from codebreaker.session.screen import NAME
from codebreaker.session.sounds import SAMPLES_A_SECOND, SOUNDS, samples

_BUFFER_MILLISECONDS = 15
# After this the device is let go, so that it can sleep.
_IDLE_SECONDS = 20
_LOUDEST = 32767


class Mixer:
    def __init__(self) -> None:
        self._sounds = {str(sound): samples(sound) for sound in SOUNDS}
        self._to_come, self._lock = array("h"), Lock()

    def add(self, sound: str, delay: int) -> None:
        start, added = delay * SAMPLES_A_SECOND // 1000, self._sounds[sound]
        end = start + len(added)
        with self._lock:
            self._to_come.extend([0] * (start - len(self._to_come)))
            both = map(sum, zip_longest(self._to_come[start:end], added, fillvalue=0))
            self._to_come[start:end] = array("h", (max(-_LOUDEST, min(x, _LOUDEST)) for x in both))

    def stream(self) -> Generator[bytes, int, None]:
        """It is sent the number of samples that the device wants."""
        wanted = yield b""
        while True:
            with self._lock:
                now = self._to_come[:wanted]
                del self._to_come[:wanted]
            wanted = yield now.tobytes().ljust(wanted * now.itemsize, b"\0")


def _read(lines: SimpleQueue[str]) -> None:
    for line in sys.stdin:
        lines.put(line)
    lines.put("")


def play(device: miniaudio.PlaybackDevice) -> None:
    mixer, lines = Mixer(), SimpleQueue[str]()
    Thread(target=_read, args=(lines,), daemon=True).start()
    while True:
        try:
            line = lines.get(timeout=_IDLE_SECONDS if device.running else None)
        except Empty:
            device.stop()
            continue
        if not line:
            return
        sound, delay = line.split()
        mixer.add(sound, int(delay))
        if not device.running:
            next(stream := mixer.stream())
            device.start(stream)


def main() -> None:
    """On a machine with no audio it simply ends."""
    # The null backend only pretends to play.
    real = [each for each in miniaudio.Backend if each is not miniaudio.Backend.NULL]
    options = {"sample_rate": SAMPLES_A_SECOND, "buffersize_msec": _BUFFER_MILLISECONDS}
    with (
        suppress(miniaudio.MiniaudioError),
        miniaudio.PlaybackDevice(nchannels=1, backends=real, app_name=NAME, **options) as device,
    ):
        play(device)


if __name__ == "__main__":
    main()
