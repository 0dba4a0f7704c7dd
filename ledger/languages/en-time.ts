const r = String.raw;

/**
 * How English speaks of time. Each text is a regular expression, in which a line break is one more `|`, and `{name}`
 * stands for those words in every language. `{time}` is a time that was read, and `{end}` the end of a phrase. Every
 * repeat is bounded, so that a search is linear.
 */
export const enTime = {
  /** Words side by side add up: "twenty five". */
  numbers: {
    ...{ a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10 },
    ...{ eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18 },
    ...{ nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90, oh: 0 },
    ...{ quarter: 15, half: 30, "three quarters": 45, "a couple": 2, "a couple of": 2, "half a": 0.5, "half an": 0.5 },
    ...{ "quarter of an": 0.25, "a quarter of an": 0.25, "three quarters of an": 0.75, "and a half": 0.5 },
  } as Record<string, number>,
  /** Each names twelve hours of the day, given by the first of them. */
  halves: { "a\\.? ?m\\.?|.*morning": 0, "p\\.? ?m\\.?|.*afternoon|.*evening": 12, ".*night|tonite": 17 } as Record<
    string,
    number
  >,
  /** In minutes. */
  units: { "m|mins?|minutes?": 1, "h|hrs?|hours?": 60, "d|days?": 1440, "weeks?|wks?": 10_080 } as Record<
    string,
    number
  >,
  /** In days from today. */
  days: {
    "today|tonight|tonite|this (?:morning|afternoon|evening|night)": 0,
    "tomorrow|tomorow|tommorr?ow|tmrw?|tmw": 1,
    "(?:the )?day after tomorrow": 2,
  } as Record<string, number>,
  weekdays: "mon(?:day)? tue(?:s|sday)? wed(?:s|nesday)? thu(?:rs?|rsday)? fri(?:day)? sat(?:urday)? sun(?:day)?".split(
    " ",
  ),
  months:
    "jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)? oct(?:ober)? nov(?:ember)? dec(?:ember)?".split(
      " ",
    ),
  /** Whether 5/3 is surely the fifth of March. */
  dayFirst: false,

  /** Spoken clock times. `past` and `to` are minutes around the time. */
  clocks: [
    // Without its unit, "10 to 4pm" is a range.
    r`(?:a )?(?:(?<past>{minutes})(?: ?{minute_unit})? past|(?<to>(?:twenty[- ])?five|ten|twenty|quarter|\d\d?(?= to {noon})) to) {hour_and_minute}`,
    r`(?:(?<past>{minutes}) ?{minute_unit} after|(?<to>{minutes}) ?{minute_unit} (?:to|before)) {hour_and_minute}`,
    r`(?<past>half) (?<hour>{hour})(?! ?{unit}(?!\p{L}))`,
    r`(?<hour>{hour})[ -](?<minute>oh {spelt}|fifteen|(?:twenty|thirty|forty|fifty)(?:[ -]{spelt})?|ten(?= ?[ap]\.? ?m))(?! ?{unit}(?!\p{L}))`,
    r`(?<hour>{hour})(?:[:.](?<minute>\d\d))?(?: o['’]?clock|(?= ?[ap]\.? ?m(?!\p{L}))|(?<=\d)(?=[ap](?!\p{L}))|-?ish)`,
    r`(?<hour>\d\d?)(?<minute>[0-5]\d)(?= ?[ap]\.? ?m(?!\p{L})|(?<={at} \d+) {part_of_day})`,
    r`(?<![:.])(?<hour>{hour})(?= in the (?:morning|afternoon|evening|night)| at night)`,
    r`(?:12 ?)?(?<hour>{noon}|{midnight})(?:-?ish)?`,
  ],
  /** Days. `named` is a key of `days`, `ahead` a count of `unit`s, and `next` and `week` push a weekday on. */
  dates: [
    r`(?:(?<=\p{L} )the )?(?<day>\d\d?){nth}?\.?(?: of |[ -])?(?<month>{month})\.?(?:,? (?<year>20\d\d)(?![:\d]))?`,
    r`(?<month>{month})\.?(?: the |[ /-])?(?<day>\d\d?){nth}?(?![:.]\d| ?[ap]m)(?:,? (?<year>20\d\d)(?![:\d]))?`,
    r`(?<week>next week),? (?:on )?(?<weekday>{weekday})`,
    r`(?<weekday>{weekday}),? (?<week>next week)`,
    r`(?:(?<next>next) |this (?:coming )?)?(?<!{title}\.? )(?<weekday>(?<!(?:cyber|black|good|easter) )(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:(?<=(?:\d|[ap]m|on|by|next|this|{contact}) ){weekday}(?={end})|(?<!{about} )(?:tues?|weds?|thurs?|fri)(?={end})|(?<!{about} ){weekday}(?=,? (?:{part}|at \d|\d|{month}))))(?! after next| (?:of|in) {month}(?!\p{L}))`,
    r`(?:in|within) (?<ahead>{count}) (?<working>(?:business|working) )?(?<unit>days?|weeks?)(?:['’]? time)?(?! (?:of|after|from)(?! now| today) )`,
    r`(?:the )?next (?<working>(?:business|working) )day`,
    r`(?:(?<=(?:on|by|before|until|{contact}) )the |(?<=(?:on|by|{weekday}) )(?:the )?(?=\d+{nth}))(?<day>\d\d?){nth}?(?={end}| \d)`,
  ],

  words: {
    spelt: "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
    minutes: r`(?:twenty|thirty|forty|fifty)(?:[ -]{spelt})?|{spelt}|fifteen|half|three quarters|quarter|\d\d?`,
    noon: "noon|mid[ -]?day",
    midnight: "mid[ -]?night",
    count: r`(?:a |three[ -])?quarters? of an|half an?|a couple(?: of)?|(?:twenty|thirty|forty|fifty)(?:[ -]{spelt})?|fifteen|sixty|ninety|an?`,
    vague_count: "a few|half|quarter",
    minute_unit: "mins?|minutes?",
    unit: "m|{minute_unit}|h|hrs?|hours?",
    hour_mark: "h",
    /** What may follow the minutes of a time. */
    minute_mark: " ?hrs?",
    within: "in|within|every",
    /** A length of time that counts from now. `{length}` stands for it. */
    from_now: r`(?:in|within) (?:about |around |~|the next )?{length}(?:['’]? time)?|{length} (?:from now|later)|within the hour`,
    not_a_clock: "later|after|ago|sla",
    half: r`[ap]\. ?m\.?|[ap]m|in the (?:morning|afternoon|evening)|at night`,
    /** These settle the half of the day from anywhere in a phrase. */
    part_of_day: "(?:early |in the |in |at |this )?(?:morning|afternoon|evening|night)|tonight|tonite",
    late: r`afternoon|evening|(?<!over)night|p\.m|pm|after (?:lunch|dinner|work)`,
    day_end: r`eod|eob|cob|cop|(?:the )?(?:end|close) of (?:the )?(?:business day|day|business|play)`,
    today: "today|(?:the )?same day",
    /** A date after one of these says which thing is meant, and is no deadline. */
    of_date: "of|dated|from|since",
    and_then: "then",
    /** After these, a day is not the deadline. */
    not_then: "last|past|not before|every|each",
    shifts_day: "from|past|of",
    /** With no time beside them, these still speak of one. */
    vague_part: r`{hour}-?ish|[ap]\.? m\.?$|(?:in|within|after|next) (?:\p{L}+ ){0,2}{any_count}(?: ?(?:-|to|or) ?{any_count})?[ -]?(?:{unit}|{day_unit})
      (?:this|in the|by|before) (?:morning|afternoon|evening)|overnight|half \d\d?|\d{3,4} ?[ap]\. ?m|the next hour
      (?:{at}|{contact}) (?:{spelt}|\d{1,4}),? (?:{part_of_day}|[ap]\.? ?m)|(?<={contact} )(?:morning|afternoon|evening)`,
    day_alone: r`eow|eom|(?:end|start|middle) of (?:the |this |next )?(?:week|month|year|quarter|{month})|(?:this|next) (?:week(?:end)?|month)
      (?:{at}|{on}) {weekday}(?!\p{L})|(?:in|by|before|mid|early|late)[ -]{month}{end}|{weekday}$(?<!{title}\.? \p{L}+|{about} \p{L}+|sun)`,
    /** These speak of a time that only a person can settle. */
    vague: r`(?:end|close) of (?:the |my |our )?shift|first thing|(?:by|before|after|at|around) (?:lunch(?:time)?|dinner|closing|close|opening)`,

    contact: "call|callback|back|ring|phone|text|sms|e-?mail|message|chat|video|portal|update|reply|follow[ -]up",
    calling: "call|callback|back|ring",
    whom: "customer|client|them|him|her",
    title: "mrs?|ms|miss|mx|dr|prof",
    /** What leads up to a time, and to a day. */
    at: "at|by|before|after|until|till|around|approx|due",
    on: "on",
    /** A bare number is also an hour after the first of these, and before the second. */
    toward_hour: "make it|(?:promised|due) for|(?:moved|pushed|forward) to",
    after_hour: "instead|so|as|then|this|not",
    /** What begins the subject of a promise. Numbers and names in the subject are not about its time. */
    about: "re|about|regarding|concerning|ref|with",
    purpose: "for|to|that",
    /** These begin another phrase. */
    joining: "to|for|on|or|and|if|via|sharp|latest|please",
    or: "or",
    range: "to|and|till|until",
    /** The number after one of these is no hour. */
    label: "invoice|order|room|case|ticket|ref|eur|usd|gbp|aud|cad|chf|sgd|inr|vnd",
    done: "done|kept",
    shifts_before: r`(?:five|ten|fifteen|twenty|thirty|forty|fifty|half|quarter) (?:past|to|after|before|till?|of)|past
      {length} (?:before|after|past|to|till?|of|from|ahead of|prior to|(?:earlier|later) than)`,
    plus: "plus|minus|less",
    shifts_after: "and a half|{length} (?:later|earlier|before|after)",
    /** What follows is withdrawn, or belongs to something else: "not 15:00", "about the 15:00 flight". */
    not_promised: "not(?: at)?|was|instead of|rather than|(?:{about}|after|before|missed) (?:the|their|his|her|a)",
    /** Surely meant as a time. */
    unread: r`(?:half|quarter) (?:past|to)(?= \d)|(?:five|ten|fifteen|twenty|thirty|forty|fifty|half|quarter) past|half {spelt}
      {spelt}[ -](?:five|ten|fifteen|twenty|thirty|forty|fifty|[ap]m)|o['’]?clock|\d{1,2}(?:[:.]?\d\d)? ?(?:[ap]m)?-?ish|\d{3,4} ?[ap]m`,
    /** What may stand alone after a time. Any other word there may be a zone, a place or a day that no list has. */
    harmless: r`to|for|on|in|if|via|and|or|the|this|no|i|we|\p{L}{2,20}(?:ed|ing|ly|tion|ment)(?<!beijing|nanjing|wyoming)
      sharp|latest|earliest|exact|max|tops|prompt|firm|local|time|hrs?|hours|ish|noon|midday|midnight|morning|afternoon|evening|night|am
      please|pls|plz|thanks|ok|etc|again|instead|only|too|still|anyway|regardless|asap|eod|cob|tbc|eta|sla|vip|urgent|overdue|deadline
      zoom|teams|meet|whatsapp|zalo|viber|slack|skype|mobile|cell|landline|voice|direct|online|onsite|visit|slot|reminder
      refund|status|quote|invoice|order|report|results?|outcome|details|summary|delivery|pickup|pdf|vat|it|support|vendor`,

    nth: "st|nd|rd|th",
    short_day: "mon|tues?|weds?|thur?s?|fri|sat|sun",
    part: "morning|morn|afternoon|evening|eve|night|lunchtime|[ap]m|next|week",
    next: "next|nxt|following|coming",
    day_unit: "(?:(?:business|working) )?(?:d|days?|weeks?|wks?|fortnight|months?)",
    in: "in",
    /** These name a day wherever they stand. */
    day: r`today|tonight|tonite|(?:to|2)m{1,2}[aor]{2,5}w?|tmrw?|tmw|tmoro|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day
      (?:next|following) (?:(?:business|working) )?(?:day|week|morning|month)|(?:{next}|this) {short_day}|{short_day}\.? {part}
      (?:on|by|before) (?:christmas|xmas|boxing|new year['’]?s?|thanksgiving|easter)(?: day| eve)?{end}
      on {short_day}{end}|\d{1,2}{nth}?(?: of |[ -])?{month}|{month}\.? \d{1,2}{nth}?`,
    /** This has other meanings too ("the 2nd attempt"), so it names a day only beside a time. */
    day_by_time: r`the \d{1,2}{nth}(?! (?!at |by )\p{L})|the \d{1,2}{end}`,
    /** These name a day unless they are part of the subject or of a name: "about Sun Life", "Mr Sun". */
    short_form: r`(?:{short_day}|tomo|tmo|eow|eom|weekend|w/e|xmas|christmas|easter)(?:{end}|(?= (?:{contact}|first) ))
      (?<!{about} )(?:mon|tues?|weds?|thurs?|fri|sat(?! ?nav))(?= )|(?:mo|tu|we|th|fr|sa|su)(?= (?:at )?{time})
      (?!mid|birth|every|week|holi)\p{L}{2,7}day{end}|next[- ]day|(?:in|next) {month}|on \d{1,2}(?:[.-]\d{1,2})?{end}
      (?:{next}|last) (?:\p{L}{1,10} )?(?:day|weekend|w(?:ee)?k|month|year|night|evening|afternoon|am)
      (?:the )?(?:day|morning|week) (?:after|before)|after the (?:bank )?(?:weekend|holidays?)|(?:end|start) of (?:the )?(?:week|month)
      in {any_count} {day_unit}|{any_count} {day_unit} (?:later|after|before|from|time)|[dt]?\+ ?\d ?{day_unit}|[dt]\+\d
      (?:\d{1,2}{nth}|the (?:twenty[- ])?(?:first|second|third|[a-z]{2,9}th)){end}|{month}(?: the |-)?\d{1,2}{nth}?`,
  } as Record<string, string>,
};
