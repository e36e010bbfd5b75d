// Numbers as the workbench writes them.

import { TICKS_PER_SECOND } from '../../sim/time/rate.ts';

const BYTES_PER_MEGABYTE = 1024 * 1024;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** At most five digits, so that columns keep their width. */
export function formatMs(ms: number): string {
  if (ms >= 100) return ms.toFixed(0);
  return ms.toFixed(ms >= 10 ? 1 : ms >= 1 ? 2 : 3);
}

export function formatShare(share: number): string {
  const percent = Math.round(share * 1000) / 10;
  return `${percent.toFixed(percent < 10 ? 1 : 0)}%`;
}

export function formatCount(count: number): string {
  return count < 10_000 ? String(count) : COMPACT.format(count);
}

export function formatBytes(bytes: number): string {
  return `${(bytes / BYTES_PER_MEGABYTE).toFixed(1)} MB`;
}

/** Without the noise that 32-bit floats show when written in full. */
export function formatNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
}

/** A tick as minutes and seconds of game time. */
export function formatTime(tick: number): string {
  const tenths = Math.floor((tick * 10) / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}
