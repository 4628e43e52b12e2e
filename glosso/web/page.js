// A guest's transport: one socket, which comes back by itself after sleep or a restart.

import { forgetSeat } from "./hosting/room.js";
import { storedDrafts } from "./kit/storage.js";
import { Link, mount } from "./mount.js";

const UNWELCOME = 4401;
const TOO_BIG = 1009;
const MESSAGE_BYTES = 60000;
const HEARTBEAT_MS = 15000;
const SILENCE_MS = 5000;
const LONGEST_WAIT_MS = 3000;

// The fragment is never sent with a request, so the token is in no log.
const token = location.hash.slice(1);
const address = new URL("socket", location.href);
address.protocol = location.protocol === "https:" ? "wss:" : "ws:";

let socket, retry, silence;
let failures = 0;
let barred = false;

function post(message) {
  const text = JSON.stringify(message);
  if (new Blob([text]).size > MESSAGE_BYTES) {
    link.receive({ id: message.id, refusal: "That is too long to send." });
  } else if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

const link = new Link(post, {
  drafts: storedDrafts(token.split(".", 2).join(".")),
  loadGame: (game) => import(`./${game}/game.js`),
});

function connect() {
  clearTimeout(retry);
  socket = new WebSocket(address);
  awaitAnswer(4 * SILENCE_MS);
  socket.onopen = () => {
    post({ token });
    link.resend();
  };
  socket.onmessage = ({ data }) => {
    clearTimeout(silence);
    failures = 0;
    link.receive(JSON.parse(data));
  };
  socket.onclose = lost;
}

function lost({ code, reason } = {}) {
  clearTimeout(silence);
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  barred = code === UNWELCOME;
  if (barred) {
    forgetSeat(token);
    link.frame = null;
    link.setOffline(reason);
    return;
  }
  failures += 1;
  const cause = (code !== TOO_BIG && reason) || "The table cannot be reached.";
  link.setOffline(`${cause} Trying again…`);
  retry = setTimeout(connect, Math.min(250 * failures, LONGEST_WAIT_MS));
}

function awaitAnswer(patience) {
  clearTimeout(silence);
  silence = setTimeout(lost, patience);
}

/** A socket that has slept may look open when it is dead. */
function checkAlive() {
  if (barred || document.hidden) return;
  if (!socket) connect();
  else if (socket.readyState === WebSocket.OPEN) {
    post({ id: "ping", request: "ping" });
    awaitAnswer(SILENCE_MS);
  }
}

addEventListener("hashchange", () => location.reload());
addEventListener("online", checkAlive);
document.addEventListener("visibilitychange", checkAlive);
setInterval(checkAlive, HEARTBEAT_MS);

mount(document.querySelector("main"), link);
connect();
// The table comes first. Until these arrive, the device's own emoji stand in.
const stopWaiting = link.subscribe(async (frame) => {
  if (!frame) return;
  stopWaiting();
  link.pictures = await (await fetch("pictures.json")).json();
  link.setOffline(link.offline);
});
