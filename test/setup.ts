import fc from "fast-check";

// One seed serves every property test, so that none can fail by chance. Another seed searches further.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });

// No test may reach a real provider, whatever the shell holds.
for (const name of Object.keys(process.env)) {
  if (/^(ANTHROPIC|OPENAI|BATON)_|^(https?|no)_proxy$/i.test(name)) delete process.env[name];
}
Object.assign(process.env, {
  ANTHROPIC_API_KEY: "dummy",
  ANTHROPIC_BASE_URL: "http://127.0.0.1:9",
  OPENAI_API_KEY: "dummy",
  OPENAI_BASE_URL: "http://127.0.0.1:9/v1",
});
