import type { Loading } from "../../../agents/providers/local/file.js";
import { isLocal, LOCAL } from "../../../agents/providers/local/name.js";
import type { Manifest } from "../record/manifest.js";

/** Pins the file of each local model. It is done as a run starts, so that a dry run downloads nothing. */
export async function pinModelFiles({ roles }: Manifest, loading: Loading): Promise<void> {
  for (const pin of Object.values(roles).filter(({ model }) => isLocal(model))) {
    // A missing package is reported before gigabytes are downloaded for it.
    await (await import("../../../agents/providers/local/library.js")).importLibrary();
    const { modelFile } = await import("../../../agents/providers/local/file.js");
    pin.sha256 ??= (await modelFile(pin.model.slice(LOCAL.length + 1).trim(), process.env, loading)).sha256;
  }
}
