// What the front end knows of the outside: requests go out; replies and frames come in.

class Refusal extends Error {}

const randomName = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export class Link {
  #post;
  #pending = new Map();
  #listeners = new Set();
  #prefix = randomName();
  #count = 0;

  /**
   * `drafts` keeps half-made moves, and is anything with `get` and `set`.
   * `loadGame` imports a game's screen, by the game's name.
   */
  constructor(post, { pictures = {}, drafts = new Map(), loadGame } = {}) {
    this.#post = post;
    this.pictures = pictures;
    this.drafts = drafts;
    this.loadGame = loadGame;
    this.frame = null;
    this.offline = "";
  }

  /** A name that no other request or move has. */
  token() {
    this.#count += 1;
    return `${this.#prefix}-${this.#count}`;
  }

  request(request) {
    const message = { id: this.token(), request };
    return new Promise((resolve, reject) => {
      this.#pending.set(message.id, { message, resolve, reject });
      this.#post(message);
    });
  }

  /** After a reconnection. A move carries its own name, so the table counts it once. */
  resend() {
    for (const { message } of this.#pending.values()) this.#post(message);
  }

  receive(message) {
    if (message.frame) {
      this.frame = message.frame;
      this.setOffline("");
      return;
    }
    const pending = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if (message.refusal) pending?.reject(new Refusal(message.refusal));
    else pending?.resolve(message.answer);
  }

  setOffline(reason) {
    this.offline = reason;
    for (const listener of this.#listeners) listener(this.frame);
  }

  subscribe(listener) {
    this.#listeners.add(listener);
    listener(this.frame);
    return () => this.#listeners.delete(listener);
  }
}
