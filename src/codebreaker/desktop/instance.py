"""One window for each data folder and display. A second launch hands its request to the first."""

import ctypes
import json
import os
import sys
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from codebreaker.session.commands import Start

# The first window may itself be starting still.
_PATIENCE_MILLISECONDS = 10_000

# Under Wayland a window may come to the front only with a token that the desktop gave to a launch.
# Qt takes it from this variable.
_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


class Instance(QObject):
    # With the Start of a later launch.
    asked = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        displays = [os.environ.get(name, "") for name in ("DISPLAY", "WAYLAND_DISPLAY")]
        digest = sha256(ascii([folder.absolute(), *displays]).encode()).hexdigest()
        self._name = f"codebreaker-{digest[:16]}"
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)

    def hand_over(self, start: Start) -> bool:
        """Give the request to a window that is open. If there is none, listen for later ones."""
        # So that of two launches at the same moment, only one finds nobody listening.
        turn = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        turn.tryLock(_PATIENCE_MILLISECONDS)
        try:
            if self._send(start):
                return True
            QLocalServer.removeServer(self._name)
            self._server.listen(self._name)
            return False
        finally:
            turn.unlock()

    def close(self) -> None:
        self._server.close()

    def _send(self, start: Start) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_PATIENCE_MILLISECONDS):
            return False
        if sys.platform == "win32":
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        socket.write(f"{json.dumps([start.request, os.environ.get(_TOKEN, '')])}\n".encode())
        return socket.waitForReadyRead(_PATIENCE_MILLISECONDS)

    def _accept(self) -> None:
        socket = self._server.nextPendingConnection()
        socket.readyRead.connect(lambda: self._read(socket))
        socket.disconnected.connect(socket.deleteLater)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        request, token = json.loads(bytes(socket.readLine().data()))
        if token:
            os.putenv(_TOKEN, token)
        socket.write(b"\n")
        socket.flush()
        self.asked.emit(Start(request))
