// What each view of a frame shows, where, and at what quality.

import { Effects } from '../effects/effects.ts';
import type { AddedView, ViewArea, ViewOptions } from '../scene/added-view.ts';
import type { RenderScene } from '../scene/render-scene.ts';
import type { TierSettings } from '../tiers.ts';

const MOST_ADDED_VIEWS = 8;
/** Shares that add up to 1 may come out a little over it. */
const ROUNDING = 1e-6;
const SMALLEST_SHADOW_MAP = 512;

export interface ViewPlan {
  readonly scene: RenderScene;
  /** In shares of the screen. */
  readonly area: ViewArea;
  readonly tier: TierSettings;
  readonly options: Partial<ViewOptions>;
}

let noEffects: Effects | undefined;

/** A lower view shows everything smaller, so it looks the same with less detail and coarser shadows. */
export function planPane(scene: RenderScene, area: ViewArea, tier: TierSettings): ViewPlan {
  const { height } = area;
  const smaller = {
    detail: tier.detail * height,
    smallestScreenShare: tier.smallestScreenShare / height,
    shadowMapSize: height < 1 ? Math.max(tier.shadowMapSize / 2, SMALLEST_SHADOW_MAP) : tier.shadowMapSize,
  };
  return { scene, area, tier: { ...tier, ...smaller }, options: {} };
}

/** A view that cannot be drawn is left out, and `report` hears why. */
export function planAddedViews(pane: ViewPlan, report: (problem: string) => void): ViewPlan[] {
  const { views } = pane.scene;
  if (views.length > MOST_ADDED_VIEWS) {
    report(`A frame may add ${MOST_ADDED_VIEWS} views, and the rest are left out. Call scene.addView less often.`);
  }

  return views.slice(0, MOST_ADDED_VIEWS).flatMap((view) => {
    if (!isWithinPicture(view.options)) {
      report(
        'A view that scene.addView was given does not lie within the picture, and is left out. ' +
          'Give x, y, width and height as shares from 0 to 1, such as { x: 0.75, y: 0.05, width: 0.2, height: 0.3 }.',
      );
      return [];
    }
    return view.options.width > 0 && view.options.height > 0 ? [planAddedView(view, pane)] : [];
  });
}

function isWithinPicture({ x, y, width, height }: ViewArea): boolean {
  return Math.min(x, y, width, height) >= 0 && Math.max(x + width, y + height) <= 1 + ROUNDING;
}

function planAddedView({ camera, options }: AddedView, pane: ViewPlan): ViewPlan {
  const { shadows = true, post = true, effects = true } = options;
  const { environment } = pane.scene;

  noEffects ??= new Effects();
  const scene: RenderScene = Object.assign(Object.create(pane.scene), {
    camera,
    environment: shadows ? environment : { ...environment, sun: { ...environment.sun, shadows: false } },
    effects: effects ? pane.scene.effects : noEffects,
    marks: pane.scene.marks.filter((mark) => options.world !== false || mark.options.onlyIn),
  });

  const area = {
    x: pane.area.x + options.x * pane.area.width,
    y: pane.area.y + options.y * pane.area.height,
    width: options.width * pane.area.width,
    height: options.height * pane.area.height,
  };

  const tier = {
    ...planPane(scene, options, pane.tier).tier,
    ambientOcclusion: false,
    ...(shadows ? {} : { shadowMapSize: 1, lampMaps: 0 }),
    ...(post ? {} : { hdr: false, bloom: false, antialias: 'none' as const }),
  };
  return { scene, area, tier, options };
}
