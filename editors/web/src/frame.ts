// Stands in for VS Code inside the preview's frame, so that the extension's page runs as it is.

const host = {
  postMessage: (message: unknown): void => {
    parent.postMessage(message, location.origin);
  },
  getState: (): undefined => undefined,
  setState: (): undefined => undefined,
};
Object.assign(window, { acquireVsCodeApi: () => host });

// The page takes its colours anew when the root's style changes, as it does with VS Code's theme.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => {
  document.documentElement.style.colorScheme = matches ? "dark" : "light";
});
