format: 1
routines:
  nightly: # `baton run nightly` runs it now, and `baton serve` on schedule
    objective: Notice when the drafter or the checker gets worse.
    schedule: { cron: "0 2 * * *", zone: Europe/Dublin }
    run:
      paths: [scenarios]
      # `rules` is the baseline with no model, and reads no prompt. Name yours, like openai:MODEL.
      drafter: { model: rules, prompt: prompts/drafter.md }
      checker: { model: rules, prompt: prompts/checker.md }
    constraints:
      min: { extraction.exact: 0.8, detection.exact: 0.8 }
      # baseline: transcripts/A-GOOD-RUN
    budget: { calls: 1000, seconds: 3600 }
    coordination:
      leases: [model-server] # routines with the same scope take turns
      advisories: { vendors: [drafter, checker] } # each topic, and who reads it
    memory: { lessons: [nightly] }
    workspace: .
