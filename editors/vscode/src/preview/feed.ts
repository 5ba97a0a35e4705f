// Keeps the preview's page up to date with the maze at the cursor. The playground uses it too.

import type { Position, TextDocumentIdentifier } from "vscode-languageclient";

import { isOutdated, messageOf } from "../errors";
import type { Requester } from "../protocol";
import { Queue } from "../queue";
import type { FromPage, SolverRoute, ToPage } from "./messages";

export interface Subject {
  textDocument: TextDocumentIdentifier;
  position: Position;
  livePath: boolean;
  solver?: SolverRoute | undefined;
}

/** The page's messages about what it shows. The others ask the editor to do something. */
export type ViewMessage = Extract<
  FromPage,
  { type: "ready" | "heatMap" | "watch" | "play" | "lostPicture" }
>;

export class Feed {
  private readonly updates = new Queue();
  private isUpdateWaiting = false;
  private heatMap = false;
  /** The name of the search that is being watched, or nothing. */
  private watched = "";
  private game: Extract<FromPage, { type: "play" }> | undefined;
  private hasPageSearches = false;
  private isPictureStale = true;
  /** The last picture that was posted, and whether the page has said since that it lacks it. */
  private serial: number | undefined;
  private hasPageLostPicture = false;
  private shown: { uri: string; maze: number } | undefined;

  /** `subject` gives nothing while the page is hidden. What it throws is shown in the picture's place. */
  constructor(
    private readonly server: Requester,
    private readonly subject: () => Subject | undefined,
    private readonly post: (message: ToPage) => void,
  ) {}

  receive(message: ViewMessage): void {
    switch (message.type) {
      case "ready":
        [this.heatMap, this.watched, this.hasPageLostPicture] = [message.heatMap, "", true];
        this.game = undefined;
        this.hasPageSearches = false;
        break;
      case "play":
        // A move changes no picture. Of several that wait, the last has all the inputs.
        this.game = message;
        void this.updates.add(async () => {
          if (this.game === message) {
            await this.updateGame();
          }
        });
        return;
      case "lostPicture":
        this.hasPageLostPicture = true;
        break;
      case "watch":
        this.watched = message.search;
        break;
      case "heatMap":
        this.heatMap = message.heatMap;
    }
    this.redraw();
  }

  redraw(): void {
    this.isPictureStale = true;
    this.followCursor();
  }

  /** At most one update runs and one waits, however fast the text or the cursor changes. */
  followCursor(): void {
    if (this.isUpdateWaiting) {
      return;
    }
    this.isUpdateWaiting = true;
    this.updates
      .add(() => {
        this.isUpdateWaiting = false;
        return this.update();
      })
      .catch((error: unknown) => {
        this.shown = undefined;
        if (!isOutdated(error)) {
          this.post({ type: "nothing", reason: messageOf(error) });
        }
      });
  }

  private async update(): Promise<void> {
    const subject = this.subject();
    if (!subject) {
      return;
    }
    const { textDocument, position } = subject;
    const isStale = this.isPictureStale || textDocument.uri !== this.shown?.uri;
    this.isPictureStale = false;
    // After an edit, the picture does not wait for the cursor's answer.
    const [cursor] = await Promise.all([
      this.server.request("maze/cellAt", { textDocument, position }),
      isStale ? this.updatePicture(subject) : undefined,
    ]);
    if (cursor?.maze !== this.shown?.maze) {
      await this.updatePicture(subject);
    }
    this.post({ type: "cursor", cell: cursor?.cell ?? null });
    if (!this.hasPageSearches) {
      const { searches } = await this.server.request("maze/kinds", {});
      this.hasPageSearches = true;
      this.post({ type: "searches", searches });
    }
  }

  private async updatePicture({ solver, ...subject }: Subject): Promise<void> {
    const since = this.hasPageLostPicture ? undefined : this.serial;
    this.hasPageLostPicture = false;
    const params = { ...subject, heatMap: this.heatMap, since };
    const picture = await this.server.request("maze/preview", params);
    const { uri } = subject.textDocument;
    this.shown = picture ? { uri, maze: picture.maze } : undefined;
    if (picture) {
      this.serial = picture.serial;
      this.post({ type: "picture", uri, picture, since, solver });
      await this.updateSearch(subject.textDocument, picture.maze);
      await this.updateGame();
    }
  }

  private async updateSearch(textDocument: TextDocumentIdentifier, maze: number): Promise<void> {
    try {
      const params = { textDocument, maze, search: this.watched };
      const search = this.watched === "" ? null : await this.server.request("maze/search", params);
      this.post({ type: "search", search, reason: "" });
    } catch (error) {
      this.post({ type: "search", search: null, reason: messageOf(error) });
    }
  }

  private async updateGame(): Promise<void> {
    const { game, shown } = this;
    if (!game?.inputs || !shown) {
      return;
    }
    try {
      const { inputs, ask } = game;
      const params = { textDocument: { uri: shown.uri }, maze: shown.maze, inputs, ask };
      const progress = await this.server.request("maze/play", params);
      this.post({ type: "progress", progress, reason: "" });
    } catch (error) {
      if (!isOutdated(error)) {
        this.post({ type: "progress", progress: null, reason: messageOf(error) });
      }
    }
  }
}
