// A game's text only ever goes into the page as textContent.
const find = (selector, within = document) => within.querySelector(selector);
const shown = new Map();
const WIDEST_MM = 280;

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function diagnostic(found) {
  const line = element("p", found.message, found.severity);
  line.prepend(element("code", `${found.file}${found.line ? ":" + found.line : ""} ${found.code}`));
  if (found.hint) line.append(element("small", found.hint));
  return line;
}

function outline(shape, [width, height], inset) {
  const x = width / 2, y = height / 2, w = x - inset;
  if (shape === "round") return `M${inset} ${y}a${w} ${w} 0 1 0 ${2 * w} 0a${w} ${w} 0 1 0 ${-2 * w} 0`;
  const h = (y * w) / x;
  if (shape === "hex") return `M${x} ${y - h}l${w} ${h / 2}v${h}l${-w} ${h / 2}l${-w} ${-h / 2}v${-h}z`;
  return `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}z`;
}

function fill(article, item) {
  const [width, height] = item.size;
  article.className = `${item.shape} ${item.stale ? "stale" : ""}`;
  article.style.cssText = `--width: ${width}; --height: ${height}; --unit: calc(var(--mm) * ${Math.min(1, WIDEST_MM / width)})`;
  for (const side of ["front", "back"]) {
    const image = find(`.${side} img`, article);
    if (!item[side]) image.removeAttribute("src");
    else if (!image.src.endsWith(`${item[side]}.png`)) image.src = `face/${item[side]}.png`;
    image.alt = `${item.name}, ${side}`;
    find(`.${side} svg`, article).setAttribute("viewBox", `0 0 ${width} ${height}`);
    find(`.${side} .trim`, article).setAttribute("d", outline(item.shape, item.size, 0));
    find(`.${side} .safe`, article).setAttribute("d", outline(item.shape, item.size, item.safe));
  }
  find("h2 span", article).textContent = item.name;
  find("h2 small", article).textContent = `×${item.count}`;
  const longest = [...item.fitted].sort((a, b) => b[0].length - a[0].length).slice(0, 2);
  const sizes = longest.map(([text, points]) => `“${text.slice(0, 14)}${text.length > 14 ? "…" : ""}” ${+points.toFixed(2)} pt`);
  find(".fitted", article).replaceChildren(...sizes.map((size) => element("div", size)));
  find(".diagnostics", article).replaceChildren(...item.diagnostics.map(diagnostic));
}

function filter() {
  const words = find("#search").value.toLowerCase(), deck = find("#deck").value;
  for (const { article, item } of shown.values()) {
    article.hidden = (deck && item.deck !== deck) || !item.words.toLowerCase().includes(words);
  }
}

function show(state) {
  const isFirst = shown.size === 0, main = find("main"), keys = new Set(state.items.map((item) => item.key));
  const changed = [];
  for (const [key, { article }] of shown) if (!keys.has(key)) article.remove(), shown.delete(key);
  let next = main.firstElementChild;
  for (const item of state.items) {
    const known = shown.get(item.key), json = JSON.stringify(item);
    const article = known?.article ?? find("template").content.firstElementChild.cloneNode(true);
    if (known?.json !== json) {
      const wasChanged = article.classList.contains("changed");
      fill(article, item);
      article.classList.toggle("changed", wasChanged);
    }
    if (!isFirst && ["front", "back", "count"].some((part) => known?.item[part] !== item[part])) changed.push(article);
    shown.set(item.key, { article, item, json });
    if (article === next) next = next.nextElementSibling;
    else main.insertBefore(article, next);
  }
  if (changed.length) {
    for (const article of main.querySelectorAll(".changed")) article.classList.remove("changed");
    for (const article of changed) article.classList.add("changed");
  }

  const menu = find("#deck"), chosen = menu.value, decks = new Map(state.items.map((item) => [item.deck, item.deckName]));
  menu.replaceChildren(new Option("Everything", ""), ...[...decks].map(([key, name]) => new Option(name, key)));
  menu.value = decks.has(chosen) ? chosen : "";
  const all = [...state.diagnostics, ...state.items.flatMap((item) => item.diagnostics)];
  const counts = ["error", "warning"].map((kind) => [all.filter((found) => found.severity === kind).length, kind]);
  const problems = counts.filter(([count]) => count).map(([count, kind]) => `${count} ${kind}${count > 1 ? "s" : ""}`);
  find("#status").textContent = problems.join(", ") || "No problems";
  find("#general").replaceChildren(...state.diagnostics.filter((found) => found.severity !== "note").map(diagnostic));
  document.title = find("h1").textContent = state.name;
  document.body.style.setProperty("--bleed", state.bleed);
  filter();
}

find("#search").oninput = find("#deck").onchange = filter;
find("#zoom").oninput = (event) => document.documentElement.style.setProperty("--mm", `${event.target.value}px`);
for (const name of ["trim", "safe", "backs"]) {
  find(`#${name}`).onchange = (event) => document.body.classList.toggle(`show-${name}`, event.target.checked);
}

for (let seen = 0; ; ) {
  try {
    const state = await (await fetch(`state?seen=${seen}`)).json();
    if (state.version !== seen) show(state);
    seen = state.version;
  } catch {
    find("#status").textContent = "cardgen watch has stopped";
    seen = -1;
    await new Promise((resume) => setTimeout(resume, 1000));
  }
}
