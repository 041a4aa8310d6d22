# New names and settings that the household teaches, and taking back the last command.

parts:
  teach_lead: from now on | remember [that] | in future
  teach_means: |
    {phrase} means
    (when I say | by) {phrase} (I mean | it means | that means)
  undo_as_it_was: "[to] (how | the way | as | like | what | where) (it was | they were) [before]"
  undo: |
    [no | actually | oops | sorry | wait | and] <undo_request> [again | then]
    (no | oops | wait | sorry) go back
  undo_request: |
    (undo | revert | reverse | restore) [{target} | what you did]
    (undo | revert | reverse | restore) [the | my] (last | previous) (one | thing | command | change | action | setting[s])
    (put | set | change | switch) (it | that | them) back
    (put | change) the {target} back
    (put | set | change | turn | switch | go | make) [{target}] [back] <undo_as_it_was>
    back <undo_as_it_was>

sentences:
  teaching.alias: |
    [<teach_lead>] (rename | refer to | nickname | name | call) {target} (to | as) {phrase} [from now on]
    [<teach_lead>] [I | I'll | I will | we'll] (call | name | nickname | rename) {target} {phrase} [from now on]
    [<teach_lead>] {target} is [also] (called | named | known as) {phrase} [from now on]
    give {target} the [nick]name {phrase}
    [<teach_lead>] <teach_means> {target}
    remember [that] [my] {phrase} is {target}
  teaching.preference: |
    [<teach_lead>] <teach_means> {setting}
    remember [that] [my] {phrase} is {setting}
  teaching.forget: |
    (forget | stop using) [about] [the (name | nickname | alias | preference)] {phrase}

examples:
  - { say: call the desk lamp Luna, skill: teaching.alias }
  - { say: study light means 70 percent, skill: teaching.preference }
  - { say: [call the desk lamp Luna, "yes", forget Luna], skill: teaching.forget }
