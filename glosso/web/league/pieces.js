// Artefact and Character cards, large and small.

import { classes, html, listed } from "../kit/ui.js";
import { Art } from "./art.js";
import { ARTEFACTS } from "./artefacts.js";
import { CHARACTERS, SYMBOLS } from "./characters.js";

export const LEVELS = { 1: "Ticklish", 2: "Tricksy" };

export function Symbols({ names }) {
  return html`<span class="g-symbols" role="img" aria-label=${listed(names)} title=${listed(names)}>
    ${names.map((name) => html`<${Art} parts=${SYMBOLS[name]} />`)}</span>`;
}

export function Portrait({ character }) {
  return html`<span class="g-portrait"><${Art} parts=${CHARACTERS[character.picture]} /></span>`;
}

export function ArtefactCard({ holding: { artefact } }) {
  return html`<div class="g-artefact">
    <${Symbols} names=${[artefact.symbol]} />
    <${Art} parts=${ARTEFACTS[artefact.picture]} />
    <b>${artefact.name}</b><i>${artefact.caption}</i>
  </div>`;
}

export function ArtefactTile({ holding: { artefact, matched }, ...attributes }) {
  const name = `${artefact.name}: ${artefact.symbol}${matched ? "" : ", unmatched"}`;
  return html`<button type="button" class=${classes("g-relic", !matched && "g-unmatched")}
    title=${name} ...${attributes}><span class="g-unseen">${name}</span>
    <${Art} parts=${ARTEFACTS[artefact.picture]} /><${Art} parts=${SYMBOLS[artefact.symbol]} />
  </button>`;
}

export function CharacterCard({ character, ...attributes }) {
  return html`<button type="button" class="g-character" ...${attributes}>
    <${Portrait} character=${character} />
    <b>${character.name}</b><i>${character.calling}</i>
    <${Symbols} names=${character.symbols} />
  </button>`;
}
