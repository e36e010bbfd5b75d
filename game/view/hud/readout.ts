// An element of the HUD that touches the page only when what it shows has changed.

import { element } from 'retake-engine/client';

/** Style values are rounded to this many steps in 1, so that an unseen change costs no restyle. */
const STEPS = 200;
/** The text of each value from 0 to 10, made once. */
const TEXTS = Array.from({ length: 10 * STEPS + 1 }, (_, steps) => String(steps / STEPS));

export class Readout {
  readonly node: HTMLElement;
  private shown: string | number | undefined;
  /** The numbers that its text was built from, if `turnsTo` was asked. */
  private readonly subject = [0, 0, 0];
  private hasSubject: 'no' | 'coming' | 'shown' = 'no';
  private readonly values = new Map<string, number>();
  private readonly flags = new Map<string, boolean>();

  constructor(className: string, ...children: (Readout | string)[]) {
    this.node = element(
      'div',
      { className },
      ...children.map((child) => (child instanceof Readout ? child.node : child)),
    );
  }

  text(text: string | number): void {
    if (text !== this.shown) this.node.textContent = String(text);
    this.shown = text;
    this.hasSubject = this.hasSubject === 'coming' ? 'shown' : 'no';
  }

  /** Whether a text built from these whole numbers would be new. If so, give it. This spares building it each frame. */
  turnsTo(first: number, second = 0, third = 0): boolean {
    const { subject } = this;
    if (this.hasSubject === 'shown' && subject[0] === first && subject[1] === second && subject[2] === third)
      return false;

    subject[0] = first;
    subject[1] = second;
    subject[2] = third;
    this.hasSubject = 'coming';
    return true;
  }

  /** Sets a custom property, such as `--fill`, for the style sheet to use. */
  value(property: string, value: number): void {
    this.setSteps(property, Math.round(value * STEPS) | 0);
  }

  flag(className: string, on: boolean): void {
    if (this.flags.get(className) === on) return;

    this.flags.set(className, on);
    this.node.classList.toggle(className, on);
  }

  /** Apart from `value`, so that that is inlined and only a whole number is passed on. */
  private setSteps(property: string, steps: number): void {
    if (this.values.get(property) === steps) return;

    this.values.set(property, steps);
    this.node.style.setProperty(property, TEXTS[steps] ?? String(steps / STEPS));
  }
}

/** 1 at `since`, falling to 0 over `length` seconds. */
export function fading(seconds: number, since: number, length: number): number {
  return Math.max(0, 1 - (seconds - since) / length);
}
