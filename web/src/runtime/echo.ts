// Shows taps before Python has answered. The Screen itself says what each tap will do.

import { type Board, EMPTY, type Piece, type Screen } from "../generated/screen";
import type { Input } from "./messages";

const NOT_THE_PLAYERS: Input["kind"][] = ["OpenLink", "OutOfView", "Refresh", "Storage", "Tick"];

type Change = Pick<Piece, "id"> & Partial<Piece>;

export function isPlayers({ kind }: Input): boolean {
  return !NOT_THE_PLAYERS.includes(kind);
}

/** `before` is the player's last input that has been answered. */
export function echoed(screen: Screen, unanswered: readonly Input[], before?: Input): Screen {
  const { board } = screen;
  const inputs = unanswered.filter(isPlayers);
  const [first] = inputs;
  // Python may drop the second tap of a double tap, unless the first was on a peg.
  const followsPeg = before !== undefined && placeInPalette(board, before) >= 0;
  if (first && "again" in first && first.again && !followsPeg) return screen;
  const isUndo = first?.kind === "Press" && first.id === board.undo?.id;
  const changes = isUndo ? board.undo.holes : placedPegs(board, inputs);
  // A dialog takes the digits for itself.
  if (!changes.length || screen.dialog) return screen;

  const drawn = (hole: Piece): Piece =>
    Object.assign({ ...hole, ringed: false }, ...changes.filter(({ id }) => id === hole.id));
  const rows = board.rows.map((row) =>
    row.number === board.current ? { ...row, holes: row.holes.map(drawn) } : row,
  );
  return { ...screen, board: { ...board, rows } };
}

/** Whether the row that is drawn has been sent, and waits for its marks. */
export function isBeingMarked({ board, dialog }: Screen, unanswered: readonly Input[]): boolean {
  const isSending = (input: Input) =>
    input.kind === "Key" ? input.name === "enter" : "id" in input && input.id === board.ok.id;
  const holes = board.rows.find(({ number }) => number === board.current)?.holes;
  return !dialog && unanswered.some(isSending) && !!holes?.every(({ peg }) => peg !== EMPTY);
}

function placedPegs(board: Board, inputs: readonly Input[]): Change[] {
  const placed: Change[] = [];
  for (const input of inputs) {
    const place = placeInPalette(board, input);
    const hole = board.next_holes[placed.length];
    const [peg, name] = [board.palette[place]?.peg, hole?.names[place]];
    if (!(hole && peg && name)) break;
    placed.push({ id: hole.id, peg, name });
  }
  const cursor = board.next_holes[placed.length] ?? placed.at(-1);
  return placed.length && cursor ? [...placed, { id: cursor.id, ringed: true }] : [];
}

function placeInPalette({ palette, keys }: Board, input: Input): number {
  if (input.kind === "Digit") {
    const colour = keys.find(([key]) => key === input.digit)?.[1];
    return palette.findIndex(({ peg }) => peg === colour);
  }
  const isPress = input.kind === "Press" || input.kind === "DoublePress";
  return isPress ? palette.findIndex(({ id }) => id === input.id) : -1;
}
