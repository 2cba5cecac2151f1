// The whole page. Where each part stands is for styles/layout.css to say.

import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Button, Card, Effect, Panel, Screen } from "../generated/screen";
import { BoardView, Palette, Shield } from "./board";
import { ButtonView, IconButton } from "./buttons";
import { useBack } from "./input/back";
import { useKeys } from "./input/keys";
import { usePointer } from "./input/pointer";
import { useLook } from "./look";
import { below, Menu, type Place } from "./menu";
import { Dialog, Page, PanelView } from "./panel";
import { Words } from "./pegs";
import { Sending } from "./send";

export function Game({ screen }: { screen: Screen }) {
  const { board, names, status, panel, dialog, banner } = screen;
  const send = useContext(Sending);
  const [menu, setMenu] = useState<Place | null>(null);
  const closeMenu = () => setMenu(null);
  const openMenu = (place: Place) => {
    send({ kind: "PointAt", id: place.piece });
    setMenu(place);
  };
  const layers = [panel, dialog].flatMap((layer) => (layer?.closable ? [layer.id] : []));
  const inSheets = [panel, dialog, banner].flatMap((sheet) => (sheet ? buttonsOf(sheet) : []));
  const drawButton = (button: Button) => (
    <ButtonView
      key={button.id}
      button={button}
      repeated={inSheets.some(({ id }) => id === button.id)}
    />
  );

  useLook(screen);
  useKeys(screen, send);
  usePointer(board, send, openMenu);
  useBack(menu ? [...layers, "menu"] : layers, () =>
    menu ? closeMenu() : send({ kind: "Press", id: "close" }),
  );

  return (
    <>
      <main
        class="game"
        style={{ "--holes": board.secret.length }}
        data-panel={panel?.id}
        data-shape={board.shape}
        data-takes-pegs={board.takes_pegs || undefined}
        data-result={panel?.is_result || undefined}
        data-over={board.current === null || undefined}
      >
        <div class="title">
          <h1 id="headline">{screen.headline}</h1>
          {screen.caption && <p id="caption">{screen.caption}</p>}
        </div>
        <div class="ways">
          {screen.ways.map(drawButton)}
          <IconButton
            id="menu"
            icon="menu"
            aria-label={names.menu}
            aria-haspopup="menu"
            aria-expanded={menu !== null}
            onClick={(event) => openMenu(below(event.currentTarget))}
          />
        </div>
        {banner && <PanelView key={banner.id} panel={banner} names={names} place="banner" />}
        <div class="stage">
          <div class="status" data-waiting={screen.waiting || undefined}>
            <p id="status" class={screen.refused ? "problem" : status.role}>
              <Words text={status} />
            </p>
            <p class="loading">{names.loading}</p>
            {screen.offers.map(drawButton)}
          </div>
          {board.shape === "rows" && (
            <BoardView key={board.key} board={board} names={names} beside={panel?.id} />
          )}
          {board.shape === "shield" && <Shield board={board} names={names} />}
          {panel && <PanelView key={panel.id} panel={panel} names={names} place="panel" />}
        </div>
        <Palette pieces={board.palette} name={names.pegs} />
        <div class="actions">
          <div class="tools">{screen.tools.map(drawButton)}</div>
          <ButtonView button={board.ok} />
        </div>
        {dialog ? (
          <Dialog key={dialog.id} panel={dialog} names={names}>
            <Announcer effects={screen.effects} />
          </Dialog>
        ) : null}
        <Announcer effects={screen.effects} silent={dialog !== null} />
        {menu && <Menu groups={screen.menu} name={names.menu} place={menu} close={closeMenu} />}
      </main>
      {dialog?.pages.map((page) => (
        <Page key={page.id} page={page} />
      ))}
    </>
  );
}

function buttonsOf(holder: Panel | Card): readonly Button[] {
  const inBlocks = holder.blocks.flatMap((block) =>
    block.kind === "Card" ? buttonsOf(block) : block.kind === "Buttons" ? block.buttons : [],
  );
  return holder.kind === "Panel" ? [...inBlocks, ...holder.buttons] : inBlocks;
}

const REMEMBERED_ANNOUNCEMENTS = 4;

/** A dialog needs one of its own, since a screen reader hears nothing that is behind it. */
function Announcer({ effects, silent }: { effects: readonly Effect[]; silent?: boolean }) {
  const [said, setSaid] = useState<readonly { key: number; text: string }[]>([]);
  useLayoutEffect(() => {
    const text = effects.flatMap((each) => (each.kind === "Announce" ? [each.text] : [])).join(" ");
    if (text && !silent) {
      // Each is a new element, so that the same words are said again.
      setSaid((earlier) =>
        [...earlier, { key: (earlier.at(-1)?.key ?? 0) + 1, text }].slice(
          -REMEMBERED_ANNOUNCEMENTS,
        ),
      );
    }
  }, [effects]);
  return (
    <div class="spoken" role="log" aria-live="polite">
      {said.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
