"""Hands sounds to the process that plays them.

There no click waits for the audio library, which also loads NumPy, and whose drivers complain
aloud on a machine with no sound.
"""

import sys

from PySide6.QtCore import QObject, QProcess

from codebreaker.session.sounds import Sound

_PATIENCE_MILLISECONDS = 1000


class Speaker(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._process = QProcess(self)
        self._process.setStandardOutputFile(QProcess.nullDevice())
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._was_started = False

    def warm_up(self) -> None:
        """Only once: if the process ends, there is nothing to play on."""
        if not self._was_started:
            self._was_started = True
            self._process.start(sys.executable, ["-P", "-m", f"{__package__}.playing"])

    def play(self, sound: Sound, delay: int) -> None:
        self.warm_up()
        if self._process.state() != QProcess.ProcessState.NotRunning:
            self._process.write(f"{sound} {delay}\n".encode())

    def close(self) -> None:
        self._process.kill()
        self._process.waitForFinished(_PATIENCE_MILLISECONDS)
