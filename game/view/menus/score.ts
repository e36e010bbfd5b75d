// What a run amounts to: its figures, its score, and how they are written.

import { type ReadonlyWorld, TICKS_PER_SECOND } from 'retake-engine';
import { DIFFICULTIES, Match } from '../../sim/match.ts';
import { Objective, Stage } from '../../sim/objectives/objective.ts';

const POINTS = { kill: 100, headshot: 50, accurateKill: 100, objective: 2000, second: 20, death: -1500 };
/** A mission earns points for each second that it takes less than this. */
const PAR_SECONDS = 15 * 60;
const DIFFICULTY_FACTORS = { easy: 0.75, normal: 1, hard: 1.5 };

export interface Run {
  readonly mode: string;
  readonly difficulty: (typeof DIFFICULTIES)[number];
  readonly seconds: number;
  /** The share of shots that hurt something. */
  readonly accuracy: number;
  readonly kills: number;
  readonly headshotKills: number;
  readonly deaths: number;
  readonly objectives: number;
}

export interface ScoreLine {
  readonly label: string;
  readonly figure: string;
  readonly points: number;
}

export function runOf(world: ReadonlyWorld): Run {
  const { mode, difficulty, playedTicks, shots, hits, kills, headshotKills, deaths } = world.single(Match);
  const { stage } = world.store(Objective);

  return {
    mode,
    difficulty: DIFFICULTIES[difficulty],
    seconds: Math.floor(playedTicks / TICKS_PER_SECOND),
    accuracy: shots > 0 ? hits / shots : 0,
    kills,
    headshotKills,
    deaths,
    objectives: Array.from(world.query(Objective)).filter((objective) => stage[objective] === Stage.done).length,
  };
}

/** The lines add up to the total, unless that would be negative. */
export function scoreOf(run: Run): { lines: ScoreLine[]; total: number } {
  const { mode, seconds, accuracy, kills, headshotKills, deaths, objectives } = run;
  const isHorde = mode === 'horde';
  const line = (label: string, figure: string | number, points: number): ScoreLine => ({
    label,
    figure: String(figure),
    points: Math.round(points * DIFFICULTY_FACTORS[run.difficulty]) || 0,
  });

  const lines = [
    line('Time', formatTime(seconds), POINTS.second * (isHorde ? seconds : Math.max(0, PAR_SECONDS - seconds))),
    // Paid by the kill, so that one lucky shot is not worth a whole run's marksmanship.
    line('Accuracy', formatShare(accuracy), POINTS.accurateKill * accuracy * kills),
    line('Infected down', kills, POINTS.kill * kills),
    line('Headshots', headshotKills, POINTS.headshot * headshotKills),
  ];
  if (!isHorde) {
    lines.push(line('Objectives', objectives, POINTS.objective * objectives));
    lines.push(line('Deaths', deaths, POINTS.death * deaths));
  }

  const sum = lines.reduce((total, { points }) => total + points, 0);
  return { lines, total: Math.max(0, sum) };
}

export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function formatShare(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function formatPoints(points: number): string {
  return points.toLocaleString('en');
}
