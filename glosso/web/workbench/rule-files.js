// Files of sound changes from the user's computer.

import { useBench } from "./bench.js";
import { base64 } from "./transfer.js";

const LARGEST_FILES = 4 * 2 ** 20;

export const isRuleFile = ({ name }) => /\.(lsc|sc|sca2)$/i.test(name);

export function useRuleFiles() {
  const { frame, act, go, setNotice } = useBench();

  /** One file and those that it includes, as `{name, text, notation}`; or nothing, if refused. */
  async function read(chosen) {
    if (chosen.reduce((sum, { size }) => sum + size, 0) > LARGEST_FILES)
      return setNotice("That is too large to be a file of sound changes.");
    const sent = await Promise.all(chosen.map(async (file) => [file.name, await base64(file)]));
    return act("rule_files.read", { files: Object.fromEntries(sent) });
  }

  /** With no name `given`, she has the file's. Its rules go through the editor, which shows any mistake. */
  async function addDaughter(chosen, given = "") {
    const rules = await read(chosen);
    if (!rules) return;
    const taken = frame.family.map(({ name }) => name.toLowerCase());
    let name = given || rules.name;
    for (let number = 2; !given && taken.includes(name.toLowerCase()); number++)
      name = `${rules.name} ${number}`;
    if (await act("family.add_daughter", { name }))
      go("Changes", { daughter: rules, from: frame.language });
  }

  return { read, addDaughter };
}
