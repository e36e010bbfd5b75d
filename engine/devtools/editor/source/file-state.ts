// What the page knows of a level's file, and how it tells its own saves from changes made elsewhere.

import { isSameText } from '../../../level/same-text.ts';

export class FileState {
  /** The file's text now. */
  text: string;
  /** Its text when the unsaved work began. */
  base: string;

  /** What the game's code last imported, which lags behind a save. */
  private imported: string;
  /** What was saved from here and has not been imported yet. */
  private readonly sent: string[] = [];

  constructor(text: string) {
    this.text = this.base = this.imported = text;
  }

  /** Takes the base of work from an earlier visit. */
  resumeFrom(base: string): void {
    if (!isSameText(base, this.text)) this.base = base;
  }

  noteSaved(text: string): void {
    this.text = this.base = text;
    this.sent.push(text);
  }

  noteImported(text: string): void {
    const { sent } = this;
    const own = sent.findIndex((each) => isSameText(each, text));

    if (own >= 0) sent.splice(0, own + 1);
    else if (!isSameText(text, this.imported)) {
      this.text = text;
      sent.length = 0;
    }
    this.imported = text;
  }
}
