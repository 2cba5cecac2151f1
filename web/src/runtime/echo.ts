// Shows tapped pegs before Python has answered. The Screen itself says what each tap will do.

import type { Board, Piece, Screen } from "../generated/screen";
import type { Input } from "./messages";

const NOT_THE_PLAYERS: Input["kind"][] = ["OpenLink", "OutOfView", "Refresh", "Storage", "Tick"];

export function echoed(screen: Screen, unanswered: readonly Input[]): Screen {
  const { board } = screen;
  const placed: Pick<Piece, "id" | "peg" | "name">[] = [];
  for (const input of unanswered) {
    if (NOT_THE_PLAYERS.includes(input.kind)) continue;
    const place = placeInPalette(board, input);
    const hole = board.next_holes[placed.length];
    const [peg, name] = [board.palette[place]?.peg, hole?.names[place]];
    if (!(hole && peg && name)) break;
    placed.push({ id: hole.id, peg, name });
  }
  // A dialog takes the digits for itself.
  if (!placed.length || screen.dialog) return screen;

  const cursor = (board.next_holes[placed.length] ?? placed.at(-1))?.id;
  const drawn = (hole: Piece) => ({
    ...hole,
    ...placed.findLast((piece) => piece.id === hole.id),
    ringed: hole.id === cursor,
  });
  const rows = board.rows.map((row) =>
    row.number === board.current ? { ...row, holes: row.holes.map(drawn) } : row,
  );
  return { ...screen, board: { ...board, rows } };
}

function placeInPalette({ palette }: Board, input: Input): number {
  if (input.kind === "Digit") return palette.findIndex(({ peg }) => peg === input.digit);
  const isPress = input.kind === "Press" || input.kind === "DoublePress";
  return isPress ? palette.findIndex(({ id }) => id === input.id) : -1;
}
