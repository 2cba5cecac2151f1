"""One window for each data folder and display. A second launch hands its request to the first."""

import ctypes
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDir, QLockFile, QObject

from codebreaker.core.setup import stable_hash
from codebreaker.play.request import Request

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalSocket

# The first window may itself be starting still.
_PATIENCE_SECONDS = 10
_WAIT_MILLISECONDS = 3000

# Under Wayland a window may come to the front only with a token that the desktop gave to a launch.
# Qt takes it from this variable.
_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


class Instance:
    def __init__(self, folder: Path) -> None:
        displays = (os.environ.get(name, "") for name in ("DISPLAY", "WAYLAND_DISPLAY"))
        digest = stable_hash(ascii(folder.absolute()), *map(ascii, displays))
        self._name = f"codebreaker-{digest % 16**16:x}"
        self._lock = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        # A lock is stale when its process is gone, and never by age.
        self._lock.setStaleLockTime(0)

    def hand_over(self, request: Request) -> bool:
        """Give the request to a window that is open. If there is none, this launch is the first."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._is_taken() and time.monotonic() < deadline:
            if self._send(request):
                return True
            time.sleep(0.05)
        return False

    def listen(self, parent: QObject, receive: Callable[[Request], None]) -> None:
        from PySide6.QtNetwork import QLocalServer

        if not self._lock.isLocked():
            return
        server = QLocalServer(parent)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)

        def accept() -> None:
            socket = server.nextPendingConnection()
            socket.readyRead.connect(lambda: _read(socket, receive))
            socket.disconnected.connect(socket.deleteLater)

        server.newConnection.connect(accept)
        QLocalServer.removeServer(self._name)
        server.listen(self._name)

    def close(self) -> None:
        self._lock.unlock()

    def _is_taken(self) -> bool:
        return (
            not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError
        )

    def _send(self, request: Request) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        from codebreaker.desktop.handover import encode

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_WAIT_MILLISECONDS):
            return False
        if sys.platform == "win32":
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        # Lines that follow the request are ignored by a window of an earlier version.
        socket.write(f"{encode(request)}\n{os.environ.get(_TOKEN, '')}".encode())
        return socket.waitForReadyRead(_WAIT_MILLISECONDS)


def _read(socket: "QLocalSocket", receive: Callable[[Request], None]) -> None:
    from codebreaker.desktop.handover import decode

    if socket.canReadLine():
        request = decode(bytes(socket.readLine().data()))
        if token := bytes(socket.readAll().data()):
            os.putenv(_TOKEN, token)
        socket.write(b"\n")
        socket.flush()
        receive(request)
