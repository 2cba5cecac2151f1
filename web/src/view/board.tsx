// The secret, the rows from the bottom up, and the pegs to choose from.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board, BoardRow, Names, Piece } from "../generated/screen";
import { classes } from "./look";
import { Peg, PieceView, Pins, pinColumns, Words } from "./pegs";
import { whenChanged } from "./unchanged";

const CONFETTI = 28;

/** Give it the board's key, so that it starts afresh with each game. */
export function BoardView({ board, names }: { board: Board; names: Names }) {
  const played = board.rows.findLast((row) => row.marks && row.number !== board.current);
  const inUse = Math.max(board.current ?? 0, played?.number ?? 0);
  // Only what happens before the player's eyes is animated.
  const [opening] = useState({ played: played?.number ?? 0, won: board.won });
  const cheering = board.won && !opening.won;
  const rows = useRef<HTMLDivElement>(null);
  const spokenOf = board.rows.find((row) => row.tone === "accent") ?? board.rows.find(isSpokenOf);
  useRowsInView(rows, inUse, spokenOf?.number ?? inUse);

  const sizes = {
    "--pin-columns": pinColumns(board.secret.length),
    "--rows": board.rows.length,
    "--in-use": inUse,
    "--remarks": board.rows.filter((row) => row.remark || row.would_be).length,
  };
  const spotlight = board.rows.some((row) => row.holes.some((hole) => hole.lit));
  return (
    <section
      class={classes("board", { cheering, spotlight })}
      aria-label={names.board}
      style={sizes}
    >
      <div class="tray">
        <div class="secret" role="toolbar" aria-label={names.secret} data-group>
          {board.secret.map((piece, place) => (
            <PieceView key={piece.id} piece={piece} place={place} />
          ))}
        </div>
        <div class="rows" role="toolbar" aria-label={names.rows} ref={rows} data-group="upwards">
          {board.rows.slice(0, inUse).map((row) => (
            <Row
              key={row.number}
              row={row}
              current={row.number === board.current}
              cursor={row.number === board.current ? board.cursor : null}
              fresh={row.number > opening.played}
              winning={board.won && row === played}
            />
          ))}
          <div class="unused" aria-hidden="true">
            {board.rows.slice(inUse).map((row) => (
              <UnusedRow key={row.number} row={row} />
            ))}
          </div>
        </div>
      </div>
      {cheering && <Confetti pegs={board.palette} />}
    </section>
  );
}

function isSpokenOf(row: BoardRow): boolean {
  return Boolean(row.remark || row.tone || row.marks_lit || row.holes.some((hole) => hole.lit));
}

/** Shows the last row in use, unless that would hide the one that is spoken of. */
function useRowsInView(rows: RefObject<HTMLElement | null>, last: number, spokenOf: number): void {
  useLayoutEffect(() => {
    const list = rows.current;
    if (!list) return;
    const scroll = () => {
      const heights = [...list.querySelectorAll<HTMLElement>(":scope > .row")].map(
        (row) => row.offsetHeight,
      );
      const heightOf = (count: number) => heights.slice(0, count).reduce((a, b) => a + b, 0);
      const current = list.querySelector<HTMLElement>(".current")?.offsetHeight ?? 0;
      const clearOfCurrent = heightOf(spokenOf) + current - list.clientHeight;
      const atSpokenOf = Math.max(heightOf(spokenOf - 1), clearOfCurrent);
      // The list grows upwards, so it scrolls from zero to below zero.
      list.scrollTop = -Math.min(heightOf(last) - list.clientHeight, atSpokenOf);
    };
    // It is also called once at the start, after layout and before painting.
    const observer = new ResizeObserver(scroll);
    observer.observe(list);
    return () => observer.disconnect();
  }, [last, spokenOf]);
}

interface RowProps {
  row: BoardRow;
  current: boolean;
  cursor: string | null;
  fresh: boolean;
  winning: boolean;
}

const Row = whenChanged(({ row, current, cursor, fresh, winning }: RowProps) => {
  const holes = row.holes.length;
  return (
    <div class={classes("row", { current, fresh, winning })} data-tone={row.tone || undefined}>
      <div class="line" data-line>
        <span class="number" aria-hidden="true">
          {row.number}
        </span>
        {row.holes.map((hole, place) => (
          <PieceView key={hole.id} piece={hole} place={place} cursor={hole.id === cursor} />
        ))}
        <button
          type="button"
          id={`marks-${row.number}`}
          class={classes("marks", { lit: row.marks_lit })}
          aria-label={row.marks_name}
          data-piece
          data-stop={!current || undefined}
          tabIndex={current ? -1 : undefined}
        >
          <Pins marks={row.marks} holes={holes} />
        </button>
      </div>
      {(row.remark || row.would_be) && (
        <div class="remark">
          <p id={row.remark?.id || undefined}>{row.remark && <Words text={row.remark} />}</p>
          {row.would_be && <Pins marks={row.would_be} holes={holes} />}
        </div>
      )}
    </div>
  );
});

/** These shrink to make room, so they are no buttons. */
const UnusedRow = whenChanged(({ row }: { row: BoardRow }) => {
  return (
    <div class="line">
      <span class="number">{row.number}</span>
      {row.holes.map(({ id, name, peg }) => (
        <span key={id} id={id} class="piece" role="img" aria-label={name} data-piece>
          <Peg peg={peg} />
        </span>
      ))}
      <span id={`marks-${row.number}`} class="marks" role="img" aria-label={row.marks_name}>
        <Pins marks={null} holes={row.holes.length} />
      </span>
    </div>
  );
});

function Confetti({ pegs }: { pegs: readonly Piece[] }) {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, place) => (
        <span key={place} style={{ "--place": place, "--reach": 3 + ((place * 7) % 5) }}>
          <Peg peg={pegs[place % pegs.length]?.peg ?? ""} />
        </span>
      ))}
    </div>
  );
}

export function Palette({ pieces, name }: { pieces: readonly Piece[]; name: string }) {
  return (
    <div
      class="palette"
      role="toolbar"
      aria-label={name}
      style={{ "--colours": pieces.length, "--half": Math.ceil(pieces.length / 2) }}
      data-many={pieces.length > 7 || undefined}
      data-group
    >
      {pieces.map((piece) => (
        <PieceView key={piece.id} piece={piece} />
      ))}
    </div>
  );
}
