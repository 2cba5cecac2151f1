// What is wrong with the page as it is drawn now, given the Screen that it draws.
(screen) => {
  const faults = [];
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const boxOf = (element) => element.getBoundingClientRect();
  const all = (selector, except = ".spoken") =>
    [...layer.querySelectorAll(selector)].filter(
      (each) => !each.closest(except) && boxOf(each).width > 1 && boxOf(each).height > 0,
    );
  const blame = (what, element) =>
    faults.push(`${what}: ${element.id || element.className} ${element.textContent.slice(0, 30)}`);
  const scrolls = (element) => element.scrollHeight > element.clientHeight + 1;
  const isInView = (element) => {
    const { left, right, top, bottom } = boxOf(element);
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]].every((point) => {
      return element.contains(document.elementFromPoint(...point));
    });
  };

  for (const each of [document.documentElement, ...all("h1, h2, h3, p, .button, .sheet-body")]) {
    if (each.scrollWidth > each.clientWidth + 1) blame("too wide", each);
  }
  const SCROLLERS = ".sheet-body, .rows, [role=menu]";
  for (const each of all(SCROLLERS).filter(scrolls)) {
    const hasBar = each.offsetWidth > each.clientWidth + 4;
    if (!hasBar && getComputedStyle(each).backgroundImage === "none") blame("scrolls unseen", each);
    if (each.clientHeight < 44) blame("too little in view", each);
  }
  // Of a line of pieces, the two ends tell all.
  const PARTS = ":is(h1, h2, h3, p, button, input, select, textarea, td, dd, dt)";
  for (const each of all(`${PARTS}:not(.piece + .piece:has(+ .piece))`)) {
    const scroller = each.closest(SCROLLERS);
    if (!(scroller && scrolls(scroller)) && !isInView(each)) blame("clipped or covered", each);
  }
  // But for what stands in columns or rows that cannot be so large on every phone.
  const mayBeSmall = ".labelled, .calendar, .row:not(.current), .secret, :is(.counting, .badged) .piece, [data-panel] .palette";
  for (const each of all("button, input, select", mayBeSmall)) {
    const { width, height } = boxOf(each);
    const isCrowded = screen.board.secret.length > 4 && each.closest(".board, .palette");
    if (Math.min(width, height) < 43.9 && !isCrowded) blame("too small for a thumb", each);
  }
  if (layer !== document.body) return faults;

  const { shape, spoken_of, current, won, takes_pegs } = screen.board;
  const rows = [...spoken_of, current, won && screen.facts.rows.length].filter(Boolean);
  for (const number of shape === "rows" ? rows : []) {
    const row = document.querySelector(`[data-row="${number}"]`);
    const parts = row.querySelectorAll("button:not([hidden]), .remark p");
    if (![...parts].every(isInView) || boxOf(row).height < 18) faults.push(`row ${number} is hidden`);
  }
  if (takes_pegs && shape !== "none" && !(all(".palette").length && all("#ok").length)) {
    faults.push("no pegs or no OK");
  }
  return faults;
}
