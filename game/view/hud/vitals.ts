// The corners of the HUD: health, the gun in hand, grenades and flares, and the red edge that warns of death.

import { type Entity, toTicks } from 'retake-engine';
import { defineViewState, type FrameContext } from 'retake-engine/client';
import { Health, Hurt } from '../../sim/damage.ts';
import { Downed } from '../../sim/player/downed.ts';
import { Driver } from '../../sim/range/car-state.ts';
import { Arms, ArmsTuning, flareGunOf, heldWeapon, kindOfWeapon, Weapon } from '../../sim/weapons/arms.ts';
import { FLARE_GUN } from '../../sim/weapons/kinds.ts';
import { Preferences } from '../preferences.ts';
import { fading, Readout } from './readout.ts';

export const LOW_HEALTH_SHARE = 0.3;
const LOW_MAGAZINE_SHARE = 0.25;
const HURT_SECONDS = 0.5;
/** The pale part of the bar, which shows what was just lost, shrinks by this share each second. */
const LOSS_PER_SECOND = 0.35;

const HealthBar = defineViewState('game.HealthBar', () => ({ hurtAt: -Infinity, shownShare: 0 }));

export class Vitals {
  private readonly edge = new Readout('edge');
  private readonly healthNumber = new Readout('number');
  private readonly healthBar = new Readout('bar', new Readout('lost'), new Readout('fill'));
  private readonly health = new Readout('health', this.healthNumber, this.healthBar);

  private readonly name = new Readout('label');
  private readonly loaded = new Readout('number');
  private readonly reserve = new Readout('reserve');
  private readonly magazine = new Readout('bar', new Readout('fill'));
  private readonly grenades = new Readout('grenades');
  private readonly flares = new Readout('flares');
  private readonly gun = new Readout(
    'gun',
    this.name,
    new Readout('rounds', this.loaded, this.reserve),
    this.magazine,
    this.grenades,
    this.flares,
  );

  readonly root = new Readout('vitals', this.edge, this.health, this.gun);

  update(context: FrameContext, player: Entity): void {
    const { world } = context;

    this.updateHealth(context, player);
    this.updateGun(context, player);
    this.updateFlares(context, player);
    this.gun.flag('hidden', world.has(player, Driver) || world.has(player, Downed));
  }

  private updateHealth({ world, events, state, seconds, frameSeconds }: FrameContext, player: Entity): void {
    const { current, full } = world.store(Health);
    const share = current[player] / full[player];
    const bar = state(HealthBar);

    for (const { target } of events(Hurt)) if (target === player) bar.hurtAt = seconds;
    bar.shownShare = Math.max(share, bar.shownShare - LOSS_PER_SECOND * frameSeconds);

    const isLow = share <= LOW_HEALTH_SHARE;
    const heartbeat = state(Preferences).reducedMotion ? 0 : 0.15 * Math.sin(seconds * 6);
    const danger = Math.max(0.45 * fading(seconds, bar.hurtAt, HURT_SECONDS), isLow ? 0.7 + heartbeat : 0);

    this.edge.value('--life', danger);
    this.edge.flag('hidden', danger === 0);
    this.healthNumber.text(Math.ceil(current[player]));
    this.healthBar.value('--fill', share);
    this.healthBar.value('--lost', bar.shownShare);
    this.health.flag('low', isLow);
  }

  private updateGun({ world }: FrameContext, player: Entity): void {
    const weapon = heldWeapon(world, player);
    const kind = kindOfWeapon(world, weapon);
    const { magazine, reloadSeconds } = world.tuning(kind.tuning);
    const { loaded, reserve } = world.store(Weapon);
    const { reloadTicks, grenades } = world.store(Arms);
    const isReloading = reloadTicks[player] > 0;

    this.name.text(isReloading ? 'reloading' : kind === FLARE_GUN ? 'flare gun' : kind.name);
    this.loaded.text(loaded[weapon]);
    this.reserve.text(reserve[weapon]);
    this.magazine.value(
      '--fill',
      isReloading ? 1 - reloadTicks[player] / toTicks(reloadSeconds) : loaded[weapon] / magazine,
    );
    this.magazine.value('--parts', magazine);
    this.grenades.value('--count', grenades[player]);
    this.grenades.value('--most', world.tuning(ArmsTuning).mostGrenades);
    this.gun.flag('low', !isReloading && loaded[weapon] <= magazine * LOW_MAGAZINE_SHARE);
    this.gun.flag('reloading', isReloading);
  }

  /** They show whichever gun is in hand. */
  private updateFlares({ world }: FrameContext, player: Entity): void {
    const gun = flareGunOf(world, player);
    this.flares.flag('hidden', !gun);
    if (!gun) return;

    const { loaded, reserve } = world.get(gun, Weapon);
    const most = world.tuning(FLARE_GUN.tuning);
    this.flares.value('--count', loaded + reserve);
    this.flares.value('--most', most.magazine + most.reserve);
  }
}
