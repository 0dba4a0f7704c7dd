import { InputError, type Role } from "../model.js";

export type Env = Record<string, string | undefined>;

export interface Endpoint {
  key: string;
  baseURL: string | undefined;
  /** The variables that set them, for error messages. */
  keyVariable: string;
  urlVariable: string;
}

/** Where a role's calls go. A role with a server of its own is never sent the vendor's key. */
export function endpointOf(vendor: "OPENAI" | "ANTHROPIC", role: Role, env: Env): Endpoint {
  const own = `BATON_${role.toUpperCase()}`;
  const urlVariable = `${env[`${own}_BASE_URL`] ? own : vendor}_BASE_URL`;
  const keyVariable = `${env[`${own}_BASE_URL`] || env[`${own}_API_KEY`] ? own : vendor}_API_KEY`;
  const baseURL = env[urlVariable]?.trim() || undefined;
  const key = (env[keyVariable] || (keyVariable.startsWith(vendor) && env[`${vendor}_AUTH_TOKEN`]) || "").trim();
  if (baseURL && !(/^https?:\/\/[^@/]+(\/|$)/.test(baseURL) && URL.canParse(baseURL))) {
    throw new InputError(`${urlVariable} is not a plain URL. Write it like http://127.0.0.1:8080, with no password.`);
  }
  if (!key && !baseURL) {
    throw new InputError(`The ${role} has no key. Set ${keyVariable}, or set ${urlVariable} to a local server.`);
  }
  if (/[^\x21-\x7e]/.test(key))
    throw new InputError(`${keyVariable} holds a space or an odd character. Copy it again.`);
  // Local servers take any key, and the SDKs insist on one.
  return { key: key || "none", baseURL, keyVariable, urlVariable };
}

/** Hides the values of secret variables, which a server or a program may echo. */
export function redactorOf(env: Env): (text: string) => string {
  const secrets = Object.entries(env)
    .filter(([name]) => /(?:KEY|TOKEN|SECRET|PASSWORD)$/i.test(name))
    .map(([, value = ""]) => value.trim())
    // A placeholder such as "dummy" or "password" is also a word that a reply may use.
    .filter((value) => value.length >= (/^[a-z]+$/i.test(value) ? 12 : 8));
  return (text) => secrets.reduce((shown, secret) => shown.replaceAll(secret, "[redacted]"), text);
}
