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
