// The coach's worker. It is sent the addresses, and then questions, which it answers in turn.

import type { Addresses } from "../messages";
import type { FromCoach } from "./coach-link";
import { download } from "./downloads";
import { PACKAGES, startPython, unpack } from "./python";

// NumPy and the kernels load when a question needs them, or after this long with no question.
const IDLE_MS = 300;

const tell = (message: FromCoach) => postMessage(message);

async function load(addresses: Addresses): Promise<(question: string) => Promise<string>> {
  const { python } = await startPython(addresses);
  const coach = python.pyimport("codebreaker.session.remote_coach");

  async function loadEngine(): Promise<void> {
    const archives = await Promise.all(
      [addresses.engine, addresses.numpy].map((each) => download(each)),
    );
    for (const archive of archives) unpack(python, archive);
    coach.warm_up(PACKAGES);
    tell({ kind: "ready" });
  }

  let engine: Promise<void> | undefined;
  const withEngine = () => (engine ??= loadEngine());
  const whenIdle = () => setTimeout(() => withEngine().catch(end), IDLE_MS);
  let idle = whenIdle();

  return async (question) => {
    clearTimeout(idle);
    const outcome =
      coach.answer(question) ?? (await withEngine().then(() => coach.answer(question)));
    idle = whenIdle();
    return outcome;
  };
}

function end(error: unknown): void {
  console.warn(error);
  tell({ kind: "ended" });
}

self.onmessage = ({ data: addresses }: MessageEvent<Addresses>) => {
  const loading = load(addresses);
  loading.catch(end);
  self.onmessage = ({ data: question }: MessageEvent<string>) => {
    loading
      .then(async (answer) => tell({ kind: "outcome", outcome: await answer(question) }))
      .catch(end);
  };
};
