// Preact with htm: no build step, and interpolated text is always text.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { useContext, useEffect, useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
export { createContext, render } from "../vendor/preact.js";

export const html = htm.bind(h);

export const classes = (...names) => names.filter(Boolean).join(" ");

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

export const clamp = (number, least, most) => Math.max(least, Math.min(most, number));

export const bytesOf = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
