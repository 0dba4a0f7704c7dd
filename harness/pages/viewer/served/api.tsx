import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem, paramsOf } from "../../load.js";

export const API = "/api/v1";

/** Asks the server that sent the page. A refusal is thrown with the server's words, and its code as the cause. */
export async function ask<T>(path: string, query: object = {}, init: RequestInit = {}): Promise<T> {
  const response = await fetch(`${API}${path}?${paramsOf(query)}`, init).catch(() => {
    throw new Error("The server does not answer. What you see may be out of date.");
  });
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  throw new Error(body?.error?.message ?? `The server answered ${response.status}.`, { cause: body?.error?.code });
}

interface Props {
  label: string;
  path: string;
  body?: object;
  disabled?: boolean;
  changed(): void;
}

/** A button that asks the server to start some work. */
export function Action({ label, path, body = {}, disabled, changed }: Props): VNode {
  const [asking, setAsking] = useState(false);
  const [error, setError] = useState<Error>();
  const act = async (): Promise<void> => {
    setAsking(true);
    setError(undefined);
    await ask(path, {}, { method: "POST", body: JSON.stringify(body) }).catch((thrown: Error) => {
      // Work that is under way already, as after a double click, is what was asked for.
      if (thrown.cause !== "busy") setError(thrown);
    });
    setAsking(false);
    changed();
  };
  return (
    <>
      <button type="button" disabled={disabled || asking} onClick={act}>
        {label}
      </button>
      <Problem error={error} />
    </>
  );
}
