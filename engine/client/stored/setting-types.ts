// What a declaration of settings consists of.

/** The settings that the engine offers, by their stored names. */
export type EngineSettingName =
  | `${'touch' | 'mouse' | 'pad'}Sensitivity`
  | `${'master' | 'effects' | 'ambience' | 'music'}Volume`
  | ('invertY' | 'deadZone' | 'swapSticks' | 'bindings')
  | ('pictureBrightness' | 'quality' | 'renderScale' | 'frameCap' | 'fullscreen' | 'backend');

/** One row of the settings screen: a switch, a slider, or with `options` a choice. */
export interface Setting {
  readonly initial: boolean | number | string;
  /** Its name in words, unless given. */
  readonly label?: string;
  readonly options?: readonly (number | string)[];
  /** A slider's range; 0 to 1 in twenty steps unless given. */
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** Follows a slider's number. Without it, one that ends at 4 or less is shown in percent. */
  readonly unit?: string;
  /** `game` unless given. `controls`, `picture` and `sound` are shared with the engine, and any other name is a new page. */
  readonly page?: string;
  /** Puts it just above one of the engine's settings, on that one's page. */
  readonly before?: EngineSettingName;
}

/** The values of some settings, by name. */
export type SettingValues<Rows extends Record<string, Setting>> = {
  readonly [Name in keyof Rows]: Rows[Name] extends { options: readonly (infer Option)[] }
    ? Option
    : Rows[Name]['initial'] extends boolean
      ? boolean
      : number;
};

/** `Client` is a parameter here and below, since its own declaration names a view's settings. */
export interface SettingsOptionsFor<Values, Client> {
  /** The engine's settings that mean nothing in this game. */
  readonly hide?: readonly EngineSettingName[];
  /** Other defaults for the engine's, such as `masterVolume: 0.8`. Those of input are the view's `controls`. */
  readonly defaults?: { readonly [Name in EngineSettingName]?: boolean | number | string };
  /** Runs before the first frame, and after each change. `changed` names the setting if the player changed just one. */
  apply?(values: Values, client: Client, changed?: string): void;
}

export interface SettingsFor<Values, Client> extends SettingsOptionsFor<Values, Client> {
  readonly value: Values;
  /** @internal */
  readonly rows: Readonly<Record<string, Setting>>;
}
