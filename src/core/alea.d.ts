// Imported alone, because seedrandom's index brings six more generators into the page.
declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
