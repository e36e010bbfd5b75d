// Which level the page's match plays, and how to play another text as that level.

import type { EngineHost } from '../../../client/tools/engine-host.ts';
import { editedName, isLevelScenario, type LevelScenario } from '../../../level/scenario.ts';
import type { LevelFile, Scenario } from '../../../sim/rules/definition.ts';

export class MatchLevel {
  /** What the match plays in place of the scenario's own level. */
  readonly dropped: LevelFile | undefined;
  /** The newest that was taken, which the page's own is not if that failed to build. */
  scenario: LevelScenario;

  private readonly host: EngineHost;
  private readonly scenarioName: string;
  private readonly seen = new WeakSet<LevelScenario>();
  /** What matches were given from here, or was noticed in one. */
  private readonly played = new WeakSet<LevelFile>();

  /** Throws a sentence for the user if the match has no level. */
  constructor(host: EngineHost) {
    const name = host.controller.match.scenario;
    const scenario: Scenario | undefined = host.game.sim.scenarios[name];

    if (!scenario || !isLevelScenario(scenario)) {
      throw new Error(
        `The scenario "${name}" is built in code, so it has no level to edit. ` +
          'Make it with levelScenario from retake-engine/level.',
      );
    }

    this.host = host;
    this.scenarioName = name;
    this.scenario = scenario;
    this.dropped = this.otherLevel();
    this.seen.add(scenario);
  }

  get file(): LevelFile {
    return this.dropped ?? this.scenario.file;
  }

  /** The page's scenario, the first time that it is seen. The page goes back to an earlier one after a failed build. */
  newScenario(): LevelScenario | undefined {
    const scenario = this.pageScenario();
    if (!scenario || this.seen.has(scenario)) return undefined;

    this.seen.add(scenario);
    return scenario;
  }

  /** Edits of the level that the match has from elsewhere, as from a replay, the first time that they are seen. */
  newEdits(): LevelFile | undefined {
    const { level } = this.host.client.options;
    if (this.dropped || !level || this.played.has(level)) return undefined;

    return this.remember(level);
  }

  fileToPlay(text: string): LevelFile | undefined {
    if (this.dropped) return this.remember({ ...this.dropped, text });

    const { file } = this.pageScenario() ?? this.scenario;
    return text === file.text ? undefined : this.remember({ ...file, name: editedName(file), text });
  }

  isOfMatch(): boolean {
    if (this.host.controller.match.scenario !== this.scenarioName || !this.pageScenario()) return false;

    const level = this.otherLevel();
    return level === this.dropped || (!!level && this.played.has(level));
  }

  private remember(file: LevelFile): LevelFile {
    this.played.add(file);
    return file;
  }

  /** Undefined if new code has taken the scenario away, or given it another file. */
  private pageScenario(): LevelScenario | undefined {
    const scenario: Scenario | undefined = this.host.game.sim.scenarios[this.scenarioName];
    if (!scenario || !isLevelScenario(scenario)) return undefined;

    const [old, fresh] = [this.scenario.file, scenario.file];
    return fresh.name === old.name && fresh.source === old.source ? scenario : undefined;
  }

  private otherLevel(): LevelFile | undefined {
    const { level } = this.host.client.options;
    const { file } = this.scenario;
    return level && level !== file && level.name !== editedName(file) ? level : undefined;
  }
}
