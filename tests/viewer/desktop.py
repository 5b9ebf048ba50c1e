"""A private X server, with a keyboard, a mouse and files to drop."""

import os
import subprocess
import time
from pathlib import Path

from PIL import ImageGrab
from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage, SelectionNotify

PATIENCE = 60  # Seconds, which only a failure uses up.


def wait_for(look, is_right):
    deadline = time.monotonic() + PATIENCE
    while not is_right(seen := look()):
        assert time.monotonic() < deadline, f"it is still {seen!r}"
        time.sleep(0.03)
    return seen


class Desktop:
    def __init__(self):
        command = "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split()
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.name = ":" + self.server.stdout.readline().strip()
        self.environment = os.environ | {
            "DISPLAY": self.name,
            # Keeps SDL off the buses of the real desktop.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "SDL_VIDEODRIVER": "x11",
            "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
        self.display = Display(self.name)
        self.atom = self.display.intern_atom

    def close(self):
        self.display.close()
        self.server.terminate()
        self.server.communicate()

    def do(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def find_window(self, process):
        """Waits for the window of a process, and gives it the keyboard."""
        command = ["xdotool", "search", "--sync", "--onlyvisible", "--name", ", seed "]
        number = int(subprocess.check_output(command, env=self.environment, timeout=PATIENCE))
        assert process.poll() is None
        self.do("windowfocus", "--sync", number)
        return self.display.create_resource_object("window", number)

    def title(self, window):
        return window.get_full_text_property(self.atom("_NET_WM_NAME"))

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.name)

    def drop(self, window, path):
        """Does what a file manager does, by the XDND protocol."""
        source = self.display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        source.set_selection_owner(self.atom("XdndSelection"), X.CurrentTime)
        uri_list = self.atom("text/uri-list")
        for kind, data in [
            ("XdndEnter", [5 << 24, uri_list, 0, 0]),
            ("XdndPosition", [0, 640 << 16 | 360, X.CurrentTime, self.atom("XdndActionCopy")]),
            ("XdndDrop", [0, X.CurrentTime, 0, 0]),
        ]:
            message = {"client_type": self.atom(kind), "data": (32, [source.id, *data])}
            window.send_event(ClientMessage(window=window, **message))
        self.display.flush()
        asked = wait_for(self._next_event, lambda it: it and it.type == X.SelectionRequest)
        text = f"{Path(path).as_uri()}\r\n".encode()
        asked.requestor.change_property(asked.property, uri_list, 8, text)
        echoed = ("time", "requestor", "selection", "target", "property")
        asked.requestor.send_event(SelectionNotify(**{key: getattr(asked, key) for key in echoed}))
        self.display.sync()

    def _next_event(self):
        return self.display.next_event() if self.display.pending_events() else None
