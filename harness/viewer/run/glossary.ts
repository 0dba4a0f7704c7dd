const MEANINGS: Record<string, string> = {
  scenarios: "Scenarios with every checkpoint passed",
  "extraction.valid": "Drafts that the ledger records",
  first_try: "Drafts recorded with no mending",
  "extraction.exact": "Tickets wholly right",
  recall: "Known cases that are on the ticket",
  "extraction.precision": "Drafted cases that are real",
  due: "Right due time",
  channel: "Right channel",
  waiting: "Right party waited on",
  owner: "Right owner",
  changed: "Changed cases wholly right",
  valid: "Readable reviews",
  exact: "Reviews that flag exactly the right cases",
  always_clean: 'What always saying "No findings" scores',
  control: "No finding where nothing was planted",
  flagged: "Faults flagged",
  diagnosed: "Faults flagged with the right kind",
  precision: "Flagged cases that have a fault",
  false_alarm: "False alarms (lower is better)",
};

/** A metric in plain words. */
export function glossOf(metric: string): string {
  const [family, name = "", part] = metric.split(".");
  const plain = MEANINGS[`${family}.${name}`] ?? MEANINGS[name] ?? metric;
  const meaning = family === "planted" && name !== "control" ? `${plain}, with plants` : plain;
  if (part === undefined) return meaning;
  return part.startsWith("pass^") ? `${meaning}, in all ${part.slice("pass^".length)} repeats` : `${meaning}: ${part}`;
}
