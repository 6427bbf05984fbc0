import type { Direction } from "../../core/mod.ts";
import { type Command, directionOf } from "./command.ts";

/** How far a stick must lean to steer, and how far it must come back to let go. */
const LEAN = 0.55;
const RELEASE = 0.35;
/** One axis must beat the other by this much, so that a stick held on a diagonal does not flutter. */
const CLEAR_LEAD = 1.3;
/** Where Windows and macOS put a D-pad that the browser has no mapping for. */
const USUAL_HAT = 9;

type Lean = [x: number, y: number];

/** Turns one gamepad's state into commands. A held button or stick counts once. */
export class PadReader {
  private pressed: boolean[] = [];
  /** The way that each stick was last pushed: null at rest, and undefined if never seen at rest. */
  private readonly held: (Direction | null | undefined)[] = [null];
  private hat?: number;

  constructor(readonly seat: number) {}

  read({ mapping, buttons, axes }: Pick<Gamepad, "mapping" | "buttons" | "axes">): Command[] {
    const isStandard = mapping === "standard";
    const commands = buttons.flatMap(({ pressed }, button) =>
      (pressed && !this.pressed[button] && this.commandOf(button, isStandard)) || []
    );
    this.pressed = buttons.map(({ pressed }) => pressed);

    const sticks: Lean[] = [[axes[0] ?? 0, axes[1] ?? 0]];
    if (!isStandard) sticks.push(this.unmappedPad(axes));
    for (const [stick, lean] of sticks.entries()) {
      const direction = this.push(stick, lean);
      if (direction) commands.push({ kind: "steer", seat: this.seat, direction });
    }
    return commands;
  }

  /** Most pads agree on the first buttons. Only the standard mapping has its D-pad at 12 to 15. */
  private commandOf(button: number, isStandard: boolean): Command | undefined {
    const { seat } = this;
    if (button === 0) return { kind: "confirm" };
    if (button === 1) return { kind: "back" };
    if (button === 2) return { kind: "undo" };
    if (button === 9) return { kind: "pause" };
    if (button === 4 || button === 5) return { kind: "speed", seat, by: button === 5 ? 1 : -1 };
    const direction = (["U", "D", "L", "R"] as const)[button - 12];
    return isStandard && direction ? { kind: "steer", seat, direction } : undefined;
  }

  /** With no mapping, a D-pad is one axis that rests out of range, or else the last two axes. */
  private unmappedPad(axes: readonly number[]): Lean {
    const resting = axes.findIndex((value) => value > 1.1);
    if (resting >= 0) this.hat = resting;
    const hat = axes[this.hat ?? USUAL_HAT];
    if (hat !== undefined) return leanOfHat(hat);
    return axes.length >= 4 ? [axes.at(-2)!, axes.at(-1)!] : [0, 0];
  }

  /** The direction in which a stick has just been pushed, if it has. */
  private push(stick: number, [x, y]: Lean): Direction | undefined {
    const [less, more] = [Math.abs(x), Math.abs(y)].sort((a, b) => a - b);
    const direction = directionOf(x, y);
    if (more < RELEASE) this.held[stick] = null;
    // Axes that never come to the middle are a pair of triggers.
    if (this.held[stick] === undefined || this.held[stick] === direction) return;
    if (more > LEAN && more > less * CLEAR_LEAD) return this.held[stick] = direction;
  }
}

/** A hat goes clockwise from up, in eight steps from −1 to 1. Any other value is its rest. */
function leanOfHat(value: number): Lean {
  const eighths = (value + 1) * 3.5;
  if (eighths > 7.1 || Math.abs(eighths - Math.round(eighths)) > 0.1) return [0, 0];
  const angle = eighths * Math.PI / 4;
  return [Math.sin(angle), -Math.cos(angle)];
}
