"""The game's few sounds, made from tones that die away. Each front end only plays them."""

import wave
from array import array
from io import BytesIO
from math import exp, sin, tau
from typing import Literal, NamedTuple, TypeAlias

Sound: TypeAlias = Literal["peg", "black", "white", "shield", "win"]

SAMPLES_A_SECOND = 22_050
# A tone that began or stopped at once would crackle.
_FADE_SECONDS = 0.002
# By its end a tone has died away to e to the minus this.
_DECAY = 5


class Tone(NamedTuple):
    starts: float
    lasts: float
    hertz: float
    # Of the loudest that can be played.
    level: float
    # It glides to this many times its pitch.
    glide: float = 1


_CHORD = (523.25, 659.26, 783.99, 1046.5)
SOUNDS: dict[Sound, tuple[Tone, ...]] = {
    "peg": (Tone(0, 0.05, 420, 0.16, 0.7), Tone(0, 0.015, 1900, 0.07)),
    "black": (Tone(0, 0.07, 660, 0.14),),
    "white": (Tone(0, 0.06, 990, 0.10),),
    "shield": (Tone(0, 0.22, 180, 0.12, 1.8), Tone(0, 0.22, 272, 0.06, 1.8)),
    "win": tuple(Tone(place * 0.09, 0.4, hertz, 0.12) for place, hertz in enumerate(_CHORD)),
}


def samples(sound: Sound) -> "array[int]":
    """Signed, 16 bits, one channel."""
    tones = SOUNDS[sound]
    mixed = [0.0] * (round(max(x.starts + x.lasts for x in tones) * SAMPLES_A_SECOND) + 1)
    for starts, lasts, hertz, level, glide in tones:
        first = round(starts * SAMPLES_A_SECOND)
        for place in range(int(lasts * SAMPLES_A_SECOND)):
            time = place / SAMPLES_A_SECOND
            fade = min(1, time / _FADE_SECONDS, (lasts - time) / _FADE_SECONDS)
            phase = tau * hertz * time * (1 + (glide - 1) * time / lasts / 2)
            mixed[first + place] += level * fade * exp(-_DECAY * time / lasts) * sin(phase)
    return array("h", (round(32767 * each) for each in mixed))


def as_wav(sound: Sound) -> bytes:
    with wave.open(stream := BytesIO(), "wb") as file:
        file.setparams((1, 2, SAMPLES_A_SECOND, 0, "NONE", ""))
        file.writeframes(samples(sound).tobytes())
    return stream.getvalue()
