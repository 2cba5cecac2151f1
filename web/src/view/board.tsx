// The secret, the rows from the bottom up, and the pegs to choose from.

import { useContext, useRef, useState } from "preact/hooks";
import {
  type Board,
  type BoardRow,
  HIDDEN,
  type MarkCounter,
  type Names,
  type Piece,
} from "../generated/screen";
import { useFitting } from "./fitting";
import { Icon } from "./icons";
import { classes } from "./look";
import { Peg, PieceView, Pins, pinColumns, Words } from "./pegs";
import { Sending } from "./send";
import { whenChanged } from "./unchanged";

const CONFETTI = 28;

interface Props {
  board: Board;
  names: Names;
}

/** Give it the board's key, so that it starts afresh with each game. `beside` is a panel's id. */
export function BoardView({ board, names, beside }: Props & { beside?: string }) {
  const played = board.rows.findLast((row) => row.marks && row.number !== board.current);
  const used = Math.max(board.current ?? 0, played?.number ?? 0, ...board.spoken_of);
  const isHidden = board.secret.some(({ peg }) => peg === HIDDEN);
  // Only what happens before the player's eyes is animated.
  const [opening] = useState({ played: played?.number ?? 0, won: board.won, isHidden });
  const cheering = board.won && !opening.won;
  const unveiled = opening.isHidden && !isHidden;
  const marks = played && played.number > opening.played ? played.marks : null;
  const landing = marks ? marks.black + marks.white : 0;
  // Once there is room for counters it stays, so that the pegs hold still between rows.
  const counting = useRef(false);
  counting.current ||= board.rows.some((row) => row.counters.length);
  const badged = board.rows.some((row) => row.badge);
  const spotlight = board.rows.some((row) => row.holes.some((hole) => hole.lit));

  const isKept = (row: BoardRow) =>
    row.number === board.current ||
    board.spoken_of.includes(row.number) ||
    row.counters.length > 0 ||
    (board.won && row === played);
  const kept = board.rows.filter(isKept);
  const element = useRef<HTMLElement>(null);
  useFitting(
    element,
    {
      used,
      empty: board.rows.length - used,
      kept: kept.length,
      hasCurrent: board.current !== null,
      secret: isHidden ? "hidden" : board.won ? "repeated" : "shown",
    },
    [beside, badged, JSON.stringify(kept.map((row) => [row.number, row.remark, row.would_be]))],
  );

  return (
    <section
      class={classes("board", {
        cheering,
        unveiled,
        spotlight,
        badged,
        counting: counting.current,
      })}
      aria-label={names.board}
      ref={element}
      style={unveiled || cheering ? { "--landing": landing } : undefined}
    >
      <div class="tray" style={{ "--pin-columns": pinColumns(board.secret.length) }}>
        <div class="secret" role="toolbar" aria-label={names.secret} data-group>
          {board.secret.map((piece, place) => (
            <PieceView key={piece.id} piece={piece} place={place} />
          ))}
        </div>
        <div class="rows" role="toolbar" aria-label={names.rows} data-group="upwards">
          {board.rows.slice(0, used).map((row) => (
            <Row
              key={row.number}
              row={row}
              current={row.number === board.current}
              cursor={row.number === board.current ? board.cursor : null}
              fresh={row.number > opening.played}
              winning={board.won && row === played}
              kept={isKept(row)}
            />
          ))}
          <div class="unused" aria-hidden="true">
            {board.rows.slice(used).map((row) => (
              <UnusedRow key={row.number} row={row} />
            ))}
            <p id="more-rows">{board.more_rows}</p>
          </div>
        </div>
      </div>
      {cheering && <Confetti pegs={board.palette} />}
    </section>
  );
}

/** The current row alone, where a code is being hidden. */
export function Shield({ board, names }: Props) {
  const holes = board.rows.find((row) => row.number === board.current)?.holes ?? board.secret;
  return (
    <section class="board" aria-label={names.board}>
      <div class="shield current" role="toolbar" aria-label={names.secret} data-group>
        {holes.map((hole, place) => (
          <PieceView key={hole.id} piece={hole} place={place} cursor={hole.id === board.cursor} />
        ))}
      </div>
    </section>
  );
}

interface RowProps {
  row: BoardRow;
  current: boolean;
  cursor: string | null;
  fresh: boolean;
  winning: boolean;
  kept: boolean;
}

const Row = whenChanged(({ row, current, cursor, fresh, winning, kept }: RowProps) => {
  const { badge, counters } = row;
  const holes = row.holes.length;
  return (
    <div
      class={classes("row", { current, fresh, winning, kept })}
      data-row={row.number}
      data-remarked={row.remark || row.would_be ? "" : undefined}
      data-tone={row.tone || (winning && !badge ? "good" : undefined)}
    >
      <div class="line" data-line>
        <span class="number" aria-hidden="true">
          {row.number}
        </span>
        {row.holes.map((hole, place) => (
          <PieceView key={hole.id} piece={hole} place={place} cursor={hole.id === cursor} />
        ))}
        {counters.length > 0 && (
          <span class="counters">
            {counters.map((counter) => (
              <Counter key={counter.id} {...counter} />
            ))}
          </span>
        )}
        <button
          type="button"
          id={`marks-${row.number}`}
          class={classes("marks", { lit: row.marks_lit })}
          aria-label={badge ? `${row.marks_name} ${badge.name}` : row.marks_name}
          hidden={counters.length > 0}
          data-piece
          data-stop={!(current || counters.length) || undefined}
          tabIndex={current ? -1 : undefined}
        >
          <Pins marks={row.marks} holes={holes} />
          {badge && (
            <span class="badge" data-tone={badge.tone || undefined} title={badge.name}>
              <Icon name={badge.sign} />
            </span>
          )}
        </button>
      </div>
      {(row.remark || row.would_be) && (
        <div class="remark">
          <div>
            {row.remark && (
              <p id={row.remark.id || undefined}>
                <Words text={row.remark} />
              </p>
            )}
            {row.would_be && <Pins marks={row.would_be} holes={holes} />}
          </div>
        </div>
      )}
    </div>
  );
});

function Counter({ id, mark, label, name }: MarkCounter) {
  const send = useContext(Sending);
  return (
    <button type="button" id={id} aria-label={name} onClick={() => send({ kind: "Press", id })}>
      <span class={`pin ${mark}`} />
      {label}
    </button>
  );
}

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
