// The game's worker. It is sent an Opening and then Inputs, and answers with Reports.

import type { Screen } from "../../generated/screen";
import type { Input, Opening, Report, Start } from "../messages";
import { CoachLink } from "./coach-link";
import { download, type OnBytes } from "./downloads";
import { type Python, startPython, unpack } from "./python";
import { FOLDER, SavedFolder } from "./saved-folder";

// The coach loads this long after the first row, so that it is there for a hint or the review.
const COACH_DELAY_MS = 2000;
// If there is no snapshot, one is made once the player and the coach have rested this long.
const SNAPSHOT_DELAY_MS = 4000;
const FILES = "/files";

/** browser/game.py */
interface Game {
  adopt(folder: string, hasUnsaved: boolean): void;
  open(languages: string, address: string): void;
  do(command: string): void;
  receive(question: string, outcome: string | undefined, hasLoaded: boolean): void;
  screen(): string;
  questions(): string;
}

const report = (message: Report) => postMessage(message);

class GameWorker {
  private readonly game: Game;
  private readonly folder: SavedFolder;
  private readonly coach: CoachLink;
  private jobs: (() => void)[] = [];
  private answered = 0;
  private isPlaying = false;
  private shownState = "";
  private coachTimer: number | undefined;
  private snapshotTimer: number | undefined;
  private hasSnapshot: boolean;
  private hasTransfer = false;
  private fileCount = 0;

  constructor(
    private readonly python: Python,
    private readonly opening: Opening,
    private readonly start: Start,
  ) {
    this.hasSnapshot = start === "restored";
    const showProgress = (screen: string) => this.show(JSON.parse(screen), 0);
    this.game = python.pyimport("codebreaker.browser.game").Game(FOLDER, showProgress);
    this.folder = new SavedFolder(
      python.FS,
      (...incoming) => this.game.adopt(...incoming),
      opening.unsaved,
    );
    this.coach = new CoachLink(opening.addresses, (...answer) =>
      this.add(() => this.game.receive(...answer)),
    );
    this.add(() => this.game.open(opening.languages.join(" "), opening.address));
  }

  async take(input: Input): Promise<void> {
    if (input.kind === "File" && !(await this.loadTransfer())) {
      return this.take({ kind: "NotDownloaded" });
    }
    this.add(() => {
      this.answered++;
      const command = input.kind === "File" ? this.chosen(input.file) : input;
      this.game.do(JSON.stringify(command));
    });
  }

  /** It fails offline, unless the service worker has kept the site. */
  private async loadTransfer(): Promise<boolean> {
    if (this.hasTransfer) return true;
    const archive = await download(this.opening.addresses.transfer).catch(() => undefined);
    if (archive) unpack(this.python, archive);
    this.hasTransfer = Boolean(archive);
    return this.hasTransfer;
  }

  /** Python finds it in its working folder, so that a message can call it by its name alone. */
  private chosen(file: File | string): Input {
    const { FS } = this.python;
    const folder = `${FILES}/${this.fileCount++}`;
    FS.mkdirTree(folder);
    if (file instanceof File) FS.mount(FS.filesystems.WORKERFS, { files: [file] }, folder);
    FS.chdir(folder);
    return { kind: "FileChosen", path: file instanceof File ? file.name : file };
  }

  private handedOver(screen: Screen): File | undefined {
    if (!screen.effects.some((effect) => effect.kind === "Ask" && effect.what === "hand-over")) {
      return undefined;
    }
    const { FS } = this.python;
    const name = FS.readdir(".").at(-1) ?? "";
    const bytes = FS.readFile(name) as Uint8Array<ArrayBuffer>;
    FS.unlink(name);
    return new File([bytes], name, { type: "application/json" });
  }

  private add(job: () => void): void {
    this.jobs.push(job);
    if (!this.isPlaying) this.playAll().catch(fail);
  }

  private async playAll(): Promise<void> {
    this.isPlaying = true;
    while (this.jobs.length) {
      const { saving } = this.folder;
      let screen: Screen | undefined;
      let isShown = false;
      await this.folder.turn(() => {
        screen = this.play();
        // Only a move, or a step to another scene, has to wait until it is stored.
        isShown = screen !== undefined && stateOf(screen) === this.shownState;
        if (screen && isShown) this.show(screen);
      });
      if (!screen) return;
      if (!isShown) this.show(screen);
      else if (saving !== this.folder.saving) this.show({ ...screen, effects: [] });
    }
    this.isPlaying = false;
  }

  private play(): Screen | undefined {
    try {
      for (const job of this.jobs.splice(0)) job();
      const questions = JSON.parse(this.game.questions());
      this.coach.want(questions);
      clearTimeout(this.snapshotTimer);
      if (!(this.hasSnapshot || questions.length)) {
        this.snapshotTimer = setTimeout(() => this.makeSnapshot(), SNAPSHOT_DELAY_MS);
      }
      return JSON.parse(this.game.screen());
    } catch (error) {
      fail(error);
      return undefined;
    }
  }

  private makeSnapshot(): void {
    const { addresses } = this.opening;
    const worker = new Worker(addresses.snapshotWorker, { type: "module", name: "snapshot" });
    worker.onerror = (event) => event.preventDefault();
    worker.postMessage(addresses);
    this.hasSnapshot = true;
  }

  private show(screen: Screen, answered = this.answered): void {
    this.answered -= answered;
    this.shownState = stateOf(screen);
    const { saving } = this.folder;
    const unsaved = this.folder.unsaved();
    const file = this.handedOver(screen);
    report({ kind: "screen", screen, answered, saving, start: this.start, unsaved, file });
    if (screen.facts.rows.length) {
      this.coachTimer ??= setTimeout(() => this.coach.start(), COACH_DELAY_MS);
    }
  }
}

function stateOf({ facts, scene }: Screen): string {
  return JSON.stringify([facts, scene]);
}

function fail(error: unknown): void {
  console.error(error);
  report({ kind: "failed" });
}

/** Reports each further hundredth. */
function progressTowards(bytes: number): OnBytes {
  let [arrived, shown] = [0, 0];
  return (count) => {
    arrived += count;
    const done = Math.floor((100 * arrived) / bytes) / 100;
    if (done > shown) report({ kind: "downloaded", done });
    shown = done;
  };
}

async function open(opening: Opening): Promise<GameWorker> {
  const { addresses, bytesToFetch } = opening;
  const onBytes = bytesToFetch ? progressTowards(bytesToFetch) : undefined;
  const { python, start } = await startPython(addresses, onBytes);
  return new GameWorker(python, opening, start);
}

self.onmessage = ({ data: opening }: MessageEvent<Opening>) => {
  const worker = open(opening);
  let taken: Promise<unknown> = worker.catch(fail);
  self.onmessage = ({ data: input }: MessageEvent<Input>) => {
    taken = taken.then(async () => (await worker).take(input)).catch(fail);
  };
};
