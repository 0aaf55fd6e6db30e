// node agree.mjs hashes.wasm: fails unless the module's games end with the pinned hashes.
import {readFileSync} from 'node:fs';

const compiled = new WebAssembly.Module(readFileSync(process.argv[2]));
// The games ask nothing of the system, so its functions need only exist.
const system = new Proxy({}, {get: () => () => 0});
const {exports} = new WebAssembly.Instance(compiled, new Proxy({}, {get: () => system}));
exports._initialize();
process.exitCode = exports.hashesAgree() === 1 ? 0 : 1;
