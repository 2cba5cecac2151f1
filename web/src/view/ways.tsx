// The blocks that lead to a game: an offer, doors, and a path of stages.

import { useContext } from "preact/hooks";
import type { Doors, Offer, Path, Stage } from "../generated/screen";
import { ButtonView } from "./buttons";
import { Icon } from "./icons";
import { classes } from "./look";
import { Sending } from "./send";

export function OfferView({ title, detail, button }: Offer) {
  return (
    <div class="offer">
      <div>
        <h3>{title}</h3>
        <p class="small">{detail}</p>
      </div>
      <ButtonView button={button} />
    </div>
  );
}

export function DoorsView({ buttons }: Doors) {
  return (
    <div class="doors">
      {buttons.map((button) => (
        <ButtonView key={button.id} button={button} />
      ))}
    </div>
  );
}

export function PathView({ stages }: Path) {
  return (
    <div class="path">
      {stages.map((stage, place) => (
        <StageView key={stage.id} stage={stage} number={place + 1} />
      ))}
    </div>
  );
}

function StageView({ stage, number }: { stage: Stage; number: number }) {
  const { id, name, title, detail, state, stars } = stage;
  const send = useContext(Sending);
  return (
    <button
      type="button"
      id={id}
      data-state={state}
      aria-label={name}
      aria-current={state === "current" ? "step" : undefined}
      onClick={() => send({ kind: "Press", id })}
    >
      <span class="disc" data-number={number}>
        {state === "done" && <Icon name="tick" />}
      </span>
      <span class="label">
        <b>{title}</b> <small>{detail}</small>
      </span>
      {state === "done" && (
        <span class="stars">
          {[1, 2, 3].map((star) => (
            <span key={star} class={classes("", { earned: star <= stars })}>
              <Icon name="star" />
            </span>
          ))}
        </span>
      )}
    </button>
  );
}
