import { z } from "zod";
import { type ModelRequest, Role } from "../../../agents/model.js";
import { writeAdvisories } from "../../../agents/scene.js";

export const Advisory = z.object({
  id: z.number(),
  topic: z.string(),
  publisher: z.string(),
  severity: z.enum(["info", "warning", "critical"]),
  text: z.string(),
  provenance: z.string(),
  published: z.number(),
  expires: z.number(),
});
export type Advisory = z.infer<typeof Advisory>;

export const BriefLesson = z.object({ id: z.number(), role: Role, text: z.string() });
export type BriefLesson = z.infer<typeof BriefLesson>;

export const LessonVerdict = z.object({
  lesson: z.number(),
  verdict: z.enum(["PROMOTED", "ARCHIVED", "UNDETERMINED"]),
  why: z.string(),
  /** Other lessons that had been through the gate on any of its scenarios. */
  earlierTries: z.number(),
});

/** `commit` is null outside git, and `dirty` wherever git failed. `changes` is a hash of what is not committed. */
export const Workspace = z.object({
  commit: z.string().nullable(),
  dirty: z.boolean().nullable(),
  changes: z.string(),
});
export type Workspace = z.infer<typeof Workspace>;

/** What ties a run to a store. Only routines and live rooms have it. Paths are relative to the run's folder. */
export const Coordination = z.object({
  store: z.string(),
  routine: z.object({ name: z.string(), objective: z.string() }).optional(),
  /** The lesson whose gate this run is an arm of. */
  gating: z.number().optional(),
  scopes: z.array(z.string()),
  leaseSeconds: z.number(),
  /** Each topic, with the agents that read its advisories. */
  topics: z.record(z.string(), z.array(Role)),
  /** They are part of the pinned prompts. */
  lessons: z.array(BriefLesson),
  workspace: Workspace.extend({ path: z.string(), ignored: z.array(z.string()) }).optional(),
});
export type Coordination = z.infer<typeof Coordination>;

/** All that the agents read besides the room. Each change of advisories makes a new version. */
export const Brief = z.object({
  version: z.number(),
  /** The hashes of the pinned prompts. */
  instructions: z.record(Role, z.string()),
  lessons: z.array(BriefLesson),
  advisories: z.array(Advisory.extend({ readers: z.array(Role) })),
});
export type Brief = z.infer<typeof Brief>;

/** The request with the advisories that the brief has for its agent. */
export function briefed(request: ModelRequest, brief: Brief | undefined): ModelRequest {
  const advisories = (brief?.advisories ?? [])
    .filter(({ readers }) => readers.includes(request.role))
    .map(({ topic, severity, publisher, text }) => ({ topic, severity, publisher, text }));
  if (advisories.length === 0) return request;
  return {
    ...request,
    scene: { ...request.scene, advisories },
    turns: request.turns.map((turn, at) =>
      at > 0 ? turn : { ...turn, content: `${writeAdvisories(advisories)}\n\n${turn.content}` },
    ),
  };
}
