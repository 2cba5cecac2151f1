// The blocks that have a value, and send Change.

import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Choice, Field, Switch } from "../generated/screen";
import { Sending } from "./send";

function useChange(id: string): (value: string) => void {
  const send = useContext(Sending);
  return (value) => send({ kind: "Change", id, value });
}

export function ChoiceView({ id, label, options, value, inline }: Choice) {
  const change = useChange(id);
  if (inline) {
    return (
      <fieldset id={id} class="inline-choice">
        <legend>{label}</legend>
        <div data-group>
          {options.map((option) => (
            <button
              key={option.value}
              type="button"
              id={`${id}-${option.value}`}
              class="button"
              aria-label={option.name || undefined}
              aria-pressed={option.value === value}
              data-stop
              onClick={() => change(option.value)}
            >
              {option.label}
            </button>
          ))}
        </div>
      </fieldset>
    );
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <span
        class="select"
        style={{ "--letters": Math.max(...options.map((each) => each.label.length)) }}
      >
        <select id={id} value={value} onChange={(event) => change(event.currentTarget.value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value} aria-label={option.name || undefined}>
              {option.label}
            </option>
          ))}
        </select>
      </span>
    </div>
  );
}

export function SwitchView({ id, label, on }: Switch) {
  const change = useChange(id);
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        id={id}
        type="checkbox"
        checked={on}
        onChange={(event) => change(event.currentTarget.checked ? "on" : "")}
      />
    </label>
  );
}

export function FieldView({ id, label, type, value, least, most, placeholder }: Field) {
  const change = useChange(id);
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // Screens lag behind the keys, so while the player types, the field knows best.
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  const common = {
    id,
    ref: input,
    placeholder: placeholder || undefined,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    onInput: () => change(input.current?.value ?? ""),
  } as const;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {type === "lines" ? (
        <textarea {...common} rows={5} />
      ) : (
        <input
          {...common}
          type={type as "text"}
          min={least || undefined}
          max={most || undefined}
          inputMode={type === "number" ? "numeric" : undefined}
        />
      )}
    </div>
  );
}
