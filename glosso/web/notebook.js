// The notebook's transport. anywidget loads only this file, which asks the kernel for the rest.
// Everything comes as messages, never as widget state, so a saved notebook holds no cards.

const RELATIVE_IMPORT = /(from\s*")(\.{1,2}\/[^"]+)(")/g;

/** Gives a function that imports any of these modules, each once. More can be added later. */
function importer(modules) {
  const urls = new Map();
  const urlOf = (path) => {
    if (!urls.has(path)) {
      const source = modules[path].replace(RELATIVE_IMPORT, (_, before, target, after) => {
        const resolved = new URL(target, `file:///${path}`).pathname.slice(1);
        return before + urlOf(resolved) + after;
      });
      urls.set(path, URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    }
    return urls.get(path);
  };
  return (path) => import(urlOf(path));
}

/** A lesson has ten screens, and each change of style or font lays the whole page out again. */
function installLook({ sheets, fonts }, files) {
  for (const [name, css] of sheets) {
    const id = `glosso-style-${name}`;
    const style =
      document.getElementById(id) ?? document.head.appendChild(document.createElement("style"));
    if (style.textContent !== css) Object.assign(style, { id, textContent: css });
  }
  const installed = [...document.fonts].map(({ family }) => family.replaceAll('"', ""));
  for (const [at, name] of fonts.entries())
    if (!installed.includes(name)) document.fonts.add(new FontFace(name, files[at]));
}

/**
 * If a busy browser takes over two seconds to load this file, anywidget still draws the widget, but
 * drops its messages for good. So they are taken from the comm, which only the real model has.
 * Backbone passes that to a listener. A host whose model is of another kind is left as it is.
 */
function hearComm(model, sender) {
  const hear = (real) => {
    if (!(real?.comm?.on_msg && real.trigger && real._handle_comm_msg)) return;
    real.comm.on_msg((message) => {
      const { method, content } = message.content.data;
      if (method === "custom") real.trigger("msg:custom", content, message.buffers);
      else real._handle_comm_msg(message);
    });
  };
  model.on("change:_screen", hear);
  model.set("_screen", sender); // It is never saved, so the kernel does not hear of it.
  model.off("change:_screen", hear);
}

/** Whether this JupyterLab shares its notebooks live, through jupyter-collaboration. */
function isCollaborative() {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const names = (config.federated_extensions ?? []).map(({ name }) => name);
  const on = names.filter((name) => !config.disabledExtensions?.includes(name));
  return !config.disableRTC && on.includes("@jupyter/docprovider-extension");
}

function render({ model, el }) {
  const sender = Math.random().toString(36).slice(2);
  let link, unmount;
  el.textContent = "Opening… If this stays, run the cell again.";

  async function receive(message, buffers) {
    if (!message.bundle) {
      for (const each of JSON.parse(new TextDecoder().decode(buffers[0]))) link?.receive(each);
      return;
    }
    if (message.sender !== sender) return;
    installLook(message.bundle, buffers);
    const { entry, modules, pictures } = message.bundle;
    const load = importer(modules);
    const { mount, Link } = await load(entry);
    const loadGame = async (game) => {
      const path = `${game}/game.js`;
      if (!modules[path]) Object.assign(modules, await link.request({ type: "screen", game }));
      return load(path);
    };
    link = new Link((request) => model.send(request), { pictures, loadGame });
    el.textContent = "";
    el.closest(".jp-OutputArea")?.classList.add("g-output");
    unmount = mount(el, link);
    model.send({ hello: true, collaborative: isCollaborative() });
  }

  hearComm(model, sender);
  model.on("msg:custom", receive);
  model.send({ bundle: sender });
  return () => {
    model.off("msg:custom", receive);
    el.closest(".g-output")?.classList.remove("g-output");
    unmount?.();
  };
}

export default { render };
