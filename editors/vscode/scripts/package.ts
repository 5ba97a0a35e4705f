// npm run package

import { buildPackage } from "./build";

void buildPackage();
