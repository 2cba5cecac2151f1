import type { ComponentProps } from "preact";
import { useContext } from "preact/hooks";
import type { Button } from "../generated/screen";
import { spokenKeys } from "./input/shortcuts";
import { classes } from "./look";
import { Code } from "./pegs";
import { press, Sending } from "./send";

/**
 * One that is not enabled can still hold the focus, which is then not lost. One that is `repeated`
 * in a panel or a dialog leaves its id to that one.
 */
export function ButtonView({ button, repeated }: { button: Button; repeated?: boolean }) {
  const { id, label, role, enabled, checked, key, detail, emblem } = button;
  const send = useContext(Sending);
  const wide = detail || emblem;
  return (
    <button
      type="button"
      id={repeated ? undefined : id}
      class={classes(`button ${role}`, { wide })}
      aria-disabled={!enabled || undefined}
      aria-pressed={checked ?? undefined}
      aria-keyshortcuts={spokenKeys(key)}
      onClick={() => press(send, button)}
    >
      {emblem && <Code pegs={emblem} />}
      {wide ? (
        <span class="label">
          <b>{label}</b> <small>{detail}</small>
        </span>
      ) : (
        label
      )}
    </button>
  );
}

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  cross: "M6 6l12 12M18 6L6 18",
};

export function IconButton(props: { icon: keyof typeof ICONS } & ComponentProps<"button">) {
  const { icon, ...attributes } = props;
  return (
    <button type="button" class="icon" {...attributes}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
