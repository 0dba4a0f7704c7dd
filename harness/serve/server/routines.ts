import { Hono } from "hono";
import { z } from "zod";
import { isSettled } from "../../measure/improve/lessons.js";
import { NewAdvisory, publish, retract } from "../routines/advisories.js";
import { scopesIn, topicsIn } from "../routines/config.js";
import { Busy, type Launcher } from "../routines/launcher.js";
import { acquire, release, renew } from "../routines/leases.js";
import { lessonsIn } from "../routines/lesson-store.js";
import { routinesViewOf } from "../routines/view.js";
import { ApiError, bodyOf, parseRequest } from "./guard.js";

const Asking = z.strictObject({
  holder: z.string().trim().min(1).max(100),
  seconds: z.number().min(1).max(86_400).default(30),
});
const Owner = z.strictObject({ token: z.string() });
const Id = z.coerce.number().int().positive();

function declared(kind: string, name: string, names: readonly string[]): string {
  if (names.includes(name)) return name;
  const known = [...new Set(names)].join(", ") || "none";
  throw new ApiError(404, "not_declared", `The routines declare no such ${kind}. They have: ${known}.`);
}

/** Routines, leases, advisories and lessons. A request can name what `baton.yaml` declares, and never a model, path or command. */
export function routineRoutes(launcher: Launcher | undefined): Hono {
  const routes = new Hono();
  if (!launcher) {
    return routes.all("/:kind{routines|leases|advisories|lessons}/*", () => {
      throw new ApiError(404, "no_config", "This server has no routines. Declare them in baton.yaml.");
    });
  }
  const { store, config } = launcher;
  const routineOf = (name: string): string => declared("routine", name, Object.keys(config.routines));
  const scopeOf = (name: string): string => declared("scope", name, scopesIn(config));
  const notOwner = new ApiError(409, "not_owner", "The token is wrong or has expired. Acquire the scope again.");

  routes.onError((error) => {
    throw error instanceof Busy ? new ApiError(409, "busy", error.message) : error;
  });

  routes.get("/routines", (context) => context.json(routinesViewOf(store, config)));

  routes.post("/routines/:name/fire", async (context) => {
    const name = routineOf(context.req.param("name"));
    await bodyOf(context, z.strictObject({}));
    return context.json({ run: await launcher.fire(name) }, 202);
  });

  routes.post("/routines/:name/resume", async (context) => {
    const name = routineOf(context.req.param("name"));
    const { run } = await bodyOf(context, z.strictObject({ run: z.string() }));
    await launcher.resume(name, run);
    return context.json({ run }, 202);
  });

  routes.post("/leases/:scope/acquire", async (context) => {
    const scope = scopeOf(context.req.param("scope"));
    const { holder, seconds } = await bodyOf(context, Asking);
    return context.json(acquire(store, scope, holder, Math.ceil(seconds * 1000)), 201);
  });

  routes.post("/leases/:scope/renew", async (context) => {
    const state = renew(store, scopeOf(context.req.param("scope")), (await bodyOf(context, Owner)).token);
    if (state === "lost") throw notOwner;
    return context.json({ state });
  });

  routes.post("/leases/:scope/release", async (context) => {
    if (!release(store, scopeOf(context.req.param("scope")), (await bodyOf(context, Owner)).token)) throw notOwner;
    return context.json({ state: "released" });
  });

  routes.post("/advisories", async (context) => {
    const advisory = await bodyOf(context, NewAdvisory);
    declared("topic", advisory.topic, topicsIn(config));
    return context.json(publish(store, advisory), 201);
  });

  routes.post("/advisories/:id/retract", async (context) => {
    const id = parseRequest(Id, context.req.param("id"));
    retract(store, id, (await bodyOf(context, NewAdvisory.pick({ publisher: true }))).publisher);
    return context.json({ id, retracted: true });
  });

  routes.post("/lessons/:id/gate", async (context) => {
    const id = parseRequest(Id, context.req.param("id"));
    await bodyOf(context, z.strictObject({}));
    const lesson = lessonsIn(store).find((each) => each.id === id);
    if (!lesson) throw new ApiError(404, "no_such_lesson", `There is no lesson ${id}.`);
    routineOf(lesson.routine);
    if (isSettled(lesson)) throw new ApiError(409, "settled", `Lesson ${id} is ${lesson.state}, which is final.`);
    await launcher.gate(id);
    return context.json({ lesson: id }, 202);
  });

  return routes;
}
