// The way into the view: Screens go in, and commands come out.

import { render } from "preact";
import type { Screen } from "../generated/screen";
import { Game } from "./game";
import { keepingFocus } from "./input/focus";
import { PegLooks } from "./pegs";
import { type Send, Sending } from "./send";

export function mount(root: HTMLElement, send: Send): { show(screen: Screen): void } {
  return {
    show(screen) {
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
