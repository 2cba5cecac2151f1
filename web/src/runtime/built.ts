// What the build tells the page.

import type { Panel, Screen } from "../generated/screen";
import type { Addresses } from "./messages";

interface InOneLanguage {
  /** The first Screen of a first visit. */
  readonly screen: Screen;
  readonly notLoaded: Panel;
  readonly stopped: Panel;
}

declare const BUILT: {
  readonly addresses: Addresses;
  /** Changes whenever a Screen's types do. */
  readonly shape: string;
  readonly sounds: Readonly<Record<"peg" | "black" | "white" | "shield" | "win", string>>;
  /** The size of what Python starts from. */
  readonly firstBytes: number;
  readonly languages: Readonly<Record<string, InOneLanguage>> & { readonly en: InOneLanguage };
};

const built = BUILT;

export const { firstBytes, shape, sounds } = built;

export const addresses = Object.fromEntries(
  Object.entries(built.addresses).map(([name, path]) => [name, new URL(path, location.href).href]),
) as unknown as Addresses;

export function inLanguage(wanted: readonly string[]): InOneLanguage {
  // Not Intl.Locale, which throws on the "C" that WebKitGTK may give.
  const known = wanted.map((tag) => built.languages[tag.replace(/-.*/, "")]);
  return known.find(Boolean) ?? built.languages.en;
}

interface TrustedTypes {
  createPolicy(name: string, rules: Policy): Policy;
}

interface Policy {
  createScriptURL(address: string): string;
}

const rules: Policy = { createScriptURL: (address) => address };
const { trustedTypes } = window as { trustedTypes?: TrustedTypes };
const policy = trustedTypes?.createPolicy("workers", rules) ?? rules;

/** The content security policy lets no plain text name a script. */
export const scripts = {
  game: policy.createScriptURL(addresses.gameWorker),
  offline: policy.createScriptURL("offline.js"),
};
