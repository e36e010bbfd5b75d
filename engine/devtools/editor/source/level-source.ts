// Ties the level document to the file that it came from: saving, changes made elsewhere, and unsaved work.

import type { EngineHost } from '../../../client/tools/engine-host.ts';
import { sidecarName } from '../../../level/gltf-file.ts';
import type { Level } from '../../../level/level.ts';
import { loadLevel } from '../../../level/reading/read-level.ts';
import type { LevelScenario } from '../../../level/scenario.ts';
import { Listeners } from '../../../match/listeners.ts';
import type { LevelFile } from '../../../sim/rules/definition.ts';
import { download } from '../../workbench/widgets.ts';
import { EditedLevel } from '../document/edited-level.ts';
import { DROPPED } from './draft-store.ts';
import { FileState } from './file-state.ts';
import { MatchLevel } from './match-level.ts';
import { type OtherDraft, UnsavedWork } from './unsaved-work.ts';

export class LevelSource {
  readonly document: EditedLevel;
  /** Of the file that Save writes. */
  readonly name: string;
  /** Whether unsaved work came back from an earlier visit. */
  wasRestored = false;

  private readonly host: EngineHost;
  private readonly match: MatchLevel;
  private readonly disk: FileState;
  private readonly work: UnsavedWork;
  private readonly listeners = new Listeners<{ change: [] }>();
  private readonly stops: (() => void)[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private offered: LevelFile | undefined;
  /** The last text of the file that did not read. */
  private broken: { readonly text: string; readonly mistake: string } | undefined;

  constructor(host: EngineHost, match: MatchLevel, level: Level) {
    this.host = host;
    this.match = match;
    this.document = new EditedLevel(level);
    this.name = sidecarName(level.file.name);
    this.disk = new FileState(level.file.text);

    const place = match.dropped ? DROPPED + this.name : (level.file.source ?? this.name);
    this.work = new UnsavedWork(this.name, place, (sentence) => host.client.notify(sentence));
  }

  /** In a `conflict`, both the document and the file have changed. `revert` or `keepMine` settles it. */
  get state(): 'saved' | 'unsaved' | 'conflict' {
    const { document, disk } = this;

    if (document.text === (this.fileMistake ? disk.base : disk.text)) return 'saved';
    return disk.base === disk.text ? 'unsaved' : 'conflict';
  }

  /** Why the file, which was changed elsewhere, does not read. `keepMine` settles it. */
  get fileMistake(): string | undefined {
    const { broken, disk } = this;
    return broken?.text === disk.text && disk.base !== disk.text ? broken.mistake : undefined;
  }

  /** Whether the match plays edits from elsewhere, for which the document's own were not given up. */
  get hasOffer(): boolean {
    const { offered, host, document } = this;
    return !!offered && offered === host.client.options.level && offered.text !== document.text;
  }

  /** If not, `save` downloads the file. */
  get canSave(): boolean {
    return !!this.host.devServer && !this.match.dropped && !!this.match.file.source;
  }

  /** A sentence, while the browser refuses to keep the unsaved work. */
  get warning(): string | undefined {
    return this.work.warning;
  }

  /** Unsaved work that is not the document's: another tab's, a dropped level's, or what no longer reads. */
  get otherDrafts(): readonly OtherDraft[] {
    return this.work.others;
  }

  /** Takes up unsaved work, and from then on follows the document and the file. */
  async start(): Promise<void> {
    const { document, disk, host, work } = this;
    const restored = await work.restore(disk.text, (text) => this.load(text));

    if (restored) {
      this.wasRestored = true;
      disk.resumeFrom(restored.base);
      document.adopt('Restore unsaved work', restored.level);
    }
    await this.noteMatch();

    this.stops.push(
      document.onChange(() => this.changed()),
      work.follow(() => this.listeners.emit('change')),
      host.client.on('swap', () => this.noteSwap()),
    );
    this.noteSwap();
  }

  /** Call before the editor opens. Edits that the match has from elsewhere are taken, unless there is unsaved work. */
  async noteMatch(): Promise<void> {
    const edits = this.match.newEdits();
    if (!edits) return;

    this.offered = edits;
    // What does not read stays on offer, and taking it tells why.
    if (this.state === 'saved') await this.takeOffer().catch(() => {});
  }

  /** As a step that can be undone. */
  async takeOffer(): Promise<void> {
    if (this.offered) this.document.adopt("Take the match's level", await this.load(this.offered.text));
    this.declineOffer();
  }

  declineOffer(): void {
    this.offered = undefined;
  }

  /** What `client.start` takes as `level`. Undefined stands for the scenario's own file as it is. */
  fileToPlay(text = this.document.text): LevelFile | undefined {
    return this.match.fileToPlay(text);
  }

  /** False once the page plays another scenario, or another dropped level. */
  isOfMatch(): boolean {
    return this.match.isOfMatch();
  }

  /** Gives a sentence for the user, or rejects with one. */
  async save(): Promise<string> {
    const { name, disk, host } = this;
    const { devServer } = host;

    if (!devServer || !this.canSave) {
      this.download();
      return `Downloaded ${name}. Put it in place of the level's file.`;
    }

    return this.inTurn(async () => {
      const { text } = this.document;
      if (this.state === 'saved') return `${name} has no unsaved changes.`;

      if (this.state === 'unsaved') {
        const answer = await devServer.saveLevel({ ...this.match.file, text: disk.text }, text);

        if ('name' in answer) disk.noteSaved(text);
        else disk.text = answer.changedElsewhere;

        await this.checkFile();
        this.changed();
        if ('name' in answer) return `Saved ${answer.name}.`;
      }

      const advice = this.fileMistake ? 'Mend that version' : 'Take that version';
      throw new Error(`${name} was changed elsewhere, so nothing was saved. ${advice}, or keep yours.`);
    });
  }

  download(): void {
    download(this.name, this.document.text);
  }

  /** Goes back to what the file says, as a step that can be undone. Rejects if that does not read. */
  revert(): Promise<void> {
    return this.inTurn(async () => this.document.adopt('Revert to the file', await this.load(this.disk.text)));
  }

  /** Lets the next save replace the change that was made elsewhere. */
  keepMine(): void {
    this.disk.base = this.disk.text;
    this.changed();
  }

  /** Follows all that this tells, and the document. Returns a function that stops listening. */
  onChange(listener: () => void): () => void {
    return this.listeners.on('change', listener);
  }

  dispose(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  private load(text: string): Promise<Level> {
    return loadLevel(this.match.scenario.format, { ...this.match.file, text });
  }

  private async checkFile(): Promise<void> {
    const { text, base } = this.disk;
    if (text === base) return;

    this.broken = await this.load(text).then(
      () => undefined,
      ({ message }: Error) => ({ text, mistake: message }),
    );
  }

  /** A swap that a save causes may come before the save's answer, and has to wait for it. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private changed(): void {
    const { disk } = this;
    const { text } = this.document;

    if (text === disk.text) disk.base = text;
    this.work.keep(text === disk.base ? undefined : { base: disk.base, text });
    this.listeners.emit('change');
  }

  private noteSwap(): void {
    const scenario = this.match.newScenario();
    if (!scenario) return;

    this.inTurn(() => this.takeScenario(scenario)).catch(({ message }: Error) => {
      this.host.client.notify(`The editor keeps the level as it was. ${message}`);
      this.changed();
    });
  }

  private async takeScenario(scenario: LevelScenario): Promise<void> {
    const { document, disk, match } = this;

    match.scenario = scenario;
    disk.noteImported(match.file.text);
    await this.checkFile();

    // The user may edit while a glTF loads.
    const wanted = (): string => (document.text === disk.base ? disk.text : document.text);
    let level = await this.load(wanted());
    while (level.file.text !== wanted()) level = await this.load(wanted());

    document.adopt('Load the changed file', level);
  }
}

/** Rejects with a sentence for the user if the match has no level to edit. */
export async function openLevelSource(host: EngineHost): Promise<LevelSource> {
  const match = new MatchLevel(host);
  const source = new LevelSource(host, match, await loadLevel(match.scenario.format, match.file));

  await source.start();
  return source;
}
