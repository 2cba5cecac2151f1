// Starts the coach's worker, gives it one question at a time, and ends it if it is in the way.

import type { Addresses } from "../messages";

export type FromCoach =
  { readonly kind: "ready" | "ended" } | { readonly kind: "outcome"; readonly outcome: string };

/** Questions and outcomes are Python's own text. There is no outcome if the worker died. */
type Receive = (question: string, outcome: string | undefined, hasLoaded: boolean) => void;

export class CoachLink {
  private worker: Worker | undefined;
  private wanted: readonly string[] = [];
  private asked: string | undefined;
  /** How long the worker took to load, which is what replacing it would cost. */
  private patience: number | undefined;
  private impatience: number | undefined;

  constructor(
    private readonly addresses: Addresses,
    private readonly receive: Receive,
  ) {}

  /** All that are wanted now, the most urgent first. */
  want(questions: readonly string[]): void {
    this.wanted = questions;
    const [next] = questions;
    if (next && !this.asked) {
      this.asked = next;
      this.start().postMessage(next);
    }
    if (!next || questions.includes(this.asked ?? "") || this.patience === undefined) {
      clearTimeout(this.impatience);
      this.impatience = undefined;
    } else {
      this.impatience ??= setTimeout(() => {
        this.stop();
        this.want(this.wanted);
      }, this.patience);
    }
  }

  start(): Worker {
    if (this.worker) return this.worker;
    const started = performance.now();
    const worker = new Worker(this.addresses.coachWorker, { type: "module", name: "coach" });
    worker.postMessage(this.addresses);
    worker.onerror = (event) => {
      event.preventDefault();
      this.finish();
    };
    worker.onmessage = ({ data }: MessageEvent<FromCoach>) => {
      if (data.kind === "outcome") return this.finish(data.outcome);
      if (data.kind === "ended") return this.finish();
      this.patience = performance.now() - started;
      this.want(this.wanted);
    };
    this.worker = worker;
    return worker;
  }

  private finish(outcome?: string): void {
    const question = this.asked;
    const hasLoaded = this.patience !== undefined;
    if (outcome === undefined) this.stop();
    this.asked = undefined;
    // The next question comes once the game has heard this answer.
    this.want([]);
    if (question) this.receive(question, outcome, hasLoaded);
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = this.asked = this.patience = undefined;
  }
}
