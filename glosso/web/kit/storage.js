// What the browser keeps over a reload. Where storage is refused, memory serves.

const memory = new Map();

export function recall(key) {
  try {
    return memory.get(key) ?? JSON.parse(localStorage.getItem(`glosso ${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  memory.set(key, value);
  try {
    if (value === null) localStorage.removeItem(`glosso ${key}`);
    else localStorage.setItem(`glosso ${key}`, JSON.stringify(value));
  } catch {
    // It lasts until the page closes.
  }
}

/** Only this turn's drafts are kept. */
export function storedDrafts(seat) {
  const key = `drafts ${seat}`;
  return {
    get: (name) => recall(key)?.[name],
    set(name, draft) {
      const current = Object.entries(recall(key) ?? {}).filter(([, d]) => d.scope === draft.scope);
      remember(key, { ...Object.fromEntries(current), [name]: draft });
    },
  };
}
