format: 1
defaults: # what `baton eval`, `baton rehearse` and `baton rank` use unless a flag says otherwise
  paths: [scenarios]
  tracks: [extraction, detection] # the drafter alone, and the checker alone
  plant: true # put known faults into right tickets, for the checker to find
  # `rules` is a baseline with no model, and reads no prompt. Name yours, like openai:MODEL.
  drafter: { model: rules, prompt: prompts/drafter.md }
  checker: { model: rules, prompt: prompts/checker.md }
  # To judge each edit against a run that you keep, uncomment this and record it: baton eval --out baseline
  # baseline: baseline
