// A word's sources and descendants as a graph. A click on any of them explores from there.

import { Button } from "../kit/controls.js";
import { classes, html, useLayoutEffect, useRef } from "../kit/ui.js";
import { useBench, useQuery } from "./bench.js";
import { closingWith, IconButton, Problem, Waiting } from "./fields.js";

const [WIDTH, HEIGHT, ACROSS, DOWN] = [132, 46, 196, 54];

/** Each node stands one column past its furthest source, and as level with it as there is room. */
function layOut(nodes, edges) {
  const places = new Map(nodes.map(({ key }) => [key, { column: 0, row: 0 }]));
  for (let round = 0; round < Math.min(nodes.length, 30); round++) {
    for (const [from, to] of edges)
      places.get(to).column = Math.max(places.get(to).column, places.get(from).column + 1);
  }
  const columns = [...new Set([...places.values()].map(({ column }) => column))].sort(
    (a, b) => a - b,
  );
  const level = (key) => {
    const rows = edges.filter(([, to]) => to === key).map(([from]) => places.get(from).row);
    return rows.length ? Math.min(...rows) : 0;
  };
  columns.forEach((column, at) => {
    const keys = nodes.map(({ key }) => key).filter((key) => places.get(key).column === column);
    let free = 0;
    for (const key of keys.sort((a, b) => level(a) - level(b))) {
      const row = Math.max(free, level(key));
      Object.assign(places.get(key), { row, x: at * ACROSS, y: row * DOWN });
      free = row + 1;
    }
  });
  return places;
}

export function Etymology({ word, language, onChoose }) {
  const { act, go } = useBench();
  const [graph, problem] = useQuery("family.etymology", { word, language });
  const places = graph && layOut(graph.nodes, graph.edges);
  const all = [...(places?.values() ?? [])];
  const width = Math.max(0, ...all.map(({ x }) => x)) + WIDTH + 4;
  const height = Math.max(0, ...all.map(({ y }) => y)) + HEIGHT + 4;
  const isChosen = (node) =>
    node.word === word && (language === null || node.language_id === language);
  const centre = graph?.nodes.find(isChosen);
  // A new graph puts its nodes in another order, and a node that is moved loses the focus.
  const exploring = useRef(null);
  useLayoutEffect(() => {
    exploring.current?.querySelector("[aria-pressed=true]")?.focus();
    exploring.current = null;
  }, [graph]);
  const explore = (node) => (event) => {
    if (node !== centre) exploring.current = event.currentTarget.parentElement;
    onChoose({ word: node.word, language: node.language_id });
  };
  const sources = ({ key }) =>
    graph.edges
      .filter(([, to]) => to === key)
      .map(([from, , kind]) => {
        const source = graph.nodes.find((node) => node.key === from);
        return `; from ${source.language} ${source.form} (${kind})`;
      })
      .join("");
  const open = async () =>
    (await act("family.show", { language: centre.language_id })) && go("Words", { word });

  const line = ([from, to, kind]) => {
    const [a, b] = [places.get(from), places.get(to)];
    const [x1, y1, x2, y2] = [a.x + WIDTH, a.y + HEIGHT / 2, b.x, b.y + HEIGHT / 2];
    const plain = kind.startsWith("inherit");
    return html`<path class=${classes(!plain && "w-aside")} d="M${x1} ${y1}C${x1 + 24} ${y1} ${x2 - 44} ${y2} ${x2} ${y2}m-6-4 6 4-6 4" />
      ${!plain && html`<text x=${x2 - 4} y=${y2 - 7}>${kind}</text>`}`;
  };
  return html`<section class="w-why w-etymology" aria-label="Etymology" onKeyDown=${closingWith(() => onChoose(null))}>
    <div class="g-row"><h3>Etymology</h3>${graph?.complete === false && html`<small>Only the nearest words are shown.</small>`}<span class="w-gap" />
      ${centre && html`<${Button} look="quiet" onClick=${open}>Edit ${centre.form} in ${centre.language}<//>`}
      <${IconButton} label="Close" onClick=${() => onChoose(null)}>✕<//></div>
    <${Problem}>${problem}<//>
    ${!graph && !problem && html`<${Waiting} />`}
    ${
      graph &&
      !problem &&
      html`<div class="w-graph" style=${{ width: `${width}px`, height: `${height}px` }}>
        <svg width=${width} height=${height} aria-hidden="true">${graph.edges.map(line)}</svg>
        ${graph.nodes.map(
          (
            node,
          ) => html`<button type="button" class="w-card" key=${node.key} disabled=${!node.word} aria-pressed=${node === centre}
            title="${node.language} ${node.form} ‘${node.gloss}’${sources(node)}"
            style=${{ left: `${places.get(node.key).x}px`, top: `${places.get(node.key).y}px`, width: `${WIDTH}px`, height: `${HEIGHT}px` }}
            onClick=${explore(node)}>
            <span><span class="g-ipa">${node.kind === "lost" && "†"}${node.form}</span> <small>${node.gloss && `‘${node.gloss}’`}</small></span><small>${node.language}</small>
          </button>`,
        )}
      </div>`
    }
  </section>`;
}
