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
interface TabState {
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

/** The address of a try of the open level. It is not saved, so a reload goes back to the editor. */
export const TRIAL = "#try";

let current: Desk | undefined;

/** The level that is open in this tab. Every change goes to the shelf at once. */
export class Desk {
  level: Level;
  /** What the last change was to, if more of the same should be undone with it. */
  private topic?: string;

  private constructor(private readonly store: Store, private readonly state: TabState) {
    this.level = readLevel(state.text);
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
    return this.state.name;
  }

  /** As on the shelf, but with the text as it is here. */
  get entry(): ShelvedLevel {
    const { name, text, changed } = this.state;
    return { ...this.store.shelf.get("level", name), text, changed };
  }

  get canUndo(): boolean {
    return this.state.past.length > 0;
  }

  get canRedo(): boolean {
    return this.state.future.length > 0;
  }

  get typed(): string | undefined {
    return this.state.typed;
  }

  set typed(text: string | undefined) {
    this.state.typed = text;
    this.remember();
  }

  /** Changes in a row that name the same `topic`, such as the letters of a name, undo as one. */
  change(level: Level, topic?: string): void {
    const text = formatLevel(level);
    if (text !== this.state.text) {
      if (!topic || topic !== this.topic) this.beginStep();
      this.topic = topic;
      this.state.text = text;
      this.save();
    }
    // Unlike the text, this keeps the space at the end of a name that is half typed.
    this.level = level;
  }

  undo(): void {
    this.retrace(this.state.past, this.state.future);
  }

  redo(): void {
    this.retrace(this.state.future, this.state.past);
  }

  save(): void {
    const { name, text } = this.state;
    this.state.changed = shelve(this.store, name, { text }).changed;
    this.store.askToPersist();
    this.remember();
  }

  /** Takes up what another tab or an import has made of the level, as a step that can be undone. */
  private follow(): void {
    const { state } = this;
    const stored = this.store.shelf.get("level", state.name);
    if (!stored || stored.changed <= state.changed) return;
    state.changed = stored.changed;
    if (stored.text === state.text) return;
    this.beginStep();
    this.show(stored.text);
    this.remember();
  }

  private beginStep(): void {
    const { state } = this;
    state.past = [...state.past, state.text].slice(-MOST_UNDONE);
    state.future = [];
    state.typed = undefined;
  }

  private retrace(from: string[], to: string[]): void {
    if (from.length === 0) return;
    to.push(this.state.text);
    this.show(from.pop()!);
    this.save();
  }

  private show(text: string): void {
    this.level = readLevel(this.state.text = text);
    this.topic = this.state.typed = undefined;
  }

  private remember(): void {
    try {
      sessionStorage[KEY] = JSON.stringify(this.state);
    } catch {
      // A reload then leads to the shelf, which says so itself if it cannot save either.
    }
  }
}
