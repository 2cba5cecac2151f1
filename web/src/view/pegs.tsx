// Pegs, holes and marks. Each takes its size from the --peg of what it stands in.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  EMPTY,
  HIDDEN,
  type Marks,
  type PegLook,
  type Piece,
  type Text,
} from "../generated/screen";
import { classes } from "./look";
import { whenChanged } from "./unchanged";

export const PegLooks = createContext<readonly PegLook[]>([]);

export function Peg({ peg }: { peg: string }) {
  const look = useContext(PegLooks).find(({ colour }) => colour === peg);
  if (peg === EMPTY) return <span class="hole" />;
  if (peg === HIDDEN) return <span class="hidden-peg" />;
  return (
    <span
      class={classes("peg", { dark: look?.dark })}
      data-peg={peg}
      data-label={look?.label}
      style={{ "--paint": look?.paint }}
      aria-hidden="true"
    />
  );
}

export const PieceView = whenChanged(function PieceView({
  piece,
  cursor,
  place,
}: {
  piece: Piece;
  cursor?: boolean;
  place?: number;
}) {
  const { id, peg, name, ringed, held, crossed_out: crossed, lit } = piece;
  return (
    <button
      type="button"
      id={id}
      class={classes("piece", { ringed, crossed, lit, cursor })}
      style={{ "--place": place }}
      aria-label={name}
      data-piece
      data-stop
    >
      {/* Another colour is another element, so that it drops in. */}
      <Peg key={peg} peg={peg} />
      {held && (
        <svg class="lock" viewBox="-18 -18 36 36" aria-hidden="true">
          <circle r="18" />
          <path d="M-7 -1h14v10h-14zM-5 -1v-4a5 5 0 0 1 10 0v4h-1v-4a4 4 0 0 0 -8 0v4z" />
        </svg>
      )}
    </button>
  );
});

/** A row of pegs that is only looked at. */
export function Code({ pegs }: { pegs: string }) {
  return (
    <span class="code">
      {[...pegs].map((peg, hole) => (
        <Peg key={hole} peg={peg} />
      ))}
    </span>
  );
}

export function pinColumns(holes: number): number {
  return Math.max(2, Math.ceil(holes / 2));
}

/** Blacks first, then whites, so that their places tell nothing. */
export function Pins({ marks, holes }: { marks: Marks | null; holes: number }) {
  const { black, white } = marks ?? { black: 0, white: 0 };
  return (
    <span class={classes("pins", { marked: marks })} style={{ "--columns": pinColumns(holes) }}>
      {Array.from({ length: holes }, (_, place) => (
        <span
          key={place}
          class={place < black ? "pin black" : place < black + white ? "pin white" : "pin"}
          style={{ "--place": place }}
        />
      ))}
    </span>
  );
}

// A line may break after a peg, which would leave this alone on the next.
const LEADING_PUNCTUATION = /^\p{P}*/u;

/** A colour is seen as a peg, and read out by its name. */
export function Words({ text: { text, spans } }: { text: Text }) {
  if (spans.length === 0) return <>{text}</>;
  return (
    <>
      {spans.map((span, place) => {
        if (!span.peg) {
          return spans[place - 1]?.peg ? span.text.replace(LEADING_PUNCTUATION, "") : span.text;
        }
        const next = spans[place + 1];
        return (
          <span key={place} class="peg-word" title={span.text}>
            <Peg peg={span.peg} />
            <span class="spoken">{span.text}</span>
            {next && !next.peg && LEADING_PUNCTUATION.exec(next.text)?.[0]}
          </span>
        );
      })}
    </>
  );
}
