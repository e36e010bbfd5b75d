// What a game declares for a page, and the running game as its menus see it.

import type { ReadonlyWorld, World } from '../ecs/world.ts';
import type { UserShader } from '../gpu/shader.ts';
import type { ModelData } from '../model/model-data.ts';
import type { Outcome, SimDefinition } from '../sim/rules/definition.ts';
import type { MatchOptions } from '../sim/simulation.ts';
import type { Volumes } from './audio/sound.ts';
import type { FrameCost } from './diagnostics/frame-cost.ts';
import type { SaveInfo, SaveOptions } from './flow/save-info.ts';
import type { Quality } from './graphics/display.ts';
import type { BackendName } from './graphics/graphics-error.ts';
import type { GraphicsStatus } from './graphics/open-graphics.ts';
import type { MenuIntent } from './input/pad-menu.ts';
import type { InputSettings } from './input/settings.ts';
import type { FramePhases, Page, ViewState } from './presentation/view.ts';
import type { Online, OnlineOptions } from './room/online.ts';
import type { Seats } from './seats/seats.ts';
import type { SettingsFor } from './stored/setting-types.ts';
import type { DebugView } from './tools/debug-view.ts';
import type { UrlOptions } from './url-options.ts';

/** What a client tells its listeners, and with what. */
export interface ClientEvents {
  /** A new match has begun. */
  match: [];
  /** The match that has just begun is a replay or a level that the user opened. */
  opened: [];
  /** Saved code has taken effect. */
  swap: [];
  /** Something other than a tick has changed the match: a seek, a switch, an edit or a swap. */
  change: [];
  /** A fault in the game's code or level has appeared, or is over. */
  fault: [];
  pause: [];
  resume: [];
  /** The match was won or lost, or is being played again after a retry or a seek. */
  outcome: [outcome: Outcome];
  /** The player wants the menu: Esc, the gamepad's Start, or the loss of the pointer lock. */
  menu: [cause: 'escape' | 'start' | 'unlock'];
  /** The browser refused the pointer lock for now, as it does just after Esc. */
  lockRefused: [];
  /** The gamepad as a menu reads it, while `input.enabled` is false. */
  padMenu: [intent: MenuIntent];
  /** A tool has taken the screen or the pointer (true), or has given it back. */
  tool: [open: boolean];
}

/** What it tells them about who plays. */
export interface SeatEvents {
  /** Someone has taken a seat, left one, dropped out or changed their name. */
  seats: [];
  /** `client.online` has come or gone, or something in it has changed. */
  online: [];
  /** The page is out of its room, or never got in. `reason` is a sentence that has been shown; `leave()` gives none. */
  offline: [reason: string | undefined];
}

/** @internal */
export type PageEvents = ClientEvents & SeatEvents;

/** A running game, as its menus see it. */
export interface Client extends Page {
  readonly world: ReadonlyWorld;
  readonly outcome: Outcome;
  /** What the current match was started with, and the mods that are on now. */
  readonly options: MatchOptions;
  /** The scenario that follows, once the match is won: see `next` in `defineSim`. */
  readonly next: string | undefined;
  readonly seats: Seats;
  readonly url: UrlOptions;
  readonly graphics: GraphicsStatus;
  /** Online, the match goes on meanwhile, and this page's player stands idle. */
  readonly paused: boolean;
  /** The room that the page is in, or is joining. */
  readonly online: Online | undefined;
  /** Whether the game has seats and the page knows a relay. */
  readonly canPlayOnline: boolean;
  /** Whether the game's bot plays in the user's place. */
  botPlays: boolean;
  /** False for the bot's match, the benchmark's, one from a file or the editor, and while the past is on show. */
  readonly isOwnMatch: boolean;
  quality: Quality;
  /** From 0.25 to 1. `auto` quality chooses its own. */
  renderScale: number;
  /** Frames a second, or null for the display's rate. */
  frameCap: number | null;
  /** The player's volumes, which all that `defineSounds` plays follows. */
  volumes: Volumes;
  /** Those that are worth a slider: none in a silent game, and `music` once some has been asked for. */
  readonly usedVolumes: readonly (keyof Volumes)[];

  /**
   * Begins a new match. If that fails, the old one goes on. From an `outcome` listener, it leads to the next level.
   * Online, the host's call begins it for everyone, and anyone else's does nothing.
   */
  start(options: MatchOptions): Promise<void>;
  /** Begins the `next` level, with what the game carries over. Online it is as `start`. */
  startNext(): Promise<void>;
  /** Stores the match as it is at this call, and gives its bytes. It rejects with a sentence, and the last save stays. */
  save(options?: SaveOptions): Promise<Uint8Array>;
  /** Goes on from a slot's save, or from such bytes. It rejects with a sentence, and the old match goes on. */
  load(from?: string | Uint8Array): Promise<SaveInfo>;
  /** What a slot holds, if anything. It rejects with the reason if that cannot be read. */
  findSave(slot?: string): Promise<SaveInfo | undefined>;
  deleteSave(slot?: string): Promise<void>;
  /** From now on, also saves as the page closes, where `save` would come too late, unless `wanted` gives undefined then. */
  saveOnLeaving(wanted: () => SaveOptions | undefined): Promise<void>;
  /** Joins or opens a room. It settles once the room's match is on show, or rejects with a sentence for the user. */
  playOnline(options?: OnlineOptions): Promise<Online>;
  /** @internal Settles once every start that is asked for in this task has succeeded or failed. */
  startsSettled(): Promise<void>;
  pause(): void;
  resume(): void;
  /** Draws again while paused, as after a change of settings. */
  redraw(): void;
  /** Pauses, runs one tick, and settles once that is drawn: the same frames on any machine, however fast. */
  timeFrame(): Promise<FrameCost>;
  state<Value>(state: ViewState<Value>): Value;
  /** Shows a line of text over the game for a few seconds. */
  notify(text: string): void;
  /** Adapter, back end, settings and timings, as text for a bug report. */
  diagnostics(): string;
  /** Returns a function that stops listening. */
  on<Name extends keyof SeatEvents>(name: Name, listener: (...values: SeatEvents[Name]) => void): () => void;
  /** Returns a function that stops listening. */
  on<Name extends keyof ClientEvents>(name: Name, listener: (...values: ClientEvents[Name]) => void): () => void;
}

/** Something that a dropped model can be used for. */
export interface ModelUse {
  readonly label: string;
  run(model: ModelData, client: Client, edit: (change: (world: World) => void) => void): void | Promise<void>;
}

/** A game's presentation: frame systems, controls, models and menus. */
export interface ViewDefinition {
  readonly frame: FramePhases;
  /** The result of `defineActions`, and the default controls. */
  readonly actions?: Readonly<Record<string, number>>;
  readonly controls?: Partial<InputSettings>;
  /** Lets each gamepad take a seat of its own, with one picture for all or one for each. Unless given, all devices share a seat. */
  readonly screen?: 'shared' | 'split';
  /** Imported `.wgsl` files that define `surface`, by the names that `ModelOptions.materials` uses. */
  readonly materials?: Readonly<Record<string, UserShader>>;
  /** Imported `.wgsl` files that define `post`, in the order they run. */
  readonly postPasses?: readonly UserShader[];
  /** With false, no tier smooths its edges, as suits pixel art. It is read once, as the page starts. */
  readonly antialias?: boolean;
  /** Loads what a match needs, such as its models, before its first frame. `report` takes the share done. */
  readonly prepare?: (world: ReadonlyWorld, page: Page, report: (share: number) => void) => void | Promise<void>;
  /** Loads a model that a level's prefab gives by name, when it is first needed. Undefined for a name that `prepare` sets. */
  readonly loadModel?: (name: string) => Promise<ModelData> | undefined;
  /** The player's stored choice of back end. The address overrides it. */
  readonly backend?: () => BackendName | undefined;
  /** Sets up the game's menus, before the first frame. Without it the game has the engine's. */
  readonly menus?: (client: Client) => void | Promise<void>;
  /** CSS values for the engine's screens. Each becomes a custom property, such as `--retake-accent`. */
  readonly theme?: Readonly<Partial<Record<'accent' | 'text' | 'shade' | 'font' | 'radius', string>>>;
  /** The game's own, from `defineSettings`. */
  readonly settings?: SettingsFor<object, Client>;
  /** What menus call an action, or `move` or `look`. Unless given, its name in words. */
  readonly actionLabels?: Readonly<Record<string, string>>;
  /** Further entries on the engine's pause and ending screens, by their labels. */
  readonly menuButtons?: Readonly<Record<string, (client: Client) => unknown>>;
  /** Lines for the engine's ending screen, such as a time. It is asked once for each ending, so it may store a record. */
  readonly results?: (client: Client) => string | undefined | readonly (string | false | undefined)[];
  /** What the game's keys in the browser's storage begin with; `retake.` and the sim's name unless given. */
  readonly storagePrefix?: string;
  /** Saves as each further level begins, and gives the engine's menus Save and Continue. */
  readonly saves?: boolean;
  readonly modelUses?: readonly ModelUse[];
  /** Loads the game's own wireframes, cheats and panels, when the workbench first opens. */
  readonly debug?: () => Promise<DebugView>;
}

/** A whole game: its rules and its presentation. */
export interface Game {
  readonly sim: SimDefinition;
  readonly view: ViewDefinition;
}

/** Declares a game's presentation. */
export function defineView(definition: ViewDefinition): ViewDefinition {
  return definition;
}
