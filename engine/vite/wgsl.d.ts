// Types the import of a `.wgsl` file.

declare module '*.wgsl' {
  const shader: import('retake-engine/render').UserShader;
  export default shader;
}
