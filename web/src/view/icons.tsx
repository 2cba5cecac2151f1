// Small signs, drawn as lines, so that no font is needed.

const STAR = "M12 4l2.4 5.2 5.6.7-4.1 3.9 1 5.6-4.9-2.8-4.9 2.8 1-5.6L4 9.9l5.6-.7z";
const QUERY = "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.1.7-1.8 1.2-1.8 2.3M12 18.5v.01";

const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  cross: "M7 7l10 10M17 7L7 17",
  tick: "M6 12.5l4 4 8-9",
  alert: "M12 5.5v8M12 18.5v.01",
  query: QUERY,
  star: STAR,
  hint: "M9.5 16v-1.5a5.3 5.3 0 1 1 5 0V16zM10.5 19.5h3",
  play: "M7.5 5v14L19 12z",
  learn: STAR,
  match: "M5 8h14l-3.5-3.5M19 16H5l3.5 3.5",
  solver: QUERY,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="sign" data-sign={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
