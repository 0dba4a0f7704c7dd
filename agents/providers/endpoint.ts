import { InputError } from "../errors.js";
import type { Role } from "../model.js";

/** Whether an entry of NO_PROXY names this host, or a domain above it. */
function isExempt({ hostname, port, protocol }: URL, entry: string): boolean {
  const domain = entry.toLowerCase().replace(/^\*?\./, "");
  const hosts = [
    hostname.replace(/^\[|\]$/g, ""),
    hostname,
    `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`,
  ];
  return entry === "*" || hosts.some((host) => host === domain || (domain !== "" && host.endsWith(`.${domain}`)));
}

/** The proxy that the environment names for a URL. undici's own reader of these variables prints a warning. */
export function proxyFor(url: URL, env: Env): string | undefined {
  const read = (name: string): string => (env[name.toLowerCase()] || env[name] || "").trim();
  const variable = url.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const value = read(variable);
  if (!value) return undefined;
  const exemptions = read("NO_PROXY").split(/[\s,]+/);
  if (exemptions.some((entry) => isExempt(url, entry))) return undefined;
  const proxy = value.includes("://") ? value : `http://${value}`;
  if (/^https?:/i.test(proxy) && URL.canParse(proxy) && !/%(?![\da-f]{2})/i.test(proxy)) return proxy;
  throw new InputError(`${variable} is not the URL of an HTTP proxy. Write it like http://HOST:3128, and a % as %25.`);
}

export type Env = Record<string, string | undefined>;
export type Fetch = typeof fetch;
export type Vendor = "OPENAI" | "ANTHROPIC";

const VENDOR_URLS: Record<Vendor, string> = {
  OPENAI: "https://api.openai.com/v1",
  ANTHROPIC: "https://api.anthropic.com",
};
const HEADER_LINE = /^\s*(?:[\w!#$%&'*+.^`|~-]+ *:[\t\x20-\x7e\xa0-\xff]*|#[^:]*)?\r?$/;
const CREDENTIAL_NAME = /auth|key|token|secret|cookie|password|^sig|^code$/i;

export interface Endpoint {
  vendor: Vendor;
  baseURL: URL;
  /** Whether the server is the vendor's own service. */
  atVendor: boolean;
  key: string;
  /** The key and any custom headers. The names are in lower case. */
  headers: Record<string, string>;
  /** Every credential that a call sends. */
  credentials: string[];
  /** The variables that set the key and the URL, for error messages. */
  keyVariable: string;
  urlVariable: string;
  /** It names the proxies. */
  env: Env;
  /** The user's own, which the SDK then sends with. */
  fetch?: Fetch | undefined;
}

const ownPrefix = (role: Role): string => `BATON_${role.toUpperCase()}`;
const read = (env: Env, name: string): string | undefined => env[name]?.trim() || undefined;

/** The server that the user has named for a role, if any. */
export const namedUrlOf = (vendor: Vendor, role: Role, env: Env): string | undefined =>
  read(env, `${ownPrefix(role)}_BASE_URL`) ?? read(env, `${vendor}_BASE_URL`);

export const baseUrlOf = (vendor: Vendor, role: Role, env: Env): string =>
  namedUrlOf(vendor, role, env) ?? VENDOR_URLS[vendor];

/** Refuses to send a role's own key to the servers of two vendors. */
export function requireOneVendor(vendors: readonly Vendor[], role: Role, env: Env): void {
  const own = ownPrefix(role);
  if (new Set(vendors).size < 2 || !read(env, `${own}_API_KEY`) || read(env, `${own}_BASE_URL`)) return;
  throw new InputError(
    `${own}_API_KEY would go to two vendors. Set OPENAI_API_KEY and ANTHROPIC_API_KEY in its place.`,
  );
}

/** Reads lines of `Name: value`. */
export function parseHeaders(lines = ""): Record<string, string> {
  const pairs = [...lines.matchAll(/^([^:\n]+):(.*)$/gm)];
  return Object.fromEntries(pairs.map(([, name = "", value = ""]) => [name.trim().toLowerCase(), value.trim()]));
}

/** The words of each header or parameter whose name suggests a credential. */
export function credentialsIn(pairs: Iterable<[string, string]>): string[] {
  return [...pairs].flatMap(([name, value]) => (CREDENTIAL_NAME.test(name) ? value.split(/[\s,;]+/) : []));
}

/** The parameters and headers by which a gateway may choose the model. A new credential changes none of them. */
export function routingOf(vendor: Vendor, role: Role, env: Env): [string, string][] {
  const headers = read(env, `${ownPrefix(role)}_BASE_URL`) ? {} : parseHeaders(env[`${vendor}_CUSTOM_HEADERS`]);
  const query = new URLSearchParams(baseUrlOf(vendor, role, env).split("?")[1]);
  return [...query, ...Object.entries(headers)].filter(([name]) => !CREDENTIAL_NAME.test(name));
}

/** Where a role's calls go. A role with a server of its own is sent nothing that was set for the vendor. */
export function endpointOf(vendor: Vendor, role: Role, env: Env): Endpoint {
  const own = ownPrefix(role);
  const ownServer = read(env, `${own}_BASE_URL`) !== undefined;
  const urlVariable = `${ownServer ? own : vendor}_BASE_URL`;
  const usual = `${ownServer || read(env, `${own}_API_KEY`) ? own : vendor}_API_KEY`;
  const isToken = usual === "ANTHROPIC_API_KEY" && !read(env, usual) && read(env, "ANTHROPIC_AUTH_TOKEN");
  const keyVariable = isToken ? "ANTHROPIC_AUTH_TOKEN" : usual;
  const key = read(env, keyVariable);
  const url = baseUrlOf(vendor, role, env);
  if (!(/^https?:\/\/[^@/]+(\/|$)/.test(url) && URL.canParse(url))) {
    const example = VENDOR_URLS[vendor].replace(/^https:\/\/[^/]+/, "http://127.0.0.1:8080");
    throw new InputError(`${urlVariable} is not a plain URL. Write it like ${example}, with no password.`);
  }
  if (!key && !read(env, urlVariable)) {
    throw new InputError(`The ${role} has no key. Set ${keyVariable}, or set ${urlVariable} to a local server.`);
  }
  if (key && /[^\x21-\x7e]|^["']|["']$/.test(key)) {
    throw new InputError(`${keyVariable} holds a space, a quote or an odd character. Copy it again.`);
  }
  // The SDK reads this variable even where none of it is sent, and its own error would quote the secret.
  const badLine = (env[`${vendor}_CUSTOM_HEADERS`] ?? "").split("\n").findIndex((line) => !HEADER_LINE.test(line));
  if (badLine >= 0) {
    throw new InputError(
      `Line ${badLine + 1} of ${vendor}_CUSTOM_HEADERS is no header. Write "Name: value", in ASCII.`,
    );
  }
  const baseURL = new URL(url);
  const atVendor = baseURL.origin === new URL(VENDOR_URLS[vendor]).origin;
  // Some local servers want the header, whatever it holds.
  const headers: Record<string, string> = { authorization: `Bearer ${key ?? "none"}` };
  if (vendor === "OPENAI" && atVendor && !ownServer) {
    const [organization, project] = [read(env, "OPENAI_ORG_ID"), read(env, "OPENAI_PROJECT_ID")];
    if (organization) headers["openai-organization"] = organization;
    if (project) headers["openai-project"] = project;
  }
  if (!ownServer) Object.assign(headers, parseHeaders(env[`${vendor}_CUSTOM_HEADERS`]));
  const proxy = proxyFor(baseURL, env);
  const credentials = credentialsIn([...Object.entries(headers), ...baseURL.searchParams]);
  if (proxy) credentials.push(new URL(proxy).password);
  return { vendor, baseURL, atVendor, key: key ?? "none", headers, credentials, keyVariable, urlVariable, env };
}
