import { formatLevel } from "../../core/blueprint/format.ts";
import type { Level } from "../../core/blueprint/level.ts";
import { readLevel } from "../../core/blueprint/read.ts";
import { newId } from "./id.ts";
import { isReceived, shelve } from "./levels.ts";
import type { Store } from "./store.ts";
import type { ShelvedLevel } from "./types.ts";

const KEY = "snake-desk";
const MOST_UNDONE = 200;

/** What a tab keeps in `sessionStorage`, so that a reload loses nothing, Undo included. */
interface Papers {
  /** The level's name on the shelf. */
  name: string;
  text: string;
  /** The date of the shelf's copy that this tab last saw. */
  changed: number;
  past: string[];
  future: string[];
  /** A text form that has been typed or pasted, and not yet used. A change to the level ends it. */
  typed?: string;
}

let current: Desk | undefined;

/** The level that is open in this tab. Every change goes to the shelf at once. */
export class Desk {
  level: Level;
  /** What the last change was to, if more of the same should be undone with it. */
  private topic?: string;

  private constructor(private readonly store: Store, private readonly papers: Papers) {
    this.level = readLevel(papers.text);
  }

  /** Opens one of the shelf's levels, and says whether it is still there. */
  static open(store: Store, name: string): boolean {
    const entry = store.shelf.get("level", name);
    if (entry && Desk.of(store)?.name !== name) Desk.begin(store, readLevel(entry.text), name);
    return !!entry;
  }

  /** A new level goes on the shelf only once it is saved. */
  static begin(store: Store, level: Level, name: string = newId()): Desk {
    current = new Desk(store, { name, text: formatLevel(level), changed: 0, past: [], future: [] });
    current.remember();
    return current;
  }

  /** The open level, brought up to date with other tabs. */
  static of(store: Store): Desk | undefined {
    try {
      current ??= new Desk(store, JSON.parse(sessionStorage[KEY]));
    } catch {
      return;
    }
    current.follow();
    // A draft outlives its deletion in another tab. A received level is nothing without its mark.
    return isReceived(current.name) && !current.entry.mark ? undefined : current;
  }

  get name(): string {
    return this.papers.name;
  }

  /** As on the shelf, but with the text as it is here. */
  get entry(): ShelvedLevel {
    const { name, text, changed } = this.papers;
    return { ...this.store.shelf.get("level", name), text, changed };
  }

  get canUndo(): boolean {
    return this.papers.past.length > 0;
  }

  get canRedo(): boolean {
    return this.papers.future.length > 0;
  }

  get typed(): string | undefined {
    return this.papers.typed;
  }

  set typed(text: string | undefined) {
    this.papers.typed = text;
    this.remember();
  }

  /** Changes in a row that name the same `topic`, such as the letters of a name, undo as one. */
  change(level: Level, topic?: string): void {
    const text = formatLevel(level);
    if (text !== this.papers.text) {
      if (!topic || topic !== this.topic) this.turnPage();
      this.topic = topic;
      this.papers.text = text;
      this.save();
    }
    // Unlike the text, this keeps the space at the end of a name that is half typed.
    this.level = level;
  }

  undo(): void {
    this.leaf(this.papers.past, this.papers.future);
  }

  redo(): void {
    this.leaf(this.papers.future, this.papers.past);
  }

  save(): void {
    const { name, text } = this.papers;
    this.papers.changed = shelve(this.store, name, { text }).changed;
    this.store.askToPersist();
    this.remember();
  }

  /** Takes up what another tab or an import has made of the level, as a step that can be undone. */
  private follow(): void {
    const { papers } = this;
    const stored = this.store.shelf.get("level", papers.name);
    if (!stored || stored.changed <= papers.changed) return;
    papers.changed = stored.changed;
    if (stored.text === papers.text) return;
    this.turnPage();
    this.show(stored.text);
    this.remember();
  }

  private turnPage(): void {
    const { papers } = this;
    papers.past = [...papers.past, papers.text].slice(-MOST_UNDONE);
    papers.future = [];
    papers.typed = undefined;
  }

  private leaf(from: string[], to: string[]): void {
    if (from.length === 0) return;
    to.push(this.papers.text);
    this.show(from.pop()!);
    this.save();
  }

  private show(text: string): void {
    this.level = readLevel(this.papers.text = text);
    this.topic = this.papers.typed = undefined;
  }

  private remember(): void {
    try {
      sessionStorage[KEY] = JSON.stringify(this.papers);
    } catch {
      // A reload then leads to the shelf, which says so itself if it cannot save either.
    }
  }
}
