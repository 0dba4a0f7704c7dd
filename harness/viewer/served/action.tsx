import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../load.js";
import { ask } from "./api.js";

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
    const asked = ask(path, {}, { method: "POST", body: JSON.stringify(body) });
    // Work that is under way already, as after a double click, is what was asked for.
    setError(
      await asked.then(() => undefined).catch((thrown: Error) => (thrown.cause === "busy" ? undefined : thrown)),
    );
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
