import { startClient } from 'retake-engine/client';
import { installDevtools } from 'retake-engine/devtools';

startClient({ container: document.getElementById('game'), load: () => import('./game.ts'), tools: [installDevtools] });
