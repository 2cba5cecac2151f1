import { useContext } from "preact/hooks";
import type { Button, Calendar } from "../generated/screen";
import { classes } from "./look";
import { Sending } from "./send";

export function CalendarView({ id, name, weekdays, days }: Calendar) {
  const length = Math.ceil(days.length / weekdays.length);
  const weeks = Array.from({ length }, (_, week) =>
    weekdays.map((_, day) => days[week * weekdays.length + day]),
  );
  return (
    <div
      id={id}
      class={classes("calendar", { week: length === 1 })}
      role="toolbar"
      aria-label={name}
      data-group
    >
      <div class="small" aria-hidden="true">
        {weekdays.map((weekday, place) => (
          <span key={place}>{weekday}</span>
        ))}
      </div>
      {weeks.map((week, number) => (
        <div key={number} data-line>
          {week.map((day, place) => (day ? <Day key={day.id} day={day} /> : <span key={place} />))}
        </div>
      ))}
    </div>
  );
}

function Day({ day }: { day: Button }) {
  const { id, label, name, role, enabled, tone } = day;
  const send = useContext(Sending);
  return (
    <button
      type="button"
      id={id}
      class="day"
      data-tone={tone || undefined}
      aria-label={name || undefined}
      aria-current={role === "primary" ? "date" : undefined}
      aria-disabled={!enabled || undefined}
      data-stop
      onClick={() => enabled && send({ kind: "Press", id })}
    >
      <span>{label}</span>
    </button>
  );
}
