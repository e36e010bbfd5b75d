// Says which release of the engine recorded a replay.

import { RELEASE } from '../state/release.ts';

export { RELEASE };

/** Files of version 1 name no release. This is the last one that wrote them. */
const LAST_VERSION_1_RELEASE = 'cf35518';

export function recordedBy(release: string | undefined): string {
  return release ?? `${LAST_VERSION_1_RELEASE} or earlier`;
}

/** A sentence to follow the news that a replay plays differently. */
export function describeRelease(release: string | undefined): string {
  return release === RELEASE
    ? `It was recorded by engine release ${release}, which is this one.`
    : `It was recorded by engine release ${recordedBy(release)}, and this is ${RELEASE}.`;
}
