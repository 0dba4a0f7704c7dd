import { enPage } from "./en-page.js";
import { enTime } from "./en-time.js";

/** All that Baton says in English. Its shape is the type of every language's table. `{name}` stands for a value. */
export const en = {
  /** What the prompts call the language. */
  name: "English",
  /** Whether most people's names are common words too, so that only a capital tells them apart. */
  namesAreWords: false,

  /** The words for each of the ledger's commands, in lower case. Every room understands those of every language. */
  commands: {
    claim: ["claim"],
    release: ["release"],
    status: ["status"],
    history: ["history"],
    "new handover": ["new handover"],
    add: ["add"],
    move: ["move"],
    close: ["close"],
    keep: ["keep"],
    dismiss: ["dismiss"],
    done: ["done"],
    "waive review": ["waive review"],
  },
  /** What may stand between two ids, or two promises. */
  and: ["and", "&"],
  /** What may stand before the time in `move CASE to 16:00`. */
  toward: ["to"],
  /** Polite words that may stand before and after a command without changing it. */
  courtesy: {
    before: ["ok", "okay", "yes", "sure", "thanks", "please", "hi"],
    after: ["please", "pls", "thanks", "thank you"],
  },

  /** The ledger's replies. Prompts look for the word "claimed", so only a claim that holds may use it. */
  ledger: {
    recorded: "Recorded handover ticket v{version}. Open cases: {count}.",
    refused: "Ticket not recorded:",
    closed: "Closed: {cases}.",
    was_held: "{case}, {due}, was held by {holder}, who no longer holds it.",
    to_reopen: "If a case was closed by mistake, write: @ledger add CASE PROMISE",
    edited: "Recorded handover ticket v{version}, edited by {by}. Open cases: {count}.",
    add: "Added: {line}",
    move: "Moved: {line}",
    keep: "Kept: {line}",
    kept: "Ticket v{version} lists {case} again, on the word of {by} (R7).",
    overruled: "Note: v{version} changes {case} after {by} edited it. Check that it is right.",
    omitted:
      "The drafter left out {case}, {due}, {held}. Only a person closes a promise (R7). Write @ledger close {case} or @ledger keep {case}",
    held: "held by {holder}",
    unheld: "held by nobody",
    finding: "Open finding on {case}: {why} (R8). It is number {number}, from v{version}.",
    to_dismiss: "Once a finding is put right, or if it is wrong, write: @ledger dismiss CASE NUMBER",
    no_findings: "No finding is open now (R8).",
    dismissed: "Findings on {case} dismissed by {by} (R8).",
    exists: "Refused: {case} is already on ticket v{current}, {due}. To change it, write: @ledger move {case} PROMISE",
    bad_edit: "Refused: {cause} Nothing changed.",
    no_promise: "the promise is missing. After the case, write it like call 15:30, or - for none.",
    long_promise: "the promise has over {length} characters. Shorten it.",
    not_omitted: "Refused: ticket v{current} already lists {case}, so there is nothing to keep (R7).",
    no_finding: "Refused: no finding on {case} is open (R8).",
    holder_left: "Warning: {holder} is no longer on this desk, so {case}, {due}, needs a claim (R1).",
    went_stale: "{case} is now {due}, but {holder} accepted it as {was}: that claim is stale until renewed (R3).",
    hint: "Note: the ticket names {owner} for {case}, but {holder} holds it (R1).",
    to_claim: "To take a case, write: @ledger claim CASE v{version}",
    not_drafter: "Only the drafter publishes tickets (R6). This block changes nothing.",
    not_newer: "v{version} is not newer than v{current}. Post the whole block again as v{next}.",
    invalid: "line {line}: {cause} Nothing changed. Post the whole block again.",
    bad_header: '"{text}" is not a header. Write [BATON v{next}] alone on its line.',
    bad_line: `"{text}" is not a case line. Write ID | promise: … | waiting: … | owner: … | source: …`,
    repeated_id: "{text} is listed twice. List each case once.",
    no_case: "the block has no case. List every open case, or write the single line: none.",
    too_many_cases: `the block has over {limit} cases.`,
    two_blocks: "a second block starts here. Send one block a message.",
    open_fence: "this code fence is never closed, so the block may be cut off. Close it.",
    impossible_time: '"{text}" is an impossible time or date. Write it like 15:30 or {date} 09:00.',
    skipped_time: "the clocks skip {text} that day. Give a time that exists.",
    two_times:
      '"{text}" holds two different times. Give only the one promised, or put ; between two promises: call 15:30; refund {date}.',
    day_in_words: '"{text}" names a day in words. Write an ISO date, like {date} 09:00.',
    unclear_time: '"{text}" gives no clear time. Write it like 15:30 or {date} 09:00.',
    stray_date: "{text} stands apart from the time. Write it like {date} 09:00, or leave it out of the promise.",
    other_zone: '"{text}" is another time zone. Give the time in {zone}, like 15:30.',
    claimed: "{case} claimed by {holder} on v{version}, {due}.",
    not_human: "Refused: only people do that, not agents (R6).",
    no_ticket: "Refused: there is no ticket yet. Ask the drafter for one.",
    unknown_case: "Refused: {case} is not on ticket v{current}.",
    closed_case: "Refused: {case} is closed. It is no longer on ticket v{current}.",
    old_version:
      "Refused: v{version} is old (R2). On v{current}, {case} is {due}. Write: @ledger claim {case} v{current}",
    no_claim:
      "That is no claim. On v{current}, {case} is {due}. To take it, write just: @ledger claim {case} v{current}",
    future_version: "Refused: there is no v{version} yet. The current ticket is v{current} (R2).",
    conflict: "Refused: {holder} holds {case}, and a case has one holder (R4). They or a lead can release it.",
    released: "{case} released by {by}. {holder} no longer holds it, so it needs a claim (R1).",
    not_holder: "Refused: only the holder, {holder}, or a lead can release {case} (R4).",
    not_held: "Refused: nobody holds {case}.",
    started: "New handover started by {by}. Every claim is released; the ticket and the history stay.",
    complete: "Handover complete on v{version}: every open case has a valid claim (R1).",
    incomplete: "Handover NOT complete on v{version} (R1). Without a valid claim: {cases}.",
    undecided: "Handover NOT complete on v{version} (R7). For a person to close, keep or move: {cases}.",
    disputed: "Handover NOT complete on v{version} (R8). With an open finding: {cases}.",
    nothing_yet: "Handover NOT complete: there is no ticket yet (R1).",
    valid: "- {case}, {due}: claimed by {holder}.",
    unclaimed: "- {case}, {due}: needs a claim.",
    stale: "- {case}, {due}: stale, {holder} accepted it as {was} (R3).",
    urgent: "URGENT: due in {minutes} min (R5).",
    overdue: "URGENT: overdue (R5).",
    reminder: "Reminder: {case}, {due}, has no valid claim.",
    due: "due {time}",
    no_due: "with no due time",
    history: "History of {case}:",
    no_history: "{case} has never been on a ticket.",
    was_listed: '- {at} v{version} listed "{promise}", {due}.',
    was_closed: "- {at} v{version} closed it.",
    was_accepted: '- {at} {holder} accepted "{promise}" on v{version}, {due}.',
    was_released: "- {at} {by} released it from {holder}.",
    was_reset: "- {at} {by} started a new handover, which released it.",
    was_stale: "- {at} v{version} made the claim of {holder} stale (R3).",
    was_edited: "- {at} {by} edited it.",
    was_omitted: "- {at} v{version} left it out or took from it, and it stayed as it was (R7).",
    was_kept: "- {at} {by} kept it (R7).",
    was_found: "- {at} the checker found: {why}.",
    was_dismissed: "- {at} {by} dismissed its findings (R8).",
    was_orphaned: "- {at} {holder} was no longer on the desk, which released it.",
    all_history:
      "Every open case, and the last {limit} at most to leave the ticket. For more, write: @ledger history CASE",
    summary: '- {case} "{promise}", {due}: {accepted}; {fate}.',
    accepted: "{holder} accepted it at {at}",
    accepted_stale: "the claim of {holder} went stale at {at}",
    accepted_released: "{holder} held it until {at}",
    never_accepted: "nobody accepted it",
    fate_open: "open",
    fate_omitted: "left out by the drafter, and still open (R7)",
    fate_closed: "closed by {by} at {at}",
    fate_left_out: "closed at {at}, when the drafter left it out",
    reduced:
      'The drafter wrote "{promise}" for {case}, {held}, which stays {due}. Only a person takes a promise or a deadline away (R7). Write @ledger keep {case} or @ledger move {case} {promise}',
    put_back:
      'The drafter wrote "{promise}" for {case}, {held}, which stays {due}, as {by} set it (R7). Write @ledger keep {case} or @ledger move {case} {promise}',
    relisted:
      'The drafter listed {case} again, with "{promise}". It stays closed, as {by} left it (R7). Write @ledger close {case} or @ledger keep {case}',
    renamed: "{from} is now {case}, with its claim and its history.",
    now_due: "{case}: {due}.",
    long_past:
      "Note: {case} is {due}, which is long past. If a later day is meant, write: @ledger move {case} DAY TIME",
    fewer: 'Note: {case} has fewer promises now. It had "{promise}".',
    done: '{by} kept the promise "{promise}" on {case}.',
    done_late: '{by} kept the promise "{promise}" on {case} late. It was {was}.',
    still_owed: "{case} has another promise, {due}.",
    all_done: "Nothing more is promised on it. If the case is over, write: @ledger close {case}",
    nothing_owed: "Refused: {case} has no promise left to keep. If the case is over, write: @ledger close {case}",
    remind_holder:
      'Reminder for {holder}: {case}, "{promise}", is {due}, in {minutes} min. Once it is kept, write: @ledger done {case}',
    remind_room:
      'OVERDUE: {case}, "{promise}", was {due}, and {holder} has not marked it kept. Write @ledger done {case} or @ledger move {case} TIME',
    held_overdue: "Held, but overdue: {cases}.",
    unreviewed:
      "Handover NOT complete on v{version} (R9). {why} To go on without a review, write: @ledger waive review",
    review_reviewed: "The checker has reviewed the ticket.",
    review_pending: "Waiting for the checker's review.",
    review_failed: "The checker's review failed. Ask it again.",
    review_unreadable: "The checker's review could not be read. Ask it again.",
    review_cut: "The checker read only a part of the chat, so that is no review.",
    review_waived: "The ticket was not reviewed: a person waived that (R9).",
    review_none: "The ticket was not reviewed (R9).",
    waived: "{by} waived the review of v{version} (R9).",
    span: '"{text}" counts from a moment that the ledger does not know. Write the deadline itself, like 15:30 or {date}.',
    two_readings: "that can be read in more than one way. Write the one that you mean: {readings}.",
    was_renamed: "- {at} v{version} gave {from} its id, {case}.",
    was_done: '- {at} {by} marked "{promise}" as kept, {due}.',
    fate_not_listed: "never on the ticket",
    help_edits:
      "To correct the ticket: @ledger add CASE PROMISE (NEW for a case with no id) · @ledger move CASE PROMISE · @ledger close CASE · @ledger keep CASE · @ledger dismiss CASE NUMBER · @ledger waive review. Once a promise is kept: @ledger done CASE. For every case: @ledger history",
    help: `Write one command a line, {limit} at most: @ledger claim CASE vN · @ledger status · @ledger release CASE · @ledger history CASE · @ledger new handover`,
  },

  /** What a rehearsal says to an agent at a `draft` or `review` step, and after a review with findings. */
  requests: {
    draft: "@baton please write the handover ticket.",
    review: "@checker please review the current ticket.",
    revise: "@baton please write the ticket again. Mend what the review found, where the chat bears it out.",
  },

  /** What the agents say in their own voice, whichever model they use. */
  notices: {
    unread: "(This handover's chat is too long for me, so I read only its latest part.)",
    no_answer: "I have no answer this time, and nothing has changed. Please ask again.",
    unknown_person:
      "I cannot tell that this account is a person's. Link it in Switch, or ask whoever runs me to add it.",
  },

  page: enPage,
  time: enTime,

  /** The parts of an answer that code writes about a case. */
  answers: {
    /** A contact with no stated way. */
    update: "update",
    closed: "is closed",
    whose: "for {0}",
    no_time: "no time promised",
    promised: "we promised",
    waiting: "waiting on",
    taken: "taken by",
    nothing_open: "No case is open.",
    noted: "Noted. The ticket stays as it is.",
    provisional: '{0} is a promise with no case id: "{1}" ({2}).',
    left_out: "I left out {0}, which I read as no case ({1}).",
  },

  /** The reason for a finding that code writes. */
  reasons: {
    differs: "the chat says {0}, but the ticket says {1}",
    plan: "the customer expects {0}, but its holder plans {1}",
    closed: "the chat says that it is done, but the ticket lists it",
    missing: "it is open in the chat, but not on the ticket",
    invented: "nobody raised it in the chat",
    barred: '{0} holds it, but the rule is "{1}"',
    unclaimed: "it has no valid claim yet",
  },
};

export type LanguageTable = typeof en;
