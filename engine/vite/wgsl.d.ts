// Types the import of a `.wgsl` file.

declare module '*.wgsl' {
  const shader: import('../gpu/shader.ts').UserShader;
  export default shader;
}
