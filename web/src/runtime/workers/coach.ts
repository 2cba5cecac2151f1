// The coach's worker. It is sent the addresses, and then questions, which it answers in turn.

import type { Addresses } from "../messages";
import type { FromCoach } from "./coach-link";
import { download, startPython, unpack } from "./python";

const tell = (message: FromCoach) => postMessage(message);

async function load(addresses: Addresses): Promise<(question: string) => string> {
  const wanted = [addresses.game, addresses.engine, addresses.numpy];
  const [python, ...archives] = await Promise.all([
    startPython(addresses),
    ...wanted.map(download),
  ]);
  for (const archive of archives) unpack(python, archive);
  const coach = python.pyimport("codebreaker.session.remote_coach");
  coach.warm_up();
  tell({ kind: "ready" });
  return coach.answer;
}

function end(error: unknown): void {
  console.warn(error);
  tell({ kind: "ended" });
}

self.onmessage = ({ data: addresses }: MessageEvent<Addresses>) => {
  const loading = load(addresses);
  loading.catch(end);
  self.onmessage = ({ data: question }: MessageEvent<string>) => {
    loading.then((answer) => tell({ kind: "outcome", outcome: answer(question) })).catch(end);
  };
};
