// Draws several scenes side by side. Each view has a drawer and a picture of its own, which is then copied to the
// screen, so no pass can reach from one view into another. All use the renderer's pipelines and models.

import type { BindGroup, Texture } from '../gpu/device.ts';
import { FrameDrawer } from './frame-drawer.ts';
import type { PostChain } from './post/post-chain.ts';
import type { PostOutput } from './post/post-plan.ts';
import { sceneFormats } from './post/scene-formats.ts';
import type { Renderer } from './renderer.ts';
import { ResourceOwner } from './resource-owner.ts';
import type { RenderScene } from './scene/render-scene.ts';
import { clampRenderScale, type TierSettings, tierSettings } from './tiers.ts';

const BLACK = [0, 0, 0, 1] as const;

/** A part of the screen, in shares of its width and height from the top left. */
export interface ViewArea {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface SplitView {
  readonly scene: RenderScene;
  readonly area: ViewArea;
}

/** What one view draws to. */
interface Picture extends PostOutput {
  readonly owner: ResourceOwner;
  /** Binds `screen` for the copy. */
  readonly group: BindGroup;
}

interface FurtherDrawer {
  readonly owner: ResourceOwner;
  readonly post: PostChain;
  readonly drawer: FrameDrawer;
}

export class SplitRenderer {
  /** Its tier and render scale hold for every view, and its own drawer draws the first. */
  readonly whole: Renderer;

  private readonly further: FurtherDrawer[] = [];
  private readonly pictures: Picture[] = [];

  constructor(whole: Renderer) {
    this.whole = whole;
  }

  /** Draws one whole frame. */
  render(views: readonly SplitView[]): void {
    const { device, drawer: firstDrawer } = this.whole.parts;
    const renderScale = clampRenderScale(this.whole.renderScale);
    const places = views.map(({ area }) => inPixels(area, device.screen));

    this.keepOnly(views.length);
    const drawings = views.map(({ scene, area }, index) => {
      const tier = tierFor(tierSettings(this.whole.tier), area);
      const drawer = index === 0 ? firstDrawer : this.furtherDrawer(index - 1, tier);
      const picture = this.picture(index, places[index]);

      return { scene, drawer, picture, blendOrder: drawer.prepare(scene, tier, picture.screen) };
    });

    device.beginFrame();
    for (const { scene, drawer, picture, blendOrder } of drawings) drawer.draw(scene, blendOrder, renderScale, picture);
    this.copyToScreen(places);
    device.endFrame();
  }

  dispose(): void {
    this.keepOnly(0);
  }

  private copyToScreen(places: readonly ViewArea[]): void {
    const { device, post } = this.whole.parts;
    const pass = device.beginPass({ label: 'split screen', color: { texture: device.screen, clear: BLACK } });

    // At the same size, the upscaling filter copies.
    pass.setPipeline(post.resources.pipelines.ldr.upscale.pipeline);
    for (const [index, { x, y, width, height }] of places.entries()) {
      pass.setViewport(x, y, width, height);
      pass.setBindGroup(0, this.pictures[index].group);
      pass.draw(3);
    }
    pass.end();
  }

  private keepOnly(views: number): void {
    for (const { owner, post } of this.further.splice(Math.max(views - 1, 0))) {
      post.releaseTargets();
      owner.releaseAll();
    }
    for (const { owner } of this.pictures.splice(views)) owner.releaseAll();
  }

  private furtherDrawer(index: number, tier: TierSettings): FrameDrawer {
    if (!this.further[index]) {
      const { device, models, pipelines, post: firstPost, effects } = this.whole.parts;
      const owner = new ResourceOwner(device);
      const post = firstPost.forAnotherView(owner);
      const drawer = new FrameDrawer(owner, models, pipelines, post, effects.forAnotherView(owner), tier);

      this.further[index] = { owner, post, drawer };
    }
    return this.further[index].drawer;
  }

  private picture(index: number, { width, height }: ViewArea): Picture {
    const old: Picture | undefined = this.pictures[index];
    if (old?.screen.width === width && old.screen.height === height) return old;

    const { device, post } = this.whole.parts;
    const { pipelines, bilinear, uniforms } = post.resources;
    const { ldr, depth } = sceneFormats(device);
    const owner = new ResourceOwner(device);
    const [screen, screenDepth] = [ldr, depth].map((format) =>
      owner.own(device.createTexture({ label: 'view', format, width, height, renderTarget: true })),
    );
    const { layout } = pipelines.ldr.upscale;
    const group = owner.own(device.createBindGroup({ label: 'view', layout, resources: [uniforms, screen, bilinear] }));

    old?.owner.releaseAll();
    this.pictures[index] = { owner, screen, screenDepth, group };
    return this.pictures[index];
  }
}

/** Edges are rounded, and not sizes, so that neighbours meet. */
function inPixels({ x, y, width, height }: ViewArea, screen: Texture): ViewArea {
  const left = Math.min(Math.round(x * screen.width), screen.width - 1);
  const top = Math.min(Math.round(y * screen.height), screen.height - 1);

  return {
    x: left,
    y: top,
    width: Math.max(Math.round((x + width) * screen.width) - left, 1),
    height: Math.max(Math.round((y + height) * screen.height) - top, 1),
  };
}

/** A lower view shows everything smaller, so it looks the same with less detail and coarser shadows. */
function tierFor(tier: TierSettings, { height }: ViewArea): TierSettings {
  return {
    ...tier,
    detail: tier.detail * height,
    smallestScreenShare: tier.smallestScreenShare / height,
    shadowMapSize: height < 1 ? tier.shadowMapSize / 2 : tier.shadowMapSize,
  };
}
