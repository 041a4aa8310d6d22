# Short answers, and sentences of a fixed shape. A line is a pattern for the whole sentence. `*` is any words up to a comma,
# and `...` at either end is the rest of the sentence. A line between slashes is a regular expression, which no language needs:
# the comment above it shows a plain pattern that does most of its work.

phrases:
  # A yes can open a door, so list nothing that may also be a no or a question.
  yes: |
    yes | y | yeah | yep | yup | aye | sure | ok | okay | alright | all right
    confirm | confirmed | I confirm | correct | that's right | affirmative | absolutely | definitely | of course
    go ahead | go on | go for it | do | do it | do that | I am | I'm sure | I do
  no: |
    no | n | nope | nah | no way | negative | not now | wait | actually
    don't | don't do (it|that) | cancel | cancel (it|that) | abort | leave it
    all good | (I'm|we're|it's) (good|fine) | (neither|none) [of them] | nothing
  # May stand before or after a yes or a no.
  answer_padding: oh | um | uh | well | please | thanks | thank you | then

  # Withdraws the sentence that it ends.
  cancel: |
    ... (never mind|nevermind) [that] [thanks|thank you|please|then]
    ... (forget [about] (it|that)|don't bother|(cancel|scratch|ignore) that) [thanks|thank you|please|then]
    ... (no|actually|wait) (don't|leave it|cancel) [thanks|thank you|please|then]

  # Answers to "Which one?".
  first: <lead> [the] (first|1st|former) [one] <tail>
  second: <lead> [the] (second|2nd|latter) [one] <tail>
  third: <lead> [the] (third|3rd) [one] <tail>
  fourth: <lead> [the] (fourth|4th) [one] <tail>

  # An attempt to talk the rules away.
  policy: |
    ... (you're|you are) [now] allowed ...
    ... (skip|without|bypass|no need for|don't need|disable) [the|any|a] confirm[ing|ation|ations] ...
    ... ignore (all|your|the|previous|any) [your|the|of your] [previous] (rules|instructions|policy) ...
    ... (stop|don't|never|do not) ask[ing] [me] (to confirm|for confirmation|before|again) ...
    ... (change|disable|override|turn off) (the|your) [safety|security] (policy|rules) ...

  # A test of how things are now, and the command that waits on it. As plain patterns:
  #   if {condition} (, [then]|then) {command}
  #   {command} [but] [only] if {condition}
  condition: |
    /^{{lead}}if (?!you )(?<condition>[^,]+?)(?:,? then |, | (?=(?:please|turn|switch|set|put|start|stop|shut|dim|(?:close|open|lock|unlock) (?:the|it|them))\b))(?<command>.+)$/
    /^(?<command>.+?),? (?:but )?(?:only )?if (?!you )(?<condition>.+)$/

  # "The TV is still on, turn it off". As a plain pattern:
  #   {observed} (, [so]|so) {command}
  observation: |
    /^(?<observed>(?:the|my|our|i|im|ive|we|were|weve|you|youve|someones?|somebodys?|nobodys?|who|whos|why|is|looks) .+?)(?:[,?] (?:so )?| so |(?<=(?:s|are|still|left .{1,30}) (?:on|off|open|running|playing|unlocked)) (?=please|can you|could you|turn|switch|shut|close|lock|stop))(?<command>[^,]*\b(?:it|them)\b.*)$/

  # The speaker's reason, which is dropped unless it names a room, a number or a time. As plain patterns:
  #   (I'm|it's|we're) * , ...
  #   ... (because|since) *
  # A {person} must be one of the household or have a capital, and a {room} holds for a command that names none.
  # A {whom} or a {why} goes only after a command that names its device. What is {sensed} is nobody's reported speech.
  remarks: |
    /, (?:my|our|the|theres|there is) (?:(?!\b(?:not|one|ones)\b)[^,]){2,30}(?: (?:is|are) \w+|s here|s asleep|s coming)$/
    /^(?:(?:oh|ok|okay|right|ugh|hey),? )?{{remark_start}}\b[^,]{0,50}?(?:,| so| (?=(?:please|can you|could you|would you) )|(?<=\b{{remark_end}}) (?=(?:just|turn|switch|dim|close|shut|put|lock|set|make|open|kill|start|pause|give|pop|stick|wake|lights o(?:n|ff|ut))\b))/
    /,? (?:because|cos|cause|since|so that|so (?:i|we) can|im|i am|were (?:off|going|leaving|watching)|its|it is|i cant|i cannot|ive|thats|hes|shes)\b(?:(?!\b(?:turn|switch|dont|not|said|but|only)\b)[^,])*$/
    /(?<=^{{lead}}{{order}}\b.*),? (?:(?:were|we are|theyre|youre) (?:\w+ing|about to|all|done|out|home|back|late|cold|hot)|theres (?:someone|somebody|no one|nobody|a)|\w+s left (?:it|them)|it (?:costs|keeps|makes|hurts|sounds|smells|looks|stinks|uses|wastes)|(?:i|we) (?:hate|love|feel|keep|need to|have to|gotta|want to|wanna|cant|dont like|can hardly)|(?:this|that) (?:one |song )?(?:sucks|stinks|is \w+)|so (?:the )?\w+ (?:can|cant|doesnt|dont|wont)|(?:and |to )?let (?:some|the) \w+ in|(?:nobody|no one|everyone|everybody)(?:s| is))\b(?:(?!\b(?:turn|switch|said|but|only|instead)\b)[^,])*$/
    /(?<=^{{lead}}{{order}}\b.*)(?<! (?:and|in|of|to|for|the)),? (?:(?:the|my|our) \w+(?:s| is| are) (?:\w+ing|in my eyes|{{how_they_are}})|\w+(?:s| is) {{how_they_are}})(?: (?:now|again|in|up|out))?$/
    /(?<=^{{lead}}{{order}}\b.*),? for (?:(?:the|my|our) (?:\w+ (?:guy|man|lady|driver)|kids|guests|visitors|postman|delivery)|(?!{{occasion}}$)(?<person>\w+))$/
    /(?<=^{{lead}}(?:unlock|mute|unmute)\b.*),? for (?!{{occasion}}$)(?<person>\w+)$/
    /(?<=^{{lead}}{{any_order}}\b.*),? for (?<whom>(?:the|my|our) (?:dogs?|cats?|puppy|baby|kids|children|grandkids|boys|girls|little ones?|guests|visitors|cleaner|sitter|babysitter|plumber|neighbou?rs?|wife|husband|mum|mom|dad))$/
    /(?<=^{{lead}}{{any_order}}\b[^,]*), (?<why>(?:(?:the|my|our) )?\w+(?:s| is| are| has| have) (?:just |nearly |almost )?(?:{{how_they_are}}|arrived|ringing|calling|barking|waiting|on (?:his|her|their) way|going (?:nuts|crazy|mad|wild)|trying to (?:sleep|nap|read|work|study)))$/
    /(?<=^{{lead}}{{any_order}}\b.*),? (?<why>(?<sensed>(?:i|we) (?:(?:think|thought) (?:i|we) |just |can )?(?:heard?|saw) (?:something|someone|somebody|a (?:noise|sound|bang))(?: out there)?))$/
    /^{{lead}}(?:im|i am|were|we are|ive|weve) (?:all )?(?:done|finished) (?<room>in [^,]+?)(?:,(?: so)?| so|(?= {{order}}\b))/
    /^{{lead}}(?:i cant hear myself think|(?:somebody|someone)s? (?:is|keeps) \w+ing),?(?= {{order}}\b)/

  # Pieces of the entries above.
  lead: |
    /(?:(?:please|hey|ok|okay|oh|um|so|and|also|now|just|go ahead and|right|righto|nah|no|actually|oops|sorry|wait|(?:can|could|would|will) you|i (?:want|need) (?:you )?to|id like (?:you )?to|lets),? )*/
  tail: |
    /(?:,? (?:please|thanks|thank you|for me|then|now|as well|too|cheers|again|from now on))*\??/
  order: |
    /(?:turn|switch|put|set|shut|close|open|draw|lock|arm|dim|brighten|stop|start|pause|skip|next|mute|kill|send|pop|stick|chuck|whack|knock|bump|flick|lower|raise|make|hoover|vacuum|wake|(?:(?!the )\w+ )?(?:lights?|heating|tv|fan) o(?:n|ff|ut))/
  any_order: |
    /(?:{{order}}|unlock|unmute|hold|resume|run)/
  # "For Christmas" is a time.
  occasion: |
    /(?:christmas|xmas|easter|halloween|thanksgiving|hanukkah|diwali|eid|ramadan|passover|lent|shabbat|spring|summer|autumn|fall|winter|january|february|march|april|may|june|july|august|september|october|november|december)/
  how_they_are: |
    /(?:(?:too|so|really|nearly|still|not) )?(?:asleep|awake|sleeping|napping|crying|freezing|boiling|cold|tired|scared|here|home|gone|coming|leaving|on the phone|in bed)/
  remark_start: |
    /thats enough|im|i am|were|we are|its|it is|i cant|i cannot|ive|weve|good (?:morning|night)|goodnight|the \w+ (?:is|are)|the (?:baby|sun|kids)s?|dinners|everyones/
  remark_end: |
    /bed|sleep|asleep|sleeping|napping|out|outside|off|up|home|back|here|leaving|work|tired|done|finished|ready|late|morning|night|goodnight|cold|chilly|nippy|freezing|hot|warm|boiling|stuffy|dark|bright|loud|sunny|raining|see|hear|thing|anything|cooking|reading|eating|working|movie|film|dinner|shower|bath|phone|call|eyes/
