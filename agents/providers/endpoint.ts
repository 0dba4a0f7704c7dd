import { InputError, type Role } from "../model.js";

export type Env = Record<string, string | undefined>;
export type Fetch = typeof fetch;

export interface Endpoint {
  key: string;
  baseURL: string | undefined;
  /** The URL is the role's own, so nothing that was set for the vendor may go there. */
  ownServer: boolean;
  /** The variables that set them, for error messages. */
  keyVariable: string;
  urlVariable: string;
  /** The global one, unless given. */
  fetch?: Fetch | undefined;
}

/** Where a role's calls go. A role with a server of its own is never sent the vendor's key. */
export function endpointOf(vendor: "OPENAI" | "ANTHROPIC", role: Role, env: Env): Endpoint {
  const own = `BATON_${role.toUpperCase()}`;
  const read = (name: string): string | undefined => env[name]?.trim() || undefined;
  const ownServer = read(`${own}_BASE_URL`) !== undefined;
  const urlVariable = `${ownServer ? own : vendor}_BASE_URL`;
  const keyVariable = `${ownServer || read(`${own}_API_KEY`) ? own : vendor}_API_KEY`;
  const baseURL = read(urlVariable);
  const key = read(keyVariable) ?? (keyVariable === "ANTHROPIC_API_KEY" ? read("ANTHROPIC_AUTH_TOKEN") : undefined);
  if (baseURL && !(/^https?:\/\/[^@/]+(\/|$)/.test(baseURL) && URL.canParse(baseURL))) {
    throw new InputError(`${urlVariable} is not a plain URL. Write it like http://127.0.0.1:8080, with no password.`);
  }
  if (!key && !baseURL) {
    throw new InputError(`The ${role} has no key. Set ${keyVariable}, or set ${urlVariable} to a local server.`);
  }
  if (key && /[^\x21-\x7e]/.test(key)) {
    throw new InputError(`${keyVariable} holds a space or an odd character. Copy it again.`);
  }
  // Local servers take any key, and the SDKs insist on one.
  return { key: key ?? "none", baseURL, ownServer, keyVariable, urlVariable };
}

/** The last word of a header whose name suggests a credential. */
const SECRET_IN_HEADER = /(?<=^[^:\n]*(?:auth|key|token|secret|cookie)[^:\n]*:.*)\S+(?=\s*$)/gim;

/** Hides the values of secret variables, which a server or a program may echo. */
export function redactorOf(env: Env): (text: string) => string {
  const secrets = Object.entries(env)
    .flatMap(([name, value = ""]) => {
      if (name.endsWith("_CUSTOM_HEADERS")) return value.match(SECRET_IN_HEADER) ?? [];
      return /(?:KEY|TOKEN|SECRET|PASSWORD)$/i.test(name) ? [value.trim()] : [];
    })
    // A placeholder such as "dummy" or "password" is also a word that a reply may use.
    .filter((value) => value.length >= (/^[a-z]+$/i.test(value) ? 12 : 8))
    // One secret may hold another.
    .sort((a, b) => b.length - a.length);
  return (text) => secrets.reduce((shown, secret) => shown.replaceAll(secret, "[redacted]"), text);
}
