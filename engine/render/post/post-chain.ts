// Everything between the drawn scene and the screen: ambient occlusion, bloom, tone mapping, grading,
// anti-aliasing, upscaling and the user's own passes. It owns the targets that the scene is drawn into.

import type { Device, GpuBuffer, Pass, Texture, UserShader } from '../../gpu/device.ts';
import type { ResourceOwner } from '../resource-owner.ts';
import type { Grade } from '../scene/environment.ts';
import type { FrameView } from './frame-view.ts';
import { gradeUniforms } from './grade.ts';
import { buildPostPipelines, type PostPipeline } from './post-pipelines.ts';
import {
  type PostOptions,
  type PostOutput,
  PostPlan,
  type PostResources,
  type PostSettings,
  type PostStep,
  type SceneTarget,
} from './post-plan.ts';
import { UserPasses } from './user-passes.ts';

export type { PostSettings, SceneTarget } from './post-plan.ts';

/** Float offsets in `PostFrame`, in shaders/post/frame.wgsl. */
const PARAMETERS = 4;
const TIME = 8;
const BLOOM_STRENGTH = 9;
const SCENE_GAMMA = 10;
const FOCUS_DISTANCE = 11;
export const MIRROR = 12;
const GRADES_IN_TONE_MAP = 13;
const GRADES_IN_FILTER = 14;
const GRADE = 16;
export const UNIFORM_FLOATS = 28;

const DEFAULT_BLOOM_STRENGTH = 0.45;
const DISPLAY_GAMMA = 2.2;

/** `onReloaded` is called when a hot reload has changed the picture, so that a paused game can draw again. */
export async function createPostChain(
  device: Device,
  onReloaded: () => void = () => {},
  { antialias = true, hdrSamples = 1 }: Partial<PostOptions> = {},
): Promise<PostChain> {
  const pipelines = await buildPostPipelines(device, hdrSamples);
  const uniforms = createUniforms(device);
  const blank = device.createTexture({ label: 'blank', format: 'rgba8unorm', width: 1, height: 1 });
  const options = { antialias, hdrSamples, brightness: 1 };
  const resources = { device, pipelines, uniforms, blank, options, bilinear: device.createSampler() };

  return new PostChain(resources, new UserPasses(device, onReloaded));
}

function createUniforms(device: Device): GpuBuffer {
  return device.createBuffer({ label: 'post frame', usage: 'uniform', size: UNIFORM_FLOATS * 4 });
}

function drawStep(pass: Pass, { pipeline, group }: PostStep): void {
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, group);
  pass.draw(3);
}

export class PostChain {
  /** The user's passes read these as `pixel.parameters`. */
  readonly parameters = new Float32Array(4);
  bloomStrength = DEFAULT_BLOOM_STRENGTH;
  /** Set it before `begin`. */
  grade: Grade | undefined;
  readonly resources: PostResources;

  private readonly userPasses: UserPasses;
  private readonly uniformData = new Float32Array(UNIFORM_FLOATS);
  private uniformsWrittenInFrame = -1;
  private plan: PostPlan | null = null;
  private planned!: PostSettings & {
    screen: Texture;
    width: number;
    height: number;
    passes: readonly PostPipeline[];
    grades: boolean;
  };

  constructor(resources: PostResources, userPasses: UserPasses) {
    this.resources = resources;
    this.userPasses = userPasses;
  }

  /** A chain with the same pipelines and passes. It ends with `releaseTargets` and its owner, not with `destroy`. */
  forAnotherView(owner: ResourceOwner, userPasses = this.userPasses): PostChain {
    return new PostChain({ ...this.resources, uniforms: owner.own(createUniforms(owner.device)) }, userPasses);
  }

  /** The passes run in this order, each from the frame after its pipeline is ready. */
  setPasses(shaders: readonly UserShader[]): Promise<void> {
    return this.userPasses.set(shaders);
  }

  /** Where to draw this frame's scene. Targets are made again only when the settings or the screen's size change. */
  begin(settings: PostSettings, output: PostOutput = this.resources.device): SceneTarget {
    if (this.plan && this.#isPlanned(settings, output)) return this.plan.target;

    const { screen } = output;
    const passes = this.userPasses.active;
    const grades = this.#needsPassForGrade(settings);
    if (!(settings.renderScale > 0))
      throw new Error(`The render scale is ${settings.renderScale}. Use more than 0, up to 1.`);

    this.plan?.release();
    this.plan = new PostPlan(this.resources, settings, passes, output, grades);
    this.planned = { ...settings, screen, width: screen.width, height: screen.height, passes, grades };
    return this.plan.target;
  }

  /** Darkens creases. Call it between passes, once everything opaque is drawn. */
  occlude(view: FrameView): void {
    this.#run(this.#currentPlan().occlusionSteps, view);
  }

  /** Finishes what `occlude` began, if the scene is multisampled. Call it first in the next pass. Uses bind group 0. */
  occludeSamples(pass: Pass): void {
    const step = this.#currentPlan().occlusionInScene;
    if (step) drawStep(pass, step);
  }

  /** Takes the scene to the screen. */
  finish(view: FrameView): void {
    this.#run(this.#currentPlan().finishSteps, view);
  }

  releaseTargets(): void {
    this.plan?.release();
    this.plan = null;
  }

  destroy(): void {
    const { device, pipelines, uniforms, bilinear, blank } = this.resources;
    const built = [...Object.values(pipelines.ldr), ...Object.values(pipelines.hdr ?? {})];

    this.releaseTargets();
    this.userPasses.destroy();
    for (const resource of [uniforms, bilinear, blank, ...built.map(({ pipeline }) => pipeline)])
      device.release(resource);
  }

  get #isGraded(): boolean {
    return this.grade !== undefined || this.resources.options.brightness !== 1;
  }

  /** The anti-aliasing pass can grade too, so with one a grade comes and goes without new targets. */
  #needsPassForGrade({ antialias }: PostSettings): boolean {
    return this.#isGraded && (antialias === 'none' || !this.resources.options.antialias);
  }

  #currentPlan(): PostPlan {
    if (!this.plan) throw new Error('The post chain has no scene to work on. Call begin first.');
    return this.plan;
  }

  #isPlanned(settings: PostSettings, { screen }: PostOutput): boolean {
    const { planned } = this;

    return (
      planned.screen === screen &&
      planned.width === screen.width &&
      planned.height === screen.height &&
      planned.passes === this.userPasses.active &&
      planned.grades === this.#needsPassForGrade(settings) &&
      planned.renderScale === settings.renderScale &&
      planned.hdr === settings.hdr &&
      planned.bloom === settings.bloom &&
      planned.ambientOcclusion === settings.ambientOcclusion &&
      planned.antialias === settings.antialias
    );
  }

  #run(steps: readonly PostStep[], view: FrameView): void {
    const { device } = this.resources;
    if (steps.length > 0 && this.uniformsWrittenInFrame !== device.stats.frames) this.#writeUniforms(view);

    for (const step of steps) {
      const pass = device.beginPass(step.pass);
      drawStep(pass, step);
      pass.end();
    }
  }

  #writeUniforms({ projection, timeSeconds, focusDistance }: FrameView): void {
    const { device, uniforms, options } = this.resources;
    const { hdr } = this.#currentPlan().target;
    const data = this.uniformData;

    data[0] = projection[0];
    data[1] = projection[5];
    data[2] = projection[10];
    data[3] = projection[14];
    data.set(this.parameters, PARAMETERS);
    data[TIME] = timeSeconds;
    data[FOCUS_DISTANCE] = focusDistance;
    data[BLOOM_STRENGTH] = this.bloomStrength;
    data[SCENE_GAMMA] = hdr ? 1 : 1 / DISPLAY_GAMMA;
    data[GRADES_IN_TONE_MAP] = Number(this.#isGraded && hdr);
    data[GRADES_IN_FILTER] = Number(this.#isGraded && !hdr);
    if (this.#isGraded) data.set(gradeUniforms(this.grade ?? {}, options.brightness), GRADE);

    device.writeBuffer(uniforms, 0, data);
    this.uniformsWrittenInFrame = device.stats.frames;
  }
}
