// A JupyterLab extension that saves newcomers a Shift+Enter, gives a lesson a button to start it,
// and leads from a game to the workbench. It imports nothing, so needs no build.

(() => {
  // Opening a notebook must never run someone's code. So only this very call is run, and only at
  // the top of Glosso's folder: a folder that was downloaded might hold a glosso.py of its own.
  const OPENING = /^import glosso\s+(\(\w+ := glosso\.[a-z]+\(\)\)|glosso\.[a-z]+\(\))\s*$/;
  const WIDGET = "application/vnd.jupyter.widget-view+json";

  async function showWidget({ commands, shell }, panel) {
    const { content, context, sessionContext } = panel;
    const at = content.widgets.findIndex((cell) => cell.model.type === "code");
    const cell = content.widgets[at]?.model;
    const kernel = sessionContext.session?.kernel;
    if (!cell || !kernel || context.path.includes("/")) return;
    const { comms } = (await kernel.requestCommInfo({ target_name: "jupyter.widget" })).content;
    const live = cell.outputs.toJSON().some(({ data }) => data?.[WIDGET]?.model_id in comms);
    if (live || cell.executionState === "running" || shell.currentWidget !== panel) return;
    if (!OPENING.test(cell.sharedModel.getSource())) return;
    content.deselectAll();
    content.activeCellIndex = at;
    await commands.execute("notebook:run-cell");
  }

  const LESSON = /^lessons\/[^/]+$/;
  const LOOK =
    "margin:0 8px;padding:0 14px;height:24px;border:0;border-radius:12px;background:#1d5c50;" +
    "color:#fff;font:600 13px var(--jp-ui-font-family);white-space:nowrap;cursor:pointer";

  /** A lesson's cells are there to be edited, so they run only when this is pressed. */
  function offerStart({ commands, shell }, panel) {
    const { content, context, sessionContext, toolbar } = panel;
    if (!LESSON.test(context.path)) return;
    const node = document.createElement("div");
    const button = node.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", title: "Runs all the code in this notebook" });
    button.textContent = "Start the lesson";
    button.style.cssText = LOOK;
    node.style.alignItems = "center";
    // Or the toolbar would pass the focus on to whichever of its own buttons last had it.
    node.addEventListener("focusin", (event) => event.stopPropagation());
    button.onclick = async () => {
      await sessionContext.ready;
      if (shell.currentWidget !== panel) return;
      commands.execute("notebook:run-all-cells");
      content.activeCellIndex = 0; // Running them all would leave the student at the end.
      await content.scrollToItem(0);
      content.activeCell?.node.focus({ preventScroll: true });
    };
    // A lesson's screen sends this when the cells below it have gone out of date.
    panel.node.addEventListener("glosso-start", (event) => {
      event.preventDefault();
      button.click();
    });
    let Widget = panel.constructor; // Lumino's, which is at the root of the panel's classes.
    while (Object.getPrototypeOf(Widget).prototype) Widget = Object.getPrototypeOf(Widget);
    toolbar.insertItem(0, "glosso-start", new Widget({ node }));
    return button;
  }

  /** The toolbar is hard to reach by keys. Someone who has begun to work is left where they are. */
  function focusIfUnrun({ shell }, panel, button) {
    const { content } = panel;
    const begun = content.widgets.some((cell) => cell.model.executionCount);
    const moved = content.mode === "edit" || content.activeCellIndex > 0;
    if (shell.currentWidget === panel && !begun && !moved) button.focus();
  }

  const WORKBENCH = "workbench.ipynb";

  /** The path waits on the workbench's panel, since its screen may not have been drawn yet. */
  function leadToWorkbench({ commands, serviceManager }, panel) {
    panel.node.addEventListener("glosso-workbench", async (event) => {
      if (panel.context.path.includes("/")) return; // The path would start from another folder.
      event.preventDefault();
      try {
        await serviceManager.contents.get(WORKBENCH, { content: false });
        const { node } = await commands.execute("docmanager:open", { path: WORKBENCH });
        node.dataset.glossoOpen = event.detail.path;
        node.dispatchEvent(new Event("glosso-open"));
      } catch {
        event.detail.fail();
      }
    });
  }

  function activate(app) {
    const watched = new WeakSet();
    app.shell.currentChanged?.connect(async (_, { newValue: panel }) => {
      if (!panel?.context?.path.endsWith(".ipynb")) return;
      if (watched.has(panel) || !panel.content.widgets) return;
      watched.add(panel);
      await panel.context.ready;
      leadToWorkbench(app, panel);
      const start = offerStart(app, panel);
      await panel.sessionContext.ready;
      if (start) focusIfUnrun(app, panel, start);
      await showWidget(app, panel);
    });
  }

  const plugin = { id: "glosso-opener:plugin", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["glosso-opener"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
