// Names that a sample in the manual may use without declaring them, as if it stood inside a system.

declare const world: import('retake-engine').World;
declare const scene: import('retake-engine/render').RenderScene;
declare const models: import('retake-engine/client').ModelCatalog;
declare const input: import('retake-engine/client').Page['input'];
declare const client: import('retake-engine/client').Client;

declare const position: import('retake-engine').Vec3;
declare const rotation: import('retake-engine').Quat;
declare const seconds: number;
declare const frameSeconds: number;
