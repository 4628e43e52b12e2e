// Files to and from the kernel. They go in pieces, as Jupyter drops a message over 10 MB.

import { bytesOf } from "../kit/ui.js";

const PIECE = 2 ** 21;

export const base64 = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = () => reject(new Error("The browser could not read that file."));
    reader.readAsDataURL(blob);
  });

/** `onProgress` gets what a progress bar shows. */
export async function upload(call, file, onProgress) {
  await call("transfer.begin", { name: file.name, size: file.size });
  for (let done = 0; done < file.size; done += PIECE) {
    onProgress?.({ step: `Sending ${file.name}`, done, total: file.size });
    await call("transfer.receive", { piece: await base64(file.slice(done, done + PIECE)) });
  }
}

/** Saves the file that a request makes, and resolves to the kernel's warnings about it. */
export async function download(call, type, details) {
  const { name, size, warnings } = await call(type, details);
  const parts = [];
  for (let start = 0; start < size; start += PIECE) {
    const piece = await call("transfer.send", { start, size: PIECE });
    parts.push(bytesOf(piece));
  }
  offer(name, parts);
  return { name, warnings };
}

export function offer(name, parts) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60000);
}
