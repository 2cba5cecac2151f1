// Shows taps before Python has answered. The Screen itself says what each tap will do.

import type { Board, Piece, Screen } from "../generated/screen";
import type { Input } from "./messages";

const NOT_THE_PLAYERS: Input["kind"][] = ["OpenLink", "OutOfView", "Refresh", "Storage", "Tick"];

type Change = Pick<Piece, "id"> & Partial<Piece>;

export function echoed(screen: Screen, unanswered: readonly Input[]): Screen {
  const { board } = screen;
  const inputs = unanswered.filter(({ kind }) => !NOT_THE_PLAYERS.includes(kind));
  const [first] = inputs;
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

function placeInPalette({ palette }: Board, input: Input): number {
  if (input.kind === "Digit") return palette.findIndex(({ peg }) => peg === input.digit);
  const isPress = input.kind === "Press" || input.kind === "DoublePress";
  return isPress ? palette.findIndex(({ id }) => id === input.id) : -1;
}
