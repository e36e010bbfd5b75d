// Types the imports of levels and models. Each ending has a pattern of its own, so that a game's `*?level` can stay.

declare module '*.json?level' {
  const file: import('retake-engine').LevelFile;
  export default file;
}

declare module '*.jsonc?level' {
  export { default } from '*.json?level';
}

declare module '*.json?level&lazy' {
  export { default } from '*.json?level';
}

declare module '*.jsonc?level&lazy' {
  export { default } from '*.json?level';
}

declare module '*.glb?level' {
  export { default } from '*.json?level';
}

declare module '*.gltf?level' {
  export { default } from '*.json?level';
}

declare module '*.glb?model' {
  const address: string;
  export default address;
}

declare module '*.gltf?model' {
  export { default } from '*.glb?model';
}

declare module '*.glb?packed' {
  export { default } from '*.glb?model';
}

declare module '*.gltf?packed' {
  export { default } from '*.glb?model';
}
