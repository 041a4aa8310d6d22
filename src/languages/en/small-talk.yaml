# Thanks, greetings, "say that again" and "what can you do".

sentences:
  small_talk.repeat: |
    [sorry] (say | repeat) (that | it) (again | one more time | once more)
    [sorry] (say again | come again | pardon [me] | I beg your pardon | what was that | what did you say)
    [sorry] repeat (that | what you said | yourself | your answer)
    [sorry] I (didn't | did not) (catch | hear | get) (that | you | it)
  small_talk.help: |
    what [all | else | things | kind of things] (can | do) you do
    what (can | should) I (say | ask [you] [to do]) | what are you (able to do | capable of | good for)
    (how | what) can you help [with] | how do I use you | tell me what you can do | help
  small_talk.who_are_you: |
    (who | what) are you | (what's | what is | tell me) your name | who am I (talking | speaking) (to | with) | introduce yourself
  small_talk.how_are_you: |
    how are you [doing | feeling] [today] | how's it going | how are things | how do you do | are you (there | listening | awake)

# A scene or script called "Good Night" comes before these.
last_resort:
  small_talk.thanks: |
    [that's] [all] (thanks | thank you | cheers | ta | many thanks) [a lot | so much | very much | a bunch | a million | a ton | ever so much | kindly | again] [for (that | [your | the] help | helping)]
    (good | great | nice) (job | work | one) | well done | [I] appreciate (it | that) | much appreciated | (you're | you are) (a star | the best | a legend)
  small_talk.hello: |
    hello | hi | hiya | hey | howdy | [good] morning | good (afternoon | evening | day)
  small_talk.good_night: |
    (good night | night night | nighty night | night | sleep well) [everyone | everybody | all | house]
  small_talk.goodbye: |
    [good] bye [bye] | see you [later | soon | tomorrow] | that's all

replies:
  greeting: Hello. What can I do for you?
  farewell: Goodbye.
  good_night: Good night.
  welcome: You're welcome.
  doing_well: I'm fine, thanks, and ready to help.
  introduction: I'm Bridle, your home's voice assistant.
  nothing_to_repeat: I haven't said anything yet.
  help: >-
    I can control your devices, answer questions about your home, and keep timers, alarms and reminders.
    Try[ "turn on {light|the}",][ "how warm is {thermostat|the}",][ "is {lock|the} locked",][ "play jazz on {player|the}",][ "add milk to {list|the}",]
    "set a timer for ten minutes" or "what's 12 times 14".

examples:
  - { say: thank you very much, skill: small_talk.thanks, reply: You're welcome. }
  - { say: hello there, skill: small_talk.hello }
  - { say: [what's 2 plus 2, say that again], reply: That's 4. }
  - { say: what can you do, skill: small_talk.help }
  - { say: thanks a million, skill: small_talk.thanks }
  - { say: what all can you do, skill: small_talk.help }
