import { InputError } from "../errors.js";
import type { Env } from "./endpoint.js";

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
  if (/^https?:/i.test(proxy) && URL.canParse(proxy)) return proxy;
  throw new InputError(`${variable} is not the URL of an HTTP proxy. Write it like http://HOST:3128.`);
}
