import { useContext } from "preact/hooks";
import type { Cell, Table, TableLine } from "../generated/screen";
import { shownKeys } from "./input/shortcuts";
import { classes } from "./look";
import { Code, Pins } from "./pegs";
import { Sending } from "./send";

export function TableView({ id, name, headings, lines }: Table) {
  return (
    <table id={id} aria-label={name} data-group>
      {headings.some(Boolean) && (
        <thead>
          <tr>
            {headings.map((heading, column) =>
              heading ? <th key={column}>{heading}</th> : <td key={column} />,
            )}
          </tr>
        </thead>
      )}
      <tbody>
        {lines.map((line, place) => (
          <Line key={line.id || place} {...line} />
        ))}
      </tbody>
    </table>
  );
}

/** The whole line takes a tap. For keys and screen readers, its first cell is a button. */
function Line({ cells, id, name, selected }: TableLine) {
  const send = useContext(Sending);
  const press = () => send({ kind: "Press", id });
  return (
    <tr class={classes("", { pressable: id, selected })} onClick={id ? press : undefined}>
      {cells.map((cell, column) => (
        <td key={column} data-tone={cell.tone || undefined}>
          {id && column === 0 ? (
            <button type="button" id={id} aria-label={name} aria-pressed={selected} data-stop>
              <CellView {...cell} />
            </button>
          ) : (
            <CellView {...cell} />
          )}
        </td>
      ))}
    </tr>
  );
}

function CellView({ text, pegs, marks, keys }: Cell) {
  if (pegs || marks) {
    return (
      <span class="drawn" role="img" aria-label={text}>
        {pegs && <Code pegs={pegs} />}
        {marks && (
          <Pins marks={marks} holes={pegs.length || Math.max(4, marks.black + marks.white)} />
        )}
      </span>
    );
  }
  if (keys.length === 0) return <>{text}</>;
  return (
    <span class="keys">
      {keys.map(shownKeys).map((shown) => (
        <kbd key={shown}>{shown}</kbd>
      ))}
    </span>
  );
}
