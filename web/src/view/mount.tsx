// The way into the view: Screens go in, and commands come out.

import { render } from "preact";
import type { Screen } from "../generated/screen";
import { Game } from "./game";
import { keepingFocus } from "./input/focus";
import { PegLooks } from "./pegs";
import { type Send, Sending } from "./send";
import { reusing } from "./unchanged";

export function mount(root: HTMLElement, send: Send): { show(screen: Screen): void } {
  let kept: Pick<Screen, "board" | "look"> | undefined;
  return {
    show(next) {
      kept = reusing(kept, { board: next.board, look: next.look });
      const screen = { ...next, ...kept };
      const game = (
        <Sending.Provider value={send}>
          <PegLooks.Provider value={screen.look.pegs}>
            <Game screen={screen} />
          </PegLooks.Provider>
        </Sending.Provider>
      );
      keepingFocus(screen.board.cursor, () => render(game, root));
    },
  };
}
