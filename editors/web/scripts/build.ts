// npm run build: writes the site to dist.

import { buildSite } from "./site";

void buildSite();
