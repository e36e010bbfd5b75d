// The type of a level that is imported through Retake's Vite plugin.

declare module '*?level' {
  const file: import('retake-engine').LevelFile;
  export default file;
}
