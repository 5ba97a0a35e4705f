// npm start: builds the site and serves it.

import { buildSite, serveSite } from "./site";

async function start(): Promise<void> {
  await buildSite();
  const { address } = await serveSite(Number(process.env.PORT ?? 8000));
  console.log(`The playground is at ${address} until you press Ctrl+C.`);
}

void start();
