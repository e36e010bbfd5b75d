// The addresses of the models that only the station and the dark need. A built page preloads every pack that its first
// scripts name, so this module is loaded on demand.

export const LATER_MODELS = import.meta.glob<string>('../../assets/models/{dark,station}/*.glb', {
  eager: true,
  query: '?packed',
  import: 'default',
});
