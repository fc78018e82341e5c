// What Go's wasm_exec.js gives the page.

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare const fs: { writeSync(descriptor: number, bytes: Uint8Array): number };
