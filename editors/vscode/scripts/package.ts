// npm run package, package:full and package:universal. The arguments name the servers to pack.

import { buildPackage } from "./build";

void buildPackage({ native: process.argv.includes("native"), wasm: process.argv.includes("wasm") });
