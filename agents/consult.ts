import { z } from "zod";
import type { ModelReply, ModelRequest, Role } from "./model.js";
import { CheckerOutput, DrafterOutput, writeDraft, writeReview } from "./output.js";
import type { Prompt } from "./prompt.js";
import type { Miss } from "./room.js";
import { type Scene, writeDesk, writeRoom } from "./scene.js";

function schemaOf(output: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...schema } = z.toJSONSchema(output);
  return schema;
}

const SCHEMAS = { drafter: schemaOf(DrafterOutput), checker: schemaOf(CheckerOutput) };

export function requestFor(role: Role, prompt: Prompt, scene: Scene): ModelRequest {
  return {
    role,
    system: `${prompt.body}\n\n${writeDesk(scene)}`,
    turns: [{ role: "user", content: prompt.closing ? `${writeRoom(scene)}\n\n${prompt.closing}` : writeRoom(scene) }],
    schema: prompt.output === "json" ? SCHEMAS[role] : undefined,
    scene,
  };
}

function fromJson({ role, scene }: ModelRequest, text: string): string | undefined {
  try {
    // A provider that enforces no schema may fence the object, and one that does may change an enum's case.
    const value: unknown = JSON.parse(text.replace(/^```(?:json)?|```$/g, ""), (key, field: unknown) =>
      (key === "kind" || key === "action") && typeof field === "string" ? field.toLowerCase() : field,
    );
    return role === "drafter"
      ? writeDraft(DrafterOutput.parse(value), scene.nextVersion)
      : writeReview(CheckerOutput.parse(value));
  } catch {
    return undefined;
  }
}

const UNREAD = {
  en: "(This handover's chat is too long for me, so I read only its latest part.)",
  vi: "(Cuộc trò chuyện của lượt bàn giao này quá dài, tôi chỉ đọc được phần mới nhất.)",
};

/** The room message that a reply makes. Nothing is posted of a reply that stopped early. */
export function postOf(request: ModelRequest, reply: ModelReply): { text: string } | { miss: Miss } {
  if (reply.stop !== "end") return { miss: reply.stop };
  const text = request.schema ? fromJson(request, reply.text.trim()) : reply.text.trim();
  if (!text?.trim()) return { miss: "unreadable" };
  return { text: request.scene.unread ? `${UNREAD[request.scene.language]}\n${text}` : text };
}
