import { printable } from "../output/page.js";
import { createApp } from "../server/app.js";
import { type ListenOptions, listen } from "../server/listen.js";
import { STOP_SIGNALS } from "./watch.js";

export async function serveCommand(root = "transcripts", flags: ListenOptions = {}): Promise<void> {
  const token = flags.token || process.env.BATON_TOKEN || undefined;
  const { server, url } = await listen(createApp({ root, token }), { ...flags, token });
  for (const signal of STOP_SIGNALS) process.once(signal, () => server.close().closeAllConnections());
  console.log(printable(`Serving the runs in ${root} at ${url}`));
  if (token) console.log(`In a browser, add your token: ${url}/?token=TOKEN`);
}
