import type { ComponentProps } from "preact";
import { useContext } from "preact/hooks";
import type { Button } from "../generated/screen";
import { Icon, type IconName } from "./icons";
import { spokenKeys } from "./input/shortcuts";
import { classes } from "./look";
import { Code } from "./pegs";
import { press, Sending } from "./send";

/**
 * One that is not enabled can still hold the focus, which is then not lost. One that is `repeated`
 * in a panel or a dialog leaves its id to that one.
 */
export function ButtonView({ button, repeated }: { button: Button; repeated?: boolean }) {
  const { id, label, role, enabled, checked, key, detail, emblem, icon, name } = button;
  const send = useContext(Sending);
  const wide = detail || emblem || icon;
  return (
    <button
      type="button"
      id={repeated ? undefined : id}
      class={classes(`button ${role}`, { wide, primary: role === "main" })}
      aria-label={name || undefined}
      aria-disabled={!enabled || undefined}
      aria-pressed={checked ?? undefined}
      aria-keyshortcuts={spokenKeys(key)}
      onClick={() => press(send, button)}
    >
      {emblem && <Code pegs={emblem} />}
      {icon && (
        <span class="tile">
          <Icon name={icon} />
        </span>
      )}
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

export function IconButton(props: { icon: IconName } & ComponentProps<"button">) {
  const { icon, ...attributes } = props;
  return (
    <button type="button" class="icon" {...attributes}>
      <Icon name={icon} />
    </button>
  );
}
