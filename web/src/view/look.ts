// What the Screen says of the document as a whole: its theme, language and title.

import { useLayoutEffect } from "preact/hooks";
import { NAME, type Screen } from "../generated/screen";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function useLook({ look, headline }: Screen): void {
  const root = document.documentElement;

  useLayoutEffect(() => {
    const applyTheme = () => {
      const system = prefersDark.matches ? "dark" : "light";
      root.dataset.theme = look.theme === "system" ? system : look.theme;
      const bar = getComputedStyle(root).getPropertyValue("--bar");
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", bar);
    };
    applyTheme();
    prefersDark.addEventListener("change", applyTheme);
    return () => prefersDark.removeEventListener("change", applyTheme);
  }, [look.theme]);

  useLayoutEffect(() => {
    root.lang = look.language;
    root.dataset.labels = look.labels;
    root.toggleAttribute("data-animated", look.animated);
  }, [look.language, look.labels, look.animated]);

  useLayoutEffect(() => {
    document.title = headline === NAME ? NAME : `${headline} – ${NAME}`;
  }, [headline]);
}

/** The names whose value is true, as a class attribute. */
export function classes(base: string, flags: Record<string, unknown>): string {
  return [base, ...Object.keys(flags).filter((name) => flags[name])].join(" ");
}
