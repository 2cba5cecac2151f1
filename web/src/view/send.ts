import { createContext } from "preact";
import type { Command } from "../generated/screen";

export type Send = (command: Command) => void;

export const Sending = createContext<Send>(() => {});
