// A Button's keys, written like "Ctrl+Shift+N", as this browser takes and shows them.

const ON_A_MAC = /Mac|iPhone|iPad/.test(navigator.platform);

export function isPressed(keys: string, event: KeyboardEvent): boolean {
  const control = ON_A_MAC ? event.metaKey : event.ctrlKey;
  if (event.altKey || (ON_A_MAC ? event.ctrlKey : event.metaKey)) return false;
  // On a keyboard with another alphabet, a key counts as the Latin letter in its place.
  const key = /^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key;
  const pressed = `${control ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${key}`;
  return pressed.toLowerCase() === keys.toLowerCase();
}

export function shownKeys(keys: string): string {
  return ON_A_MAC ? keys.replace("Ctrl+", "⌘").replace("Shift+", "⇧") : keys;
}

export function spokenKeys(keys: string): string | undefined {
  return keys.replace("Ctrl", ON_A_MAC ? "Meta" : "Control") || undefined;
}
