// The menu. As in 1992, it opens anywhere over the game.

import { Fragment } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Button } from "../generated/screen";
import { shownKeys, spokenKeys } from "./input/shortcuts";
import { useModal } from "./panel";
import { useScrolling } from "./scrolling";
import { press, Sending } from "./send";

/** Where it opens, and the id of the piece that is there, if any. */
export interface Place {
  x: number;
  y: number;
  piece: string;
}

export function below(element: Element): Place {
  const box = element.getBoundingClientRect();
  return { x: box.left, y: box.bottom, piece: "" };
}

interface Props {
  groups: readonly (readonly Button[])[];
  name: string;
  place: Place;
  close: () => void;
}

export function Menu({ groups, name, place, close }: Props) {
  const send = useContext(Sending);
  const modal = useModal(close);
  const items = useRef<HTMLDivElement>(null);
  useScrolling(items);
  useLayoutEffect(() => {
    // The style sheet keeps it on the screen, for which it needs its size.
    const menu = modal.ref.current;
    menu?.style.setProperty("--width", `${menu.offsetWidth}px`);
    menu?.style.setProperty("--height", `${menu.offsetHeight}px`);
  });
  const choose = (item: Button) => {
    close();
    press(send, item, place.piece);
  };
  return (
    <dialog
      class="menu"
      aria-label={name}
      style={{ "--x": `${place.x}px`, "--y": `${place.y}px` }}
      {...modal}
    >
      <div role="menu" aria-label={name} data-group="round" ref={items}>
        {groups
          .filter((group) => group.length > 0)
          .map((group, number) => (
            <Fragment key={group[0]?.id}>
              {number > 0 && <hr />}
              {group.map((item) => (
                <Item key={item.id} item={item} choose={choose} />
              ))}
            </Fragment>
          ))}
      </div>
    </dialog>
  );
}

function Item({ item, choose }: { item: Button; choose: (item: Button) => void }) {
  const { id, label, enabled, checked, key } = item;
  const role =
    checked === null
      ? ({ role: "menuitem" } as const)
      : ({ role: "menuitemcheckbox", "aria-checked": checked } as const);
  return (
    <button
      type="button"
      id={`menu-${id}`}
      {...role}
      aria-disabled={!enabled || undefined}
      aria-keyshortcuts={spokenKeys(key)}
      data-stop
      onClick={() => enabled && choose(item)}
    >
      {label}
      <span class="menu-keys" aria-hidden="true" data-keys={shownKeys(key)} />
    </button>
  );
}
