// The panel "Reading and rules". It shows the settings line of the maze at the cursor as a form, and writes it back.

import type { Position } from "vscode-languageserver-types";

import type { ReadingChoice, SettingField } from "../../vscode/src/protocol";
import { element } from "../../vscode/webview/element";
import { Dialog, onClick, textIn } from "./button";
import { runCommand } from "./findings";
import type { Session } from "./session";

/** The fields above those for kinds of ground, which the server lists. */
const FIRST_FIELDS: SettingField[] = [
  { name: "dialect", label: "Dialect", example: "grid" },
  { name: "wall", label: "Wall symbols", example: "#" },
  { name: "floor", label: "Floor symbols", example: "." },
  { name: "start", label: "Start", example: "S, or 2,1" },
  { name: "goal", label: "Goal", example: "E, or 6,9" },
  { name: "path", label: "Path symbol", example: "+" },
  { name: "collect", label: "Items to collect", example: "$" },
  { name: "door", label: "Keys and their doors", example: "a=A b=B", repeats: true },
  { name: "spent-keys", label: "Keys that a door uses up", example: "a" },
  { name: "portal", label: "Portals", example: "T" },
  { name: "cost", label: "Costly tiles", example: "~=3", repeats: true },
];
const LAST_FIELDS: SettingField[] = [
  { name: "moves", label: "Moves: 4, or 8 with diagonals", example: "4" },
  { name: "max-size", label: "Largest size", example: "31x61" },
];

export function wireRules(session: Session): void {
  let maze: Position | undefined;
  let fields: SettingField[] = [];
  const dialog = new Dialog("rules-dialog", async (form) => {
    const choice: ReadingChoice = {
      uri: session.textDocument.uri,
      position: maze ?? session.cursor,
      settings: {},
      more: fields.flatMap((field) => settingsOf(field, textIn(form, field.name))),
      amends: false,
      replacesRules: true,
    };
    await runCommand(session, { title: "", command: "maze.lsp.saveReading", arguments: [choice] });
  });
  onClick(element("rules"), async () => {
    const { client, textDocument, cursor: position } = session;
    const readings = await client.request("maze/readings", { textDocument, position, lens: null });
    if (!readings) {
      throw new Error("There is no maze yet. Type one, or press New.");
    }
    maze = readings.position;
    fields = [...FIRST_FIELDS, ...readings.ground, ...LAST_FIELDS];
    const now = readings.current === null ? "" : `The maze is read as: ${readings.current}. `;
    element("reading").textContent =
      `${now}What you fill in goes into a line above it. The rest is worked out.`;
    element("settings").replaceChildren(...fields.map((field) => inputFor(field, readings.given)));
    dialog.show();
  });
}

function settingsOf({ name, repeats }: SettingField, value: string): [string, string][] {
  // A space may be a floor symbol, so only a list is parted at it.
  const values = repeats ? value.split(" ") : [value];
  return values.filter((one) => one !== "").map((one) => [name, one]);
}

function inputFor({ name, label, example }: SettingField, given: [string, string][]): HTMLElement {
  const input = Object.assign(document.createElement("input"), {
    name,
    value: given.flatMap(([setting, value]) => (setting === name ? [value] : [])).join(" "),
    placeholder: `such as ${example}`,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  const row = document.createElement("label");
  row.append(label, input);
  return row;
}
