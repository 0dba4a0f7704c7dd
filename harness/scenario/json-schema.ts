import { z } from "zod";
import { jsonText } from "../files.js";
import { DeskFile, ScenarioFile } from "./schema.js";

/** The scenario format for editors. A desk file fits it too. */
export function scenarioJsonSchema(): string {
  const schema = z.toJSONSchema(z.union([ScenarioFile, DeskFile]), {
    target: "draft-7",
    io: "input",
    // Baton reads a number as text, so an editor must not object to the case id 7741093.
    override: ({ jsonSchema }) => {
      if (jsonSchema.type === "string" && jsonSchema.pattern?.includes("[A-Za-z0-9]")) {
        Object.assign(jsonSchema, { type: ["string", "integer"] });
      }
    },
  });
  return jsonText({ title: "Baton scenario or desk, format 1", ...schema });
}
