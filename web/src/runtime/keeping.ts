// Asks the browser to keep the games for good, and tells the game how they are kept.

import type { Storage } from "../generated/screen";
import type { Saving } from "./messages";

type InstallOffer = Event & { prompt(): Promise<unknown> };

let offer: InstallOffer | undefined;

export function install(): void {
  offer?.prompt();
}

function appleDevice(): Storage["apple"] {
  if (!(navigator.vendor.startsWith("Apple") && /^(Mac|iP)/.test(navigator.platform))) return "";
  // An iPad calls itself a Mac.
  return navigator.platform.startsWith("iP") || navigator.maxTouchPoints > 1 ? "mobile" : "mac";
}

/** Call the result after each Screen. */
export function watchStorage(
  send: (command: Storage) => void,
): (saving: Saving, hasGames: boolean) => void {
  let saving: Saving = "saved";
  let isLasting: boolean | undefined;
  let hasAsked = false;
  let told = "";

  function tell(): void {
    if (saving === "saved" && isLasting === undefined && !told) return;
    const state = saving === "saved" ? (isLasting ? "lasting" : "fragile") : saving;
    const command: Storage = {
      kind: "Storage",
      state,
      can_install: Boolean(offer),
      is_installed: matchMedia("(display-mode: standalone)").matches,
      apple: appleDevice(),
    };
    if (JSON.stringify(command) === told) return;
    told = JSON.stringify(command);
    send(command);
  }

  async function hear(answer: Promise<boolean> | undefined): Promise<void> {
    isLasting = (await answer?.catch(() => false)) ?? false;
    tell();
  }

  function askToPersist(): void {
    hasAsked = true;
    hear(navigator.storage?.persist());
  }

  hear(navigator.storage?.persisted());
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own bar would cover the pegs. The game offers it at a better time.
    event.preventDefault();
    offer = event as InstallOffer;
    tell();
  });
  addEventListener("appinstalled", () => {
    offer = undefined;
    askToPersist();
  });

  return (latest, hasGames) => {
    saving = latest;
    // Firefox puts the question to the player, so it waits until there is something to lose.
    if (hasGames && !hasAsked) askToPersist();
    tell();
  };
}
