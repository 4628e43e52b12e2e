// Hearing a sound, a word or the bell. The kernel or host makes speech, so it works offline.

import { useTable } from "./context.js";
import { bytesOf, html, useState } from "./ui.js";

let audio;

/** Call it in a tap: phones allow sound only after that. */
export function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
}

const NOTE_SECONDS = 0.22;
const FADE_SECONDS = 0.9;

/** Rings these pitches, in hertz. A screen that may not sound yet stays silent, rather than late. */
export function ring(pitches) {
  if (audio?.state !== "running") return;
  for (const [at, frequency] of pitches.entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(0.3, start)
      .exponentialRampToValueAtTime(0.001, start + FADE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + FADE_SECONDS);
  }
}

async function play(base64) {
  const source = audio.createBufferSource();
  source.buffer = await audio.decodeAudioData(bytesOf(base64).buffer);
  source.connect(audio.destination);
  source.start();
}

/** Resolves to the host's note on what it said. Call it in a tap. */
export async function sound(link, request) {
  wakeAudio();
  const { wav, note } = await link.request(request);
  await play(wav);
  return note;
}

export const Speaker = () => html`<svg class="g-icon" viewBox="0 0 16 16" aria-hidden="true">
  <path d="M2 6v4h2l4 3V3L4 6zM10.5 6a3 3 0 0 1 0 4M12.5 4a6 6 0 0 1 0 8" /></svg>`;

/** `text` is IPA. `written` is how the screen shows it, if that differs. */
export function Listen({ text, written = text }) {
  const { link, setNotice } = useTable();
  const [heard, setHeard] = useState({});
  const listen = async (event) => {
    event.stopPropagation();
    try {
      setHeard({ text, note: await sound(link, { type: "say", text }) });
    } catch (refusal) {
      setNotice(refusal.message);
    }
  };
  return html`<button type="button" class="g-listen" aria-label="Hear ${written}" title="Hear it"
      onClick=${listen}>
      <${Speaker} />
    </button>
    ${heard.text === text && heard.note && html`<small class="g-ipa" role="status">${heard.note}</small>`}`;
}
