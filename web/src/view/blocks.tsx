// The blocks that panels and dialogs are made of.

import type { Block, Figures, Grid, Pictures, Progress, Text } from "../generated/screen";
import { ButtonView } from "./buttons";
import { CalendarView } from "./calendar";
import { ChartView } from "./chart";
import { ChoiceView, FieldView, SwitchView } from "./fields";
import { classes } from "./look";
import { Code, PieceView, Pins, Words } from "./pegs";
import { TableView } from "./table";
import { DoorsView, OfferView, PathView } from "./ways";

export function Blocks({ blocks }: { blocks: readonly Block[] }) {
  // A block keeps its element, and so its focus and typed text, while others come and go.
  const seen = new Map<string, number>();
  const keyOf = (block: Block) => {
    const name = `${block.kind} ${"id" in block ? block.id : ""}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  };
  return (
    <>
      {blocks.map((block) => (
        <BlockView key={keyOf(block)} block={block} />
      ))}
    </>
  );
}

function BlockView({ block }: { block: Block }) {
  switch (block.kind) {
    case "Text":
      return <TextView text={block} />;
    case "Pictures":
      return <PicturesView {...block} />;
    case "Buttons":
      return (
        <div class="buttons">
          {block.buttons.map((button) => (
            <ButtonView key={button.id} button={button} />
          ))}
        </div>
      );
    case "Choice":
      return <ChoiceView {...block} />;
    case "Switch":
      return <SwitchView {...block} />;
    case "Field":
      return <FieldView {...block} />;
    case "Grid":
      return <GridView {...block} />;
    case "Calendar":
      return <CalendarView {...block} />;
    case "Table":
      return <TableView {...block} />;
    case "Chart":
      return <ChartView {...block} />;
    case "Figures":
      return <FiguresView {...block} />;
    case "Offer":
      return <OfferView {...block} />;
    case "Doors":
      return <DoorsView {...block} />;
    case "Path":
      return <PathView {...block} />;
    case "Progress":
      return <ProgressView {...block} />;
    case "Card":
      return (
        <div id={block.id || undefined} class="card blocks">
          <Blocks blocks={block.blocks} />
        </div>
      );
  }
}

function TextView({ text }: { text: Text }) {
  const id = text.id || undefined;
  const words = <Words text={text} />;
  if (text.role === "heading") return <h3 id={id}>{words}</h3>;
  return (
    <p id={id} class={text.role}>
      {words}
    </p>
  );
}

function PicturesView({ pictures }: Pictures) {
  return (
    <div class={classes("pictures", { captioned: pictures.some((each) => each.caption) })}>
      {pictures.map(({ pegs, name, marks, caption }, place) => (
        <div key={place} class="picture" style={{ "--holes": pegs.length }}>
          <span role="img" aria-label={name}>
            <Code pegs={pegs} />
            {marks && <Pins marks={marks} holes={pegs.length} />}
          </span>
          {caption && <p>{caption}</p>}
        </div>
      ))}
    </div>
  );
}

function GridView({ id, name, lines }: Grid) {
  const columns = Math.max(...lines.map((line) => line.pieces.length));
  return (
    <div
      id={id}
      class={classes("grid", { labelled: lines.some((line) => line.label) })}
      role="toolbar"
      aria-label={name}
      style={{ "--columns": columns }}
      data-group
    >
      {lines.map(({ label, pieces }, place) => (
        <div key={place} class="grid-line" data-line>
          <span class="small">{label}</span>
          {pieces.map((piece) => (
            <PieceView key={piece.id} piece={piece} />
          ))}
        </div>
      ))}
    </div>
  );
}

function FiguresView({ figures }: Figures) {
  return (
    <dl class="figures">
      {figures.map(({ id, value, label }) => (
        <div key={id}>
          <dt>{label}</dt>
          <dd id={id}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function ProgressView({ label, fraction }: Progress) {
  return (
    <label class="progress muted">
      {label}
      <progress value={fraction} />
    </label>
  );
}
