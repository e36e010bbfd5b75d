// The screen of a game that can split it. While one plays alone it is a single pane, and the rest is not downloaded.

import type { RenderScene } from '../../render/scene/render-scene.ts';
import type { Display } from '../graphics/display.ts';
import type { FurtherView, ViewContext } from '../presentation/presentation.ts';
import type { Pane } from '../presentation/seat-view.ts';
import type { Page } from '../presentation/view.ts';
import type { Seating } from '../seats/seating.ts';
import { addFirstPane } from './pane-element.ts';
import type { SplitScreen } from './split-screen.ts';

/** Returns the first pane, and the way to the others. */
export function splittingPane(
  page: Page,
  scene: RenderScene,
  display: Display,
  seating: Seating,
): Pane & Pick<ViewContext, 'split'> {
  let screen: SplitScreen | undefined;
  let isAskedFor = false;

  const first: Pane = {
    page: { ...page, container: addFirstPane(page.container) },
    scene,
    lastingStates: new Map(),
    draw: () => (screen ? screen.draw(first) : display.draw(scene)),
  };

  async function load(): Promise<void> {
    isAskedFor = true;
    const { SplitScreen } = await import('./split-screen.ts');

    screen = new SplitScreen(page.container, first, display);
    display.askForFrame();
  }

  function arrange(): FurtherView[] {
    const players = seating.furtherPlayers;

    if (players.length > 0 && !isAskedFor) load().catch((error) => display.report(error));
    return screen?.arrange(players, seating.isLive) ?? [];
  }

  return { ...first, split: { page, lastingStates: new Map(), arrange } };
}
