// An element of the HUD that touches the page only when what it shows has changed.

import { element } from 'retake-engine/client';
import { colorOfSeat } from '../team/seat-colors.ts';

/** Style values are rounded to this many steps in 1, so that an unseen change costs no restyle. */
const STEPS = 200;

export class Readout {
  readonly node: HTMLElement;
  private shown: string | number | undefined;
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
  }

  /** Sets a custom property, such as `--fill`, for the style sheet to use. */
  value(property: string, value: number): void {
    const rounded = Math.round(value * STEPS) / STEPS || 0;
    if (this.values.get(property) === rounded) return;

    this.values.set(property, rounded);
    this.node.style.setProperty(property, String(rounded));
  }

  flag(className: string, on: boolean): void {
    if (this.flags.get(className) === on) return;

    this.flags.set(className, on);
    this.node.classList.toggle(className, on);
  }
}

/** Gives a readout, and all within it, a seat's colour as `--seat`. */
export function ofSeat(seat: number, readout: Readout): Readout {
  readout.node.style.setProperty('--seat', colorOfSeat(seat));
  return readout;
}

/** A seat's number on its colour. */
export function seatBadge(seat: number): Readout {
  return ofSeat(seat, new Readout('badge', `${seat + 1}`));
}

/** 1 at `since`, falling to 0 over `length` seconds. */
export function fading(seconds: number, since: number, length: number): number {
  return Math.max(0, 1 - (seconds - since) / length);
}
