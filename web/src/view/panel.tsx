// Panels, dialogs and the banner: a title, blocks that scroll, and buttons that stay in sight.

import type { ComponentChildren, RefObject } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Names, Panel } from "../generated/screen";
import { Blocks } from "./blocks";
import { ButtonView, IconButton } from "./buttons";
import { classes } from "./look";
import { useScrolling } from "./scrolling";
import { Sending } from "./send";

interface Props {
  panel: Panel;
  names: Names;
}

export function PanelView({ panel, names, place }: Props & { place: "panel" | "banner" }) {
  return (
    <section
      id={panel.id}
      class={classes(`sheet ${place}`, { result: panel.is_result })}
      aria-label={panel.title || undefined}
      role={place === "banner" ? "alert" : undefined}
    >
      <Contents panel={panel} names={names} />
    </section>
  );
}

export function Dialog({ panel, names, children }: Props & { children: ComponentChildren }) {
  const send = useContext(Sending);
  const modal = useModal(() => panel.closable && send({ kind: "Press", id: "close" }));
  const brief = panel.blocks.every(({ kind }) => kind === "Text" || kind === "Pictures");
  useLayoutEffect(() => {
    // Not on the cross, where Enter would close it.
    const body = modal.ref.current?.querySelector<HTMLElement>(".sheet-body");
    const first = body?.querySelector<HTMLElement>("input, select, button");
    (first?.matches("input[type=text]") ? first : body)?.focus({ preventScroll: true });
    // It has a ring only once the player has brought the focus to it.
    if (!body || body !== document.activeElement) return;
    body.style.outline = "0";
    body.addEventListener("blur", () => body.style.removeProperty("outline"), { once: true });
  }, []);
  return (
    <dialog
      id={panel.id}
      class={classes("sheet dialog", { brief })}
      aria-label={panel.title}
      {...modal}
    >
      <Contents panel={panel} names={names} />
      {children}
    </dialog>
  );
}

/** Seen on paper alone. */
export function Page({ page }: { page: Panel }) {
  return (
    <section id={page.id} class="page">
      <h2>{page.title}</h2>
      <Blocks blocks={page.blocks} />
    </section>
  );
}

/** The attributes of a dialog that is open for as long as it is drawn. */
export function useModal(dismiss: () => void) {
  const ref: RefObject<HTMLDialogElement | null> = useRef(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it, where removing it would not, gives the focus back.
    return () => dialog?.close();
  }, []);
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    if (!ref.current || target !== ref.current) return false;
    const box = ref.current.getBoundingClientRect();
    return x < box.left || x > box.right || y < box.top || y > box.bottom;
  };
  return {
    ref,
    onCancel(event: Event) {
      event.preventDefault();
      dismiss();
    },
    onKeyDown(event: KeyboardEvent) {
      // Left to the browser, a second Escape closes a dialog whatever we say.
      if (event.key !== "Escape") return;
      event.preventDefault();
      dismiss();
    },
    onPointerDown(event: PointerEvent) {
      pressedOutside.current = isOutside(event);
    },
    onClick(event: MouseEvent) {
      if (pressedOutside.current && isOutside(event)) dismiss();
    },
  };
}

function Contents({ panel, names }: Props) {
  const send = useContext(Sending);
  const body = useRef<HTMLDivElement>(null);
  useScrolling(body);
  const broughtIntoView = useRef("");
  useLayoutEffect(() => {
    const latest = panel.latest ? document.getElementById(panel.latest) : null;
    const news = `${panel.latest} ${latest?.textContent}`;
    if (news !== broughtIntoView.current) latest?.scrollIntoView({ block: "nearest" });
    broughtIntoView.current = news;
  });
  return (
    <>
      <div class="sheet-head">
        {panel.title && (
          <div class="sheet-title">
            <h2>{panel.title}</h2>
            {panel.subtitle && <p class="small">{panel.subtitle}</p>}
          </div>
        )}
        {panel.closable && (
          <IconButton
            icon="cross"
            aria-label={names.close}
            onClick={() => send({ kind: "Press", id: "close" })}
          />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="sheet-body blocks" tabIndex={0} ref={body}>
        <Blocks blocks={panel.blocks} />
      </div>
      {panel.buttons.length > 0 && (
        <div class="sheet-foot buttons">
          {panel.buttons.map((button) => (
            <ButtonView key={button.id} button={button} />
          ))}
        </div>
      )}
    </>
  );
}
