// Draws at once, starts Python in a worker, and passes commands and Screens between the two.

import type { Command, Effect, Screen } from "./generated/screen";
import { dropLink, watchArrivals } from "./runtime/arrivals";
import { addresses, firstBytes, inLanguage, scripts } from "./runtime/built";
import { echoed, isBeingMarked, isPlayers } from "./runtime/echo";
import { canStart, perform, withoutEchoes } from "./runtime/effects";
import { watchFeedback } from "./runtime/feedback";
import { firstScreen, remember } from "./runtime/first-screen";
import { watchStorage } from "./runtime/keeping";
import type { Input, Opening, Report, Unsaved } from "./runtime/messages";
import { watchOtherTabs } from "./runtime/other-tabs";
import { noteSaved, rescue, rescued } from "./runtime/rescue";
import { watchVersions } from "./runtime/versions";
import { watchTaps } from "./view/input/taps";
import { mount } from "./view/mount";
import { endDownload, showDownload, showMarking, showWaiting } from "./view/waiting";

const html = document.documentElement;
const unanswered: Input[] = [];
const started = new WeakMap<Input, Effect>();
let screen = firstScreen(Boolean(location.hash));
let unsaved: Unsaved | undefined;
let lastAnswered: Input | undefined;
let hasFailed = false;
let isNewGame = false;
let changeVersion: (() => void) | undefined;

const seen = watchTaps(() => screen.scene);
const view = mount(document.getElementById("game") as HTMLElement, sendAsSeen);
const feedback = watchFeedback();
const tellOtherTabs = watchOtherTabs(send);
const noteSaving = watchStorage(send);
const worker = new Worker(scripts.game, { type: "module", name: "game" });

function draw(): void {
  const shown = echoed(screen, unanswered, lastAnswered);
  view.show(shown);
  feedback.drawn(shown);
  showMarking(isBeingMarked(shown, unanswered) && !hasFailed);
  showWaiting(unanswered.length > 0 && !hasFailed);
}

function sendAsSeen(command: Command, starts?: Effect | null): void {
  const input = { ...command, ...seen() };
  // The first tap has shared, printed or opened the picker already.
  if (!(input.again && starts)) send(input, starts);
}

function send(input: Input, starts?: Effect | null): void {
  if (hasFailed) {
    if (input.kind === "Press" && input.id === "load-again") location.reload();
    return;
  }
  const startsNow = starts && canStart(starts, html.hasAttribute("data-ready"), unanswered);
  feedback.sent(input);
  unanswered.push(input);
  worker.postMessage(input);
  if (unsaved) rescue(unsaved, unanswered);
  if (echoed(screen, unanswered, lastAnswered) !== screen) draw();
  else {
    showWaiting(true);
    showMarking(isBeingMarked(screen, unanswered));
  }
  if (!startsNow) return;
  // Safari forgets the gesture before the worker has answered.
  started.set(input, starts);
  perform(starts, send);
}

function receive(report: Report): void {
  if (report.kind === "downloaded") {
    const isOver = hasFailed || html.hasAttribute("data-ready");
    if (!isOver) showDownload(report.done, screen.names.loading);
    return;
  }
  endDownload();
  if (report.kind === "failed") fail();
  if (report.kind === "failed" || hasFailed) return;
  const before = screen;
  screen = report.screen;
  const answered = unanswered.splice(0, report.answered);
  if (answered.some((input) => input.kind === "OpenLink")) dropLink();
  lastAnswered = answered.findLast(isPlayers) ?? lastAnswered;
  if (answered.some(isPlayers)) tellOtherTabs();
  unsaved = report.unsaved;
  if (unsaved) rescue(unsaved, unanswered);
  else if (report.saving === "saved") noteSaved();
  draw();
  const echoes = answered.flatMap((input) => started.get(input) ?? []);
  for (const effect of withoutEchoes(screen.effects, echoes)) perform(effect, send, report.file);
  noteSaving(report.saving, screen.facts.rows.length > 0);
  // After the paint, which should not wait for it.
  setTimeout(remember, 0, screen);
  html.dataset.ready ??= report.start;
  // Only now, so that its downloads do not hold up the first marks.
  changeVersion ??= watchVersions(() => isBetweenGames(screen));
  isNewGame ||= screen.board.key !== before.board.key;
  if (unanswered.length) return;
  if (isNewGame || document.hidden) changeVersion();
  isNewGame = false;
}

function isBetweenGames({ facts, board, dialog, panel }: Screen): boolean {
  const isNotBegun = !facts.rows.length && !panel;
  const isLeft = board.current === null && document.hidden;
  return (isNotBegun || isLeft) && !dialog && !unanswered.length;
}

function fail(): void {
  const words = inLanguage([screen.look.language]);
  const banner = html.hasAttribute("data-ready") ? words.stopped : words.notLoaded;
  hasFailed = true;
  screen = { ...screen, banner, dialog: null, waiting: false, effects: [] };
  draw();
}

const address = location.origin + location.pathname;
const left = rescued();
const { languages } = navigator;
const bytesToFetch = navigator.serviceWorker?.controller ? 0 : firstBytes;
const opening: Opening = { addresses, bytesToFetch, languages, address, unsaved: left.unsaved };
worker.postMessage(opening);
worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
worker.onerror = fail;
// Safari freezes a page that it keeps for Back. A worker frozen in a turn would lock every other
// page out of the database.
addEventListener("pagehide", ({ persisted }) => persisted && worker.terminate());
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
draw();
for (const command of left.commands) send(command);
watchArrivals(send);
