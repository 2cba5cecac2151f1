"""Has the built page draw any Screen, in place of those that its Python would send."""

_WITHOUT_PYTHON = """window.Worker = class {
  constructor() { window.game = this; }
  postMessage() {}
};
// Observers are told at once, since waiting for each frame would take most of a test's time.
const observers = new Set();
window.ResizeObserver = class extends ResizeObserver {
  constructor(tell) { super(tell); this.tell = tell; observers.add(this); }
  disconnect() { super.disconnect(); observers.delete(this); }
};
window.show = screen => {
  game.onmessage({ data: { kind: "screen", screen, answered: 9, saving: "saved" } });
  for (const observer of observers) observer.tell([]);
};"""


def page_without_python(context, address):
    """Its scripts can call `show` with a Screen, as JSON."""
    page = context.new_page()
    page.add_init_script(_WITHOUT_PYTHON)
    page.goto(address)
    page.wait_for_function("() => window.game?.onmessage")
    return page
