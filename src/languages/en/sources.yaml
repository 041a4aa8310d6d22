# Answers from documents, the repository and the web. They also need research-vocabulary.ts, so leave this file out of a
# new language. Lines are written as in phrases.yaml.

research:
  # Stands between two questions, in the sentence as it was given.
  next_step: |
    /(?:\?\s+|[,;.]?\s+(?=and |then |also )|[,;.]\s+)(?:and |then |also )*(?:tell me )?(?=(?:in |at |on )?(?:what|who|when|where|why|how|which)\b|(?:is|are|was|does|did) (?:it|he|she|they)\b|summari[sz]e)/i
  pronoun: |
    /\b(?:it|its|he|she|his|her|him|they|their|them|that|there)\b/
  summary: |
    /\b(?:summari[sz]e|sum up|(?:quick )?(?:summary|overview|rundown)|gist|tl ?dr|(?:main|key) points)\b|^what(?:s| is)? (?=.*\babout\??$)|^(?:please )?read (?:me |out )?(?=https?\b|www\b)/
  # Marks a question as the household's own, which is never sent to the web unasked.
  personal: |
    /\b(?:my|our|ours|we|here|(?:the|this|at) (?:home|house)|upstairs|downstairs|password|passcode|am i|(?<=^is \w+ )home)\b/
  # Marks a question as one about daily life at home.
  everyday: |
    /\b(?:mum|mom|dad|grand(?:ma|pa|mother|father|dad)|granny|nan|aunt|uncle|the (?:kids|children|baby|dog|cat))s?\b/
    /\b(?:timers?|alarms?|remind(?:ers?)?|appointments?|calendar|bins?|mail|parcels?|laundry|wi ?fi|doorbell)\b/
    /\b(?:now|still|yet|already|left|remaining|today|tonight|tomorrow|yesterday|last night)\b/
    /\bthis (?:morning|afternoon|evening|week|weekend|month)\b/
    /\b(?:any|some|every)(?:one|body|thing)\b/
    /\b(?:did|have|do) i (?!spell|say|make|cook)|\bi (?:have|need|left)\b/
    /\b(?:what time|whens|when (?:is|are|will))\b|\bwhen (?:does|do) .*\b(?:start|finish|end|arrive|come|get|leave)\b/
    /\bhow (?:full|empty|warm|wet|damp|loud)\b|\bhow much \w+ is (?:there )?in the\b/
    /^(?:is|are|has|have|did) the\b|\btell me (?:when|if) the\b/
  # Marks a question as one for an encyclopedia, though it has a word of the home.
  worldly: |
    /\b(?:invent(?:ed|or)|came up with|discover(?:ed|er)|founded|composed|painted|wrote|born|capital|(?:which|what) (?:country|city)|population|in the world|on earth|mars|venus|jupiter|saturn|the moon|speed of (?:light|sound)|(?:boiling|melting|freezing) point)\b/
    /\bthe (?:sky|ocean) blue\??$/
  # These name a source.
  documents: |
    /\b(?:manuals?(?! (?:mode|release|override|control))|handbook|(?:the|my|our) (?:notes|documents|docs)|pdf)\b/
  web: |
    /\b(?:search (?:the web|the internet|online)|on the (?:web|internet)|(?<=(?:up|out|look|check|find) )online|online(?=\??$)(?<=\b(?:look|find|search)\b.*)|web search|wikipedia|^google)\b/
  wikipedia: |
    /wiki/
  git: |
    /\b(?:git|repo|repository|commits?(?! interval)|committed|uncommitted|(?:un)?staged|(?:working (?:tree|copy)))\b/
    /\b(?:home assistant )?config(?:uration)?\b(?!,? ?(?:dot )?ya?ml| file)|\bhome assistant\b/
  # These ask about the repository.
  unstaged: |
    /\b(?:unstaged|(?:not|nt|havent|isnt|arent)(?: \w+){0,2} staged|working (?:tree|copy|directory))\b/
  staged: |
    /\b(?:staged|staging area)\b/
  uncommitted: |
    /\b(?:uncommitted|(?:not|havent|isnt|arent)(?: \w+){0,2} committed|(?:local|pending) changes|since the last commit|(?:waiting|ready|left|needs?) to be committed|(?:anything|something|left|ready) to commit|files (?:are|have been) (?:modified|changed)(?! in the last)|git (?:status|diff))\b/
  history: |
    /\b(?:commit(?:s|ted)?(?! interval)|(?:who|when)\b.*\b(?:chang|edit|modif|touch|updat|add|creat|remov|wrote|worked on|set up)\w*|what did \w+ (?:last )?(?:change|edit)|(?:last|latest|recent)(?:ly)? (?:chang|edit|modif|updat)\w*)\b/
  oldest: |
    /\b(?:first|initial|oldest|earliest)\b/
  files: |
    /\bfiles\b|\b(?:which|what) file\b/
  branch: |
    /\bbranch\b(?=.*\b(?:repo|repository|git|config|configuration|checked out|we on)\b)|\b(?:git|current) branch\b/
  commit_count: |
    /\b(?:how many|number of) commits\b/
  # Words that any question about commits may hold.
  git_filler: |
    /\b(?:chang(?:e|es|ed)|edit(?:s|ed)?|modif\w+|touch(?:ed)?|updat(?:e|es|ed)|add(?:ed)?|creat(?:e|ed)|author(?:ed)?|wrote|made|message|subject|date|day|latest|newest|recent(?:ly)?|diffs?|differences?|files?|checked out|waiting|next|history|person|responsible|worked|work|set up|place|time(?! zone)|total|yet)\b/

replies:
  source_name:
    { documents: your documents, git: the repository, searxng: the web, wikipedia: Wikipedia, pages: that page }
  source_quote: "According to {source}: {text}"
  source_summary: "In short, from {source}: {text}"
  source_setting: In {file}, {name} is {value}.
  source_commit: "{which|source_which_commit} was “{subject}”, by {author} on {day.date} {day.month|month_names} {day.year}.[ It changed {files|list:5}.]"
  source_which_commit:
    first: The first commit[ to {to}]
    last: The last commit[ to {to}]
    found: ["The last commit to {to}", That commit]
  source_changes:
    by: files
    0: There are no {scope} changes.
    other: There are {scope} changes in {files|list:5}.[ {settings|source_change|list:3|capital}.]
  source_change: ["{name} goes from {from} to {to}", "{name} is now {to}", "{name} is gone"]
  source_branch: ["The repository is on the {name} branch.", The repository isn't on a branch.]
  source_commit_count: { by: count, one: The repository has 1 commit., other: "The repository has {count} commits." }
  no_support: I checked {sources|source_name|list} and found nothing that answers that.
  source_failed: I couldn't read {source|source_name} just now.
  partly_answered: I couldn't answer the rest.
  secret: That's a secret, so I won't read it out.
  address_refused: I can only read public web pages.
