// What is heard and felt as the board changes, in time with styles/motion.css.

import { type Board, type BoardRow, EMPTY, HIDDEN, type Screen } from "../generated/screen";
import { sounds } from "./built";
import { isPlayers } from "./echo";
import type { Input } from "./messages";

type Sound = keyof typeof sounds;
/** A sound, and the milliseconds before it. */
type Cue = readonly [Sound, number];

const BETWEEN_MARKS = 90;
const BEFORE_THE_WIN = 150;
// A sound that had first to be fetched is left out rather than played so late.
const TOO_LATE = 200;
const TICK = 8;
const WINNING_TICKS = [12, 70, 12, 70, 24];

/** Tell it of every input that is sent, and of every Screen that is drawn. */
export function watchFeedback(): { sent(input: Input): void; drawn(screen: Screen): void } {
  let last: Screen | undefined;
  // Not on loading, nor for what was done in another tab.
  let isPlayersDoing = false;
  return {
    sent(input) {
      if (isPlayers(input)) isPlayersDoing = true;
      else if (input.kind !== "Storage" && !(input.kind === "Tick" && input.timer)) {
        isPlayersDoing = false;
      }
      // After the peg is drawn, and yet soon enough to count as part of the tap.
      if (isPlayers(input) && last?.feedback.sound) setTimeout(wake);
    },
    drawn(screen) {
      const isHeard = last && isPlayersDoing && !document.hidden;
      const cues = last && isHeard ? cuesFor(last.board, screen.board) : [];
      last = screen;
      if (screen.feedback.sound) for (const cue of cues) setTimeout(play, 0, cue);
      if (screen.feedback.vibration && cues.length && navigator.userActivation?.hasBeenActive) {
        navigator.vibrate?.(cues.some(([sound]) => sound === "win") ? WINNING_TICKS : TICK);
      }
    },
  };
}

function cuesFor(before: Board, now: Board): Cue[] {
  if (before.key !== now.key) return [];
  const sounds = now.rows.flatMap((row, place) => soundsOf(before.rows[place] ?? row, row));
  const isHidden = ({ secret }: Board) => secret.some(({ peg }) => peg === HIDDEN);
  // Rows that come all at once, as when they are pasted, would make a din.
  const cues = sounds
    .slice(-now.secret.length)
    .map((sound, place): Cue => [sound, place * BETWEEN_MARKS]);
  const after = cues.length * BETWEEN_MARKS;
  if (isHidden(before) && !isHidden(now)) cues.push(["shield", after]);
  if (now.won && !before.won) cues.push(["win", after + BEFORE_THE_WIN]);
  return cues;
}

function soundsOf(before: BoardRow, now: BoardRow): Sound[] {
  if (now.marks && !before.marks) {
    return [...Array(now.marks.black).fill("black"), ...Array(now.marks.white).fill("white")];
  }
  if (now.holes.some(({ peg }, hole) => peg !== EMPTY && peg !== before.holes[hole]?.peg)) {
    return ["peg"];
  }
  return now.counters
    .filter(({ label }, place) => label !== (before.counters[place]?.label ?? label))
    .map(({ mark }) => mark);
}

let audio: AudioContext | undefined;
const fetched = new Map<string, Promise<AudioBuffer | undefined>>();

/** Where there is no audio, or no network, there is silence. */
function wake(): void {
  try {
    audio ??= new AudioContext();
  } catch {
    return;
  }
  const context = audio;
  if (context.state !== "running") context.resume().catch(() => {});
  for (const [sound, address] of Object.entries(sounds)) {
    if (fetched.has(sound)) continue;
    const decoded = fetch(address, { priority: "low" })
      .then(async (response) => context.decodeAudioData(await response.arrayBuffer()))
      .catch(() => undefined);
    fetched.set(sound, decoded);
  }
}

async function play([sound, delay]: Cue): Promise<void> {
  const due = performance.now() + delay;
  const buffer = await fetched.get(sound);
  const wait = due - performance.now();
  // A context that is not running would keep its sounds, and play them all when it next does.
  if (!buffer || audio?.state !== "running" || wait < -TOO_LATE) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(audio.currentTime + Math.max(0, wait) / 1000);
}
