"""A bare WebKitGTK browser that fills the screen. webkit.py runs it, with the system's Python.

Each line of input is a request in JSON, and each line of output its answer. WebKit's own driver
would not do: it keeps nothing on disk, and it takes over the file picker.
"""

import json
import sys
from pathlib import Path

import gi

gi.require_versions({"Gdk": "3.0", "Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gdk, GLib, Gtk, WebKit2  # noqa: E402


def answer(value=None, error=None):
    print(json.dumps({"value": value, "error": error}), flush=True)


class Browser:
    def __init__(self, profile, user_agent):
        self._profile, self._events, self._file = Path(profile), [], ""
        data = WebKit2.WebsiteDataManager(
            base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache"
        )
        context = WebKit2.WebContext.new_with_website_data_manager(data)
        context.set_preferred_languages(["en"])
        context.connect("download-started", self._download)
        self._view = view = WebKit2.WebView.new_with_context(context)
        view.get_settings().set_user_agent(user_agent)
        view.get_settings().set_hardware_acceleration_policy(
            WebKit2.HardwareAccelerationPolicy.NEVER
        )
        view.connect("run-file-chooser", self._pick_file)
        view.connect("print", lambda *_: self._note("print"))
        view.connect("create", self._new_tab)
        view.connect("load-changed", self._load_changed)
        window = Gtk.Window(title="WebKit", child=view)
        window.fullscreen()
        window.show_all()

    def _note(self, *event):
        self._events.append(event)
        return True

    def _load_changed(self, _view, stage):
        if stage == WebKit2.LoadEvent.COMMITTED:
            self._note("load")

    def _new_tab(self, _view, action):
        self._note("tab", action.get_request().get_uri())

    def _pick_file(self, _view, request):
        request.select_files([self._file])
        return self._note("picker")

    def _download(self, _context, download):
        def place(_download, name):
            download.set_destination((self._profile / name).as_uri())
            download.connect(
                "finished", lambda _: self._note("download", str(self._profile / name))
            )
            return True

        download.set_allow_overwrite(True)
        download.connect("decide-destination", place)

    # The requests

    def open(self, address):
        self._view.load_uri(address)
        answer()

    def evaluate(self, expression):
        def finish(view, result):
            try:
                answer(json.loads(view.call_async_javascript_function_finish(result).to_string()))
            except GLib.Error as error:
                answer(error=error.message)

        body = f"return JSON.stringify(await ({expression}) ?? null)"
        self._view.call_async_javascript_function(body, -1, None, None, None, None, finish)

    def offer(self, file):
        self._file = file
        answer()

    def events(self):
        answer(self._events)

    def clipboard(self):
        answer(Gtk.Clipboard.get(Gdk.SELECTION_CLIPBOARD).wait_for_text())

    def take_request(self, *_):
        if not (line := sys.stdin.readline()):
            return Gtk.main_quit()
        name, *arguments = json.loads(line)
        getattr(self, name)(*arguments)
        return True


if __name__ == "__main__":
    GLib.io_add_watch(
        0, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, Browser(*sys.argv[1:]).take_request
    )
    Gtk.main()
