// The settings of what is selected.
import { useState } from "preact/hooks";
import { html } from "../core/html.js";
import { ArtPicker } from "../parts/art.js";
import { ActionButton, IconButton } from "../parts/buttons.js";
import { FontPicker } from "../parts/fonts.js";
import { Labelled, Menu, Switch, TextInput } from "../parts/inputs.js";
import { align, LAYOUT_ACTIONS, spaceEvenly } from "./arranging.js";
import { Colour, Condition } from "./bindings.js";
import { around, carried } from "./boxes.js";
import { ComponentPicker } from "./components.js";
import {
  assign,
  boxAround,
  chosenObjects,
  movers,
  objectOf,
  perform,
  place,
  placeable,
  selected,
  view,
} from "./working.js";

/** @typedef {Record<string, string>} Shared */

const CHOICES = {
  fill_way: [
    ["", "None"],
    ["down", "Down"],
    ["across", "Across"],
    ["diagonal", "Diagonal"],
    ["round", "From the middle"],
  ],
  shadow: [
    ["", "None"],
    ["soft", "Soft"],
    ["hard", "Hard"],
    ["glow", "Glow"],
  ],
  fit: [
    ["fill", "Fill the window"],
    ["whole", "Show all of it"],
    ["stretch", "Stretch it"],
  ],
  align: [
    ["start", "Left"],
    ["center", "Centre"],
    ["end", "Right"],
    ["justify", "Justified"],
  ],
  valign: [
    ["top", "Top"],
    ["middle", "Middle"],
    ["bottom", "Bottom"],
  ],
  role: [
    ["", "Takes the room it needs"],
    ["rest", "Takes what is left"],
    ["divider", "Is a divider"],
    ["panel", "Is the panel behind"],
  ],
};

/**
 * The settings that all of them have, with the first one's values.
 * @param {ObjectView[]} objects
 * @returns {Shared}
 */
const sharedBy = (objects) =>
  Object.fromEntries(
    Object.entries(objects[0].settings).filter(([name]) => objects.every((object) => name in object.settings)),
  );

/** @param {{title: string, children: unknown}} props */
const Section = ({ title, children }) => html`
  <section aria-label=${title}>
    <h3>${title}</h3>
    <div class="controls">${children}</div>
  </section>
`;

/** @param {{of: Shared, name: string, label: string, step?: number}} props */
const Amount = ({ of, name, label, step = 0.1 }) =>
  name in of &&
  html`
    <${Labelled} label=${label}>
      ${(/** @type {string} */ id) => html`
        <${TextInput}
          id=${id}
          type="number"
          step=${step}
          value=${of[name]}
          onDone=${(/** @type {string} */ value) => assign(name, value, label.toLowerCase().replace(/,.*/, ""))}
        />
      `}
    <//>
  `;

/** @param {{of: Shared, name: keyof typeof CHOICES, label: string}} props */
const Choice = ({ of, name, label }) =>
  name in of &&
  html`
    <${Labelled} label=${label}>
      ${(/** @type {string} */ id) => html`
        <${Menu}
          id=${id}
          value=${of[name]}
          offers=${CHOICES[name]}
          onDone=${(/** @type {string} */ value) => assign(name, value, label.toLowerCase())}
        />
      `}
    <//>
  `;

/** @param {{of: Shared, name: string, on: string, off: string, label: string, children: unknown}} props */
const Toggle = ({ of, name, on, off, label, children }) =>
  name in of &&
  html`
    <button
      class="quiet"
      title=${label}
      aria-label=${label}
      aria-pressed=${of[name] === on}
      onClick=${() => assign(name, of[name] === on ? off : on, "style")}
    >
      ${children}
    </button>
  `;

/** @typedef {{of: (box: TurnedBox) => number, to: (box: TurnedBox, amount: number) => Partial<TurnedBox>}} Measure */

const TURN = "Turn, °";
const THINNEST = 0.1;
/** @param {"cx" | "cy"} middle @param {"width" | "height"} side @returns {Measure} */
const edge = (middle, side) => ({
  of: (box) => box[middle] - box[side] / 2,
  to: (box, amount) => ({ [middle]: amount + box[side] / 2 }),
});
/**
 * It keeps its left or top edge.
 * @param {"cx" | "cy"} middle
 * @param {"width" | "height"} side
 * @returns {Measure}
 */
const length = (middle, side) => ({
  of: (box) => box[side],
  to(box, amount) {
    const next = Math.max(amount, THINNEST);
    return { [side]: next, [middle]: box[middle] + (next - box[side]) / 2 };
  },
});
/** @type {Record<string, Measure>} */
const PLACES = {
  X: edge("cx", "width"),
  Y: edge("cy", "height"),
  Width: length("cx", "width"),
  Height: length("cy", "height"),
  [TURN]: { of: (box) => box.angle, to: (_, angle) => ({ angle }) },
};

/**
 * From where they are when its turn comes, since the number before it may still be on its way.
 * @param {Measure} measure
 * @param {number} amount
 */
function placeExactly(measure, amount) {
  const keys = selected.value;
  const objects = () => placeable(keys.flatMap((key) => objectOf(key) ?? []));
  return place("placing", objects, (each, all) => {
    const box = around(all);
    return carried(each, box, { ...box, ...measure.to(box, amount) });
  });
}

/** @param {{deck: DeckView}} props */
function Position({ deck }) {
  const sized = placeable(chosenObjects());
  const box = boxAround(sized);
  if (!box) {
    return html`
      <p class="aside">
        ${
          chosenObjects().some((object) => object.box)
            ? "It is locked."
            : "This card doesn't show it. To move it, choose a card that does."
        }
      </p>
    `;
  }
  const isArranged = sized.some((object) => object.isArranged);
  const numbers = Object.entries(PLACES).filter(([label]) => label !== TURN || sized.every((object) => object.canTurn));
  const canSize = sized.length === 1 && ["rectangle", "picture", "ellipse"].includes(sized[0].kind);
  const offered = numbers.filter(([label]) => !isArranged || (canSize && ["Width", "Height"].includes(label)));
  /** @param {[string, Measure]} entry */
  const field = ([label, measure]) => html`
    <${Labelled} label=${label}>
      ${(/** @type {string} */ id) => html`
        <${TextInput}
          id=${id}
          type="number"
          step="any"
          value=${String(Number(measure.of(box).toFixed(2)))}
          onDone=${(/** @type {string} */ typed) => typed && placeExactly(measure, Number(typed))}
        />
      `}
    <//>
  `;
  const count = movers().length;
  return html`
    <${Section} title="Place, in mm">
      ${
        isArranged &&
        html`<p class="aside whole">Its stack or row chooses its place. Drag it in the list to change the order.</p>`
      }
      ${offered.map(field)}
      ${
        !isArranged &&
        html`
          <div
            class="whole buttons"
            role="group"
            aria-label=${count > 1 ? "Line them up" : "Line it up with the safe zone"}
          >
            <${IconButton} icon="alignLeft" label="Align left" onClick=${() => align(deck, "across", 0)} />
            <${IconButton} icon="alignCentre" label="Align centres" onClick=${() => align(deck, "across", 0.5)} />
            <${IconButton} icon="alignRight" label="Align right" onClick=${() => align(deck, "across", 1)} />
            <${IconButton} icon="alignTop" label="Align top" onClick=${() => align(deck, "down", 0)} />
            <${IconButton} icon="alignMiddle" label="Align middles" onClick=${() => align(deck, "down", 0.5)} />
            <${IconButton} icon="alignBottom" label="Align bottom" onClick=${() => align(deck, "down", 1)} />
            ${
              count > 2 &&
              html`
                <${IconButton} icon="row" label="Space evenly across" onClick=${() => spaceEvenly("cx")} />
                <${IconButton} icon="stack" label="Space evenly down" onClick=${() => spaceEvenly("cy")} />
              `
            }
          </div>
        `
      }
    <//>
  `;
}

/** @param {{of: Shared, names: string[], points: number | null}} props */
function Words({ of, names, points }) {
  const [isPicking, setPicking] = useState(false);
  const isOneColumn = names.some((name) => of.words === `[${name}]`);
  const offers = [["", "Words of my own"], ...names.map((name) => [`[${name}]`, name])];
  /** @param {string} words */
  const write = (words) => assign("words", words);
  return html`
    <${Section} title="Text">
      <div class="whole">
        <${Labelled} label="Shows">
          ${(/** @type {string} */ id) => html`
            <${Menu}
              id=${id}
              value=${isOneColumn ? of.words : ""}
              offers=${offers}
              onDone=${(/** @type {string} */ words) => write(words || "Text")}
            />
          `}
        <//>
        <${TextInput} id="words" isLong rows="2" aria-label="Its words" value=${of.words} onDone=${write} />
        <p class="aside">Put a column in brackets, as in Cost: [${names[0]}]</p>
      </div>
      <div class="whole">
        <${Labelled} label="Font">
          ${(/** @type {string} */ id) => html`
            <button id=${id} class="font-name" onClick=${() => setPicking(true)}>
              ${of.font.includes("{{") ? "The game's" : of.font}
            </button>
          `}
        <//>
      </div>
      <${Amount} of=${of} name="size" label="Size, pt" step=${0.5} />
      <${Amount} of=${of} name="least_size" label="May shrink to" step=${0.5} />
      ${
        points &&
        points < Number(of.size) - 0.1 &&
        html`<p class="aside whole">On this card it has shrunk to ${Number(points.toFixed(1))} pt.</p>`
      }
      <div class="whole buttons">
        <${Toggle} of=${of} name="weight" on="bold" off="normal" label="Bold"><b>B</b><//>
        <${Toggle} of=${of} name="slope" on="italic" off="normal" label="Italic"><i>I</i><//>
        <${Toggle} of=${of} name="case" on="uppercase" off="none" label="Capitals">AA<//>
        <${Toggle} of=${of} name="wrap" on="nowrap" off="normal" label="Keep to one line">One line<//>
      </div>
      <${Choice} of=${of} name="align" label="Across" />
      <${Choice} of=${of} name="valign" label="Up and down" />
      <${Amount} of=${of} name="leading" label="Line spacing" step=${0.05} />
      <${Amount} of=${of} name="spacing" label="Letter spacing, mm" step=${0.05} />
      ${
        isPicking &&
        html`
          <${FontPicker}
            onChoose=${(/** @type {string} */ family) => {
              setPicking(false);
              assign("font", family);
            }}
            onClose=${() => setPicking(false)}
          />
        `
      }
    <//>
  `;
}

/** @param {{of: Shared, names: string[]}} props */
function Picture({ of, names }) {
  const [isPicking, setPicking] = useState(false);
  const offers = names.map((name) => [`[${name}]`, `The column “${name}”`]);
  if (!offers.some(([each]) => each === of.picture)) {
    offers.unshift([
      of.picture,
      { other: "A picture inside the layout" }[of.picture] ??
        (of.picture.includes("{{") ? "Worked out from the card" : of.picture),
    ]);
  }
  return html`
    <${Section} title="Picture">
      <div class="whole">
        <${Labelled}
          label="Shows"
          extra=${html`<button class="quiet" onClick=${() => setPicking(true)}>An icon or a file…</button>`}
        >
          ${(/** @type {string} */ id) => html`
            <${Menu}
              id=${id}
              value=${of.picture}
              offers=${offers}
              onDone=${(/** @type {string} */ link) => assign("picture", link)}
            />
          `}
        <//>
      </div>
      <div class="whole"><${Choice} of=${of} name="fit" label="A photo is to" /></div>
      ${
        isPicking &&
        html`
          <${ArtPicker}
            onChoose=${(/** @type {string} */ link) => {
              setPicking(false);
              assign("picture", link);
            }}
            onClose=${() => setPicking(false)}
          />
        `
      }
    <//>
  `;
}

/** @param {{of: Shared}} props */
function Component({ of }) {
  const [isPicking, setPicking] = useState(false);
  /** @param {string} link */
  function onChoose(link) {
    setPicking(false);
    assign("picture", link);
  }
  return html`
    <${Section} title="Component">
      <${Amount} of=${of} name="pile" label="In a pile of" step=${1} />
      <div class="whole"><button onClick=${() => setPicking(true)}>Show another…</button></div>
      ${isPicking && html`<${ComponentPicker} onChoose=${onChoose} onClose=${() => setPicking(false)} />`}
    <//>
  `;
}

/** @param {{of: Shared, deck: DeckView, sources: [string, string][]}} props */
function Look({ of, deck, sources }) {
  /** @param {string} name @param {string} label */
  const colour = (name, label) =>
    name in of &&
    html`
      <div class="whole">
        <div class="label">${label}</div>
        <${Colour}
          label=${label}
          value=${of[name]}
          deck=${deck}
          sources=${sources}
          onDone=${(/** @type {string} */ value) => assign(name, value, label.toLowerCase())}
        />
      </div>
    `;
  return html`
    <${Section} title="Look">
      ${!("pile" in of) && colour("fill", "picture" in of ? "Colour of an icon" : "Colour")}
      ${of.fill_way && colour("fill_to", "Fading to")}
      ${of.fill !== "other" && !("pile" in of) && html`<${Choice} of=${of} name="fill_way" label="Gradient" />`}
      <${Amount} of=${of} name="corner" label="Corners, mm" step=${0.5} />
      ${colour("stroke", "Outline")}
      ${of.stroke !== "none" && html`<${Amount} of=${of} name="stroke_width" label="Outline, mm" step=${0.05} />`}
      <${Choice} of=${of} name="shadow" label="Shadow" />
      <${Amount} of=${of} name="opacity" label="Opacity, %" step=${5} />
    <//>
  `;
}

/** @param {{of: Shared, deck: DeckView}} props */
const Presence = ({ of, deck }) => html`
  <${Section} title="Which cards have it">
    <div class="whole">
      <${Condition}
        value=${of.if}
        deck=${deck}
        onDone=${(/** @type {string} */ value) => assign("if", value, "condition")}
      />
    </div>
    <div class="whole">
      <${Switch}
        label="Hide it on all"
        isOn=${of.display === "none"}
        onDone=${(/** @type {boolean} */ isOn) => assign("display", isOn ? "none" : "inline", "hiding")}
      />
    </div>
  <//>
`;

/** @param {{deck: DeckView}} props */
const AboutDiagram = ({ deck }) => html`
  <div class="advice">
    <p>Add your real cards, tokens and boards from the bar above. When they change, so does this diagram.</p>
    <p>Each <b>number</b> is one more than the last, for the rules to point at. Arrows are under <b>Shape</b>.</p>
    <${Labelled} label="Height of the diagram, mm">
      ${(/** @type {string} */ id) => html`
        <${TextInput}
          id=${id}
          type="number"
          value=${String(deck.size[1])}
          onDone=${(/** @type {string} */ typed) =>
            perform("changing the height", [{ do: "lengthen", height: Number(typed) }])}
        />
      `}
    <//>
  </div>
`;

const Nothing = () => html`
  <div class="advice">
    <p>Click anything on the card to change it, or add something from the bar above.</p>
    <p>Shift selects several, or keeps a shape or a direction. Alt turns off snapping.</p>
    <p>Keep words inside the dashed line, and run backgrounds out past the red one, where the card is cut.</p>
    <p>
      Objects in a <b>stack</b> or a <b>row</b> share their room, and close up when one is blank. Select some to make
      one.
    </p>
  </div>
`;

/** @param {{deck: DeckView}} props */
export function Panel({ deck }) {
  const sources = view.use()?.sources ?? [];
  const keys = selected.use();
  const objects = chosenObjects();
  if (!objects.length) return html`<${deck.kind === "diagram" ? AboutDiagram : Nothing} deck=${deck} />`;
  const first = objects[0];
  const of = sharedBy(objects);
  const names = sources.map(([name]) => name);
  const columns = sources.filter(([, code]) => !/^(face|game)\./.test(code)).map(([name]) => name);
  const { remove, duplicate, lock, forward, backward, group, stack, row, ungroup, oppose } = LAYOUT_ACTIONS;
  const repeats = [["", "Once"], ...columns.map((name) => [`[${name}]`, `As often as its ${name}`])];
  return html`
    <div key=${String(keys)}>
      <div class="panel-head">
        ${
          objects.length > 1
            ? html`<b>${objects.length} objects</b>`
            : html`
                <${TextInput}
                  aria-label="Its name"
                  placeholder=${first.title}
                  value=${of.name}
                  onDone=${(/** @type {string} */ name) => assign("name", name)}
                />
              `
        }
        <div class="buttons">
          <${ActionButton} action=${duplicate} icon="copy" />
          <${ActionButton} action=${forward} icon="up" />
          <${ActionButton} action=${backward} icon="down" />
          <${ActionButton} action=${oppose} icon="turn" />
          <${ActionButton} action=${lock} icon="lock" />
          <${ActionButton} action=${remove} icon="bin" />
        </div>
        <div class="buttons">
          ${[objects.length > 1 && group, stack, row, ungroup.when() && ungroup].map(
            (action) => action && html`<${ActionButton} action=${action} />`,
          )}
        </div>
      </div>
      ${"words" in of && html`<${Words} of=${of} names=${names} points=${first.points} />`}
      ${"picture" in of && html`<${"pile" in of ? Component : Picture} of=${of} names=${columns} />`}
      ${
        "gap" in of &&
        html`
          <${Section} title=${first.kind === "row" ? "Row" : "Stack"}>
            <${Amount} of=${of} name="gap" label="Gap, mm" />
            <${Amount} of=${of} name="least_size" label="Text may shrink to" step=${0.5} />
            <${Choice} of=${of} name="valign" label="With room to spare" />
            <${Choice} of=${of} name="align" label="With room to spare" />
          <//>
        `
      }
      <${Position} deck=${deck} />
      ${
        "role" in of &&
        html`
          <${Section} title="In its stack or row">
            <div class="whole"><${Choice} of=${of} name="role" label="It" /></div>
            <div class="whole">
              <${Labelled} label="Is there">
                ${(/** @type {string} */ id) => html`
                  <${Menu}
                    id=${id}
                    value=${of.repeat}
                    offers=${repeats}
                    onDone=${(/** @type {string} */ value) => assign("repeat", value, "repeats")}
                  />
                `}
              <//>
            </div>
          <//>
        `
      }
      <${Look} of=${of} deck=${deck} sources=${sources} />
      ${deck.kind !== "diagram" && html`<${Presence} of=${of} deck=${deck} />`}
    </div>
  `;
}
