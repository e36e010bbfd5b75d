// The small sign that says, during play, that the level has unsaved edits.

import type { Client } from '../../../client/client.ts';
import { element } from '../../../client/shell/element.ts';
import type { LevelSource } from '../source/level-source.ts';

const STYLE = `
  position: absolute; z-index: 30; top: 0; left: 50%; translate: -50% 0; padding: 1px 10px 2px; pointer-events: none;
  border-radius: 0 0 6px 6px; background: #10141cb8; color: #ffd45e; font: 11px/1.35 system-ui, sans-serif;`;

export class PlayingSign {
  private readonly sign = element('aside', { hidden: true }, 'Edited level, not saved · F4 edits');
  private readonly stops: (() => void)[];
  private toolIsOpen = true;

  constructor(client: Client, source: LevelSource) {
    const follow = (toolIsOpen = this.toolIsOpen): void => {
      this.toolIsOpen = toolIsOpen;
      this.sign.hidden = toolIsOpen || source.state === 'saved' || !client.options.level || !source.isOfMatch();
    };

    this.sign.style.cssText = STYLE;
    client.container.append(this.sign);
    this.stops = [client.on('tool', follow), client.on('match', follow), source.onChange(() => follow())];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.sign.remove();
  }
}
