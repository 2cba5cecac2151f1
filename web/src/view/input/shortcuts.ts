// A Button's keys, written like "Ctrl+Shift+N", as this browser takes and shows them.

const ON_A_MAC = /Mac|iPhone|iPad/.test(navigator.platform);

// Windows, tabs, reloading, bookmarks, history and quitting stay with the browser.
const BROWSERS_OWN = /^Ctrl\+(Shift\+)?[DHNQRTW\d]/;

function isOurs(keys: string): boolean {
  return keys !== "" && !BROWSERS_OWN.test(keys);
}

export function isPressed(keys: string, event: KeyboardEvent): boolean {
  const control = ON_A_MAC ? event.metaKey : event.ctrlKey;
  if (event.altKey || (ON_A_MAC ? event.ctrlKey : event.metaKey)) return false;
  // On a keyboard with another alphabet, a key counts as the Latin letter in its place.
  const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
  const pressed = `${control ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${key}`;
  return isOurs(keys) && pressed.toLowerCase() === keys.toLowerCase();
}

export function shownKeys(keys: string): string {
  if (!isOurs(keys)) return "";
  return ON_A_MAC ? keys.replace("Ctrl+", "⌘").replace("Shift+", "⇧") : keys;
}

export function spokenKeys(keys: string): string | undefined {
  return isOurs(keys) ? keys.replace("Ctrl", ON_A_MAC ? "Meta" : "Control") : undefined;
}
