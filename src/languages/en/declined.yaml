# What Bridle turns down once nothing else has understood a sentence. Lines are written as in phrases.yaml.

research:
  # Requests that Bridle never takes on. Each gets the reply of the same name. As a plain pattern:
  #   ... (write|debug) * (function|program|python) ...
  code: |
    /\b(?:write|generate|create|debug|refactor|implement|fix|give me|show me)\b.*\b(?:function|regex|regular expression|algorithm|sql|python|javascript|typescript|java|html|css|bash|yaml|source code|(?:some|this|my) code)\b/
    /\bwrite\b.*\b(?:code|program|script|class|query)\b/
    /\bhow (?:do|can|would|to)\b.*\bin (?:python|javascript|typescript|java|rust|sql|bash|c)\b/
  mathematics: |
    /\b(?:[\d.]+|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|thousand) ?(?:plus|minus|times|multiplied by|divided by|to the power of|% of|percent of) (?:[\d.]+|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty|hundred|thousand)\b/
    /\b(?:square|cube) root\b|\d (?:squared|cubed|factorial)\b|\b(?:derivative|integral|factorial|logarithm) of\b/
    /\b(?:solve|calculate|multiply|divide)\b.*(?:\d|equation|for x)/
  long_reasoning: |
    /\b(?:write|compose|draft|make up)\b.*\b(?:essay|poem|story|letter|article|speech|song|haiku|report|email|novel)\b/
    /\b(?:pros and cons|step by step|in (?:great )?(?:detail|depth)|(?:detailed|in depth) (?:analysis|explanation)|compare and contrast|meaning of life)\b/
    /^(?:please )?(?:prove|analy[sz]e|discuss|argue|compare|brainstorm|plan (?:a|my|our))\b|\bwhat would happen if\b/
  chit_chat: |
    /^(?:hi|hello|hey|good (?:morning|afternoon|evening|night)|thanks|thank you|bye|goodbye)(?: there| bridle| very much| a lot)?\??$/
    /\b(?:how are you|how do you (?:feel|do)|hows it going|(?:who|what) are you|how old are you|who (?:made|created|built) you)\b/
    /\b(?:your (?:name|favou?rite|opinion|day)|do you (?:like|love|think|dream|believe)|are you (?:a|an|real|alive|human|happy|there|ok|okay|bored))\b/
    /\b(?:a|another|any) (?:joke|riddle|fun fact)s?\b|\btell me a story\b|\bi love you\b|\bnice to meet you\b|^(?:youre|you are) (?:so )?\w+$|\bi(?:m| am) (?:bored|lonely|sad)\b/
    /^(?:whats up|what can you do|help)\??$|\b(?:lets|can we) (?:chat|talk)\b|\bsing (?:me |us )?(?:a|something)\b/
  out_of_scope: |
    /^(?:please |(?:can|could|would) you (?:please )?)?(?:order|buy|book|reserve|translate|email|text|pay|transfer|navigate|recommend|diagnose)\b/
    /^(?:please |(?:can|could|would) you (?:please )?)?(?:send (?:a|an) (?:text|message|email)|(?:call|phone) (?:my|a|an|mum|mom|dad)\b)/
    /\bshould i (?:invest|vote|marry|quit|sell)\b|\bwho will win\b|\blottery numbers\b|\bhoroscope\b/
  # A request with nothing to work on: "tell me more".
  vague: |
    /^(?:what|who|when|where|why|how|which)(?: (?:much|many|long|one|about|is|was|are|does|did|it|that|this|he|she|they|so|mean))*\??$/
    /^(?:(?:whats|whos|wheres) (?:it|that|this)|tell me (?:more|about (?:it|that))|(?:summari[sz]e|explain|search(?: for)?|look up)(?: it| that| this)?|look (?:it|that) up)\??$/
  # Asks for information. A polite request for an action does not.
  question: |
    /(?:^|, |^(?:and|so|ok|okay|hey|please|bridle) )(?!how about|what about|why not|why dont)(?:(?:in|on|at|to|for|from|by|until|after|with) )?(?:what|who|when|where|why|how|which|whose)(?:s|re)?\b/
    /^(?:is|are|was|does|did|has)\b(?! it possible to)|, (?:is|are|was|does|did|has) (?!\w+\??$)/
    /(?:^|, )(?:(?:do|can|could|should|must|may|will|were) (?:i|we|the|my|our|a|an|it|they|there|any|guests?)|have (?:i|we)|have .* been)\b(?! (?:have|get) (?:some|the|more|less)\b)/
    /^(?:do|can|will|should) (?!you\b|not\b)\w+ .*\?$/
    /\b(?:forg[eo]t(?:ten)?|remember|no idea|wondering|not sure) (?:what|who|when|where|how|which)\b/
    /\b(?:is showing|shows|says|is flashing|is displaying) (?:error |fault |code )*(?:[a-z]{1,2} ?\d{1,3}|[a-z]e)$/
    /\b(?:tell me|remind me (?:what|who|when|where|how|which)|do you know|(?:want|like|need) to know|i wonder|find out|look up|search (?:for|the|my|our|online|wikipedia))\b/
    /\b(?:what|who|when|where|which|how (?:much|many|long|often))\b.*\?$/
    /^(?:please )?(?:explain|define|describe)\b/
    /\b(?:look|check|find|search|read|show|list|give me|get me)\b.*\b(?:manuals?|handbook|notes|documents|config|configuration|repo|repository|commits?|(?:un)?staged|uncommitted|yaml)\b/
    /^any\b.*\b(?:(?:un)?staged|uncommitted)\b/
  # Has the form of a question, but may be a wish: "could we lose the lamp".
  wish: |
    /(?:^|, )(?:(?:can|could|may|should|shall) (?:i|we)|do (?:i|we) need|(?:can|could) the .* be)\b/
  # Gives away a sentence in another language.
  foreign: |
    /^[^a-z]*[^\P{L}a-z][^a-z]*$/
    /\b(?:bitte|schalte|wie (?:ist|wird|spat|viel)|wo ist|das (?:licht|wetter)|donde esta|que tiempo|ou (?:est|sont)|quel temps|por favor|enciende|apaga|que hora|cual es|allume|eteins|quelle? (?:est|heure)|sil (?:te|vous) plait|dove (?:e|sono)|onde (?:esta|fica)|accendi|spegni)\b/

replies:
  code: I don't write code, {|can_do}
  mathematics: I can't work that one out, {|can_do}
  long_reasoning: That takes more writing or reasoning than I do, {|can_do}
  chit_chat: I'm not one for small talk, {|can_do}
  out_of_scope: That's not something I do, {|can_do}
  tool_off: I'm not set up to look that up, {|can_do}
  can_do: but I can control your devices and answer questions about your home.
  underspecified: I can answer that if you ask again and say what it's about.
  unsupported_language: I didn't understand that, so please check which language this assistant is set to.
