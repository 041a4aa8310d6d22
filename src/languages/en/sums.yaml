# Sums, conversions, a coin and dice.

parts:
  sum_sign.plus: plus [a] | add | added to | with a
  sum_sign.minus: minus | take away | subtract | less | negative
  sum_sign.times: times [by] | x | multiplied (by | with) | multiply by | by | lots of
  sum_sign.divided_by: divided (by | into | between) | divide by | over | (split | shared) [by | between | among | into] | divided [among]
  sum_sign.of: of | (tip | gratuity | tax | vat) (on | of | for) [a]
  sum_sign.off: off [of]
  sum_sign.on_top: on top of
  sum_sign.power: "[raised] to the [power [of]]"
  # These are passed over: "84 quid split three ways".
  sum_sign.spare: dollar[s] | buck[s] | quid | euro[s] | pounds | people | ways | of us | bill | tip | tax | vat | (st | nd | rd | th) power
  sum_sign.percent: percent | per cent | %
  sum_sign.root: "[square] root [of]"
  sum_sign.cube_root: (cube | cubed | cubic) root [of]
  sum_sign.squared: squared
  sum_sign.cubed: cubed
  sum_sign.double: double | twice | doubled
  sum_sign.triple: triple | tripled
  # Each is named for its value, and multiplies a number before it: "three quarters".
  sum_number.1/2: half [a | an] | a half | halves
  sum_number.1/3: (a | an) third | third[s]
  sum_number.1/4: (a | an) quarter | quarter[s] | fourth[s]
  sum_number.1/5: (a | an) fifth | fifth[s]
  sum_number.1/8: (a | an) eighth | eighth[s]
  sum_number.1/10: (a | an) tenth | tenth[s]
  sum_number.2: second power
  sum_number.3: third power
  sum_number.4: fourth power
  sum_number.5: fifth power
  sum_number.6: sixth power
  sum_number.7: seventh power
  sum_number.8: eighth power
  sum_number.9: ninth power
  sum_number.10: tenth power
  sum_number.12: a dozen | dozen
  sum_number.1000000: a million | million
  sum_number.1000000000: a billion | billion
  sum_tell: tell me | (do you | I need to | I want to | I'd like to) know | I wonder | (figure | find | work) out | help me with
  sum_ask: |
    [<sum_tell>] (what's | what is | what are | what does | what do | what would | what will | what | how much is | how much does | how many is | how much)
    <sum_tell> | calculate | compute | solve | give me | what do you get (for | with | from)
  sum_answer: (answer | result | total | value | solution) (to | of | for)
  sum_is: is | are | equal[s] [to] [what] | make[s] | be | come[s] to | is (what | how much) | is equal to [what]
  # {right} is in the next smaller unit: "six foot two".
  sum_amount: "[{sum}] [of] [a | an] {from} [and a half {half=true} | {right} [inch[es] | ounce[s] | pound[s]]]"
  chance_why: (so | to | for | and) {reason}

sentences:
  sums.work_out: |
    <sum_ask> [the] [<sum_answer> | sum of] [the | a] {sum} [[of a] {from} | dollars | euros] [<sum_is>]
    <sum_ask> the area of [a] {sum} [room | rectangle | square | space | floor]
  sums.combine: |
    [<sum_ask>] [the] (sum | total) of {left} and {right} {sign=plus}
    [<sum_ask>] [the] product of {left} and {right} {sign=times}
    [<sum_ask>] [the] difference between {left} and {right} {sign=minus}
    [<sum_ask> | what do you get (if | when) you] add [up] {left} (and | to | plus | with) {right} [together] {sign=plus}
    [<sum_ask> | what do you get (if | when) you] multiply {left} (and | by | with | times) {right} {sign=times}
    [<sum_ask> | what do you get (if | when) you] (divide | split) [a] {left} (by | into | between | among) {right} {sign=divided_by}
    split [a] {left} {right} ways {sign=divided_by}
    [<sum_ask> | what do you get (if | when) you] (subtract | take [away]) {right} from {left} {sign=minus}
    how many times does {right} go into {left} {sign=divided_by}
  sums.convert: |
    [<sum_tell>] how (many | much) {to} [are | is | go | do I need | would be | will be | does it take] [there] (in | to | into | per | for | make [up] | to make | equal[s] | is | are) <sum_amount>
    [<sum_ask> | (convert | change | turn) [from] | how (do | can | would) (I | you) convert | how (far | long | heavy | hot | warm | cold | fast) is] <sum_amount> [be] (in | to | into | as | converted to) {to}
    <sum_amount> (is | are | equals | makes | is equal to | would be) how (many | much) {to}
    [<sum_ask>] [the] conversion (of | from | between | for) <sum_amount> (to | and | into) {to}
  chance.coin: |
    [do | give me | begin | start | make | how about | I (need | want)] [a | the] coin (flip | toss) [<chance_why>]
    [I {reason} you to] (flip | toss | throw | spin | flick) [a | the | that | this | one | another] [fair [sided] | random] (coin | quarter | penny) [in the air | again] [<chance_why>]
    [pick | choose | call] heads or tails
  chance.dice: |
    (roll | throw | toss | cast) [a | an | the | some | {count}] [{high} sided] (die | dice) [again] [<chance_why>]
    (roll | throw) [a | {count}] d {high}
    [do | give me] [a] (dice | die) roll
  chance.number: |
    (pick | choose | give me | think of | say | generate | tell me) a [random] number [(between | from) {low} (and | to) {high}]
    [a] random number [(between | from) {low} (and | to) {high}]

last_resort:
  sums.work_out: |
    [[the] <sum_answer>] [the] {sum} [<sum_is>]

replies:
  arithmetic:
    by: about
    true: That's about {|sum_result}.
    other: That's {|sum_result}.
  # Any other unit is said back in the speaker's own word.
  sum_result:
    by: unit.name
    celsius: "{value} degrees Celsius"
    fahrenheit: "{value} degrees Fahrenheit"
    other: "{value}[ {unit.said}]"
  sum_has_no_answer: That sum has no answer that I can give.
  units_differ: I can't convert {from} to {to}, because they measure different things.
  coin: { by: heads, true: It's heads., other: It's tails. }
  dice:
    by: throws
    one: It's {total}.
    other: "{throws|list}, which makes {total}."
  random_number: "{value}."
  chance_limit: I can throw up to {dice} dice, and pick whole numbers up to {highest}.

examples:
  - { say: what's 17 times 23, skill: sums.work_out, reply: That's 391. }
  - { say: what is 3 + 4 * 2, skill: sums.work_out, reply: That's 11. }
  - { say: what's 80 plus 15 percent, skill: sums.work_out, reply: That's 92. }
  - { say: square root of two, skill: sums.work_out, reply: That's about 1.41. }
  - { say: subtract 9 from 30, skill: sums.combine, reply: That's 21. }
  - { say: what is 5 divided by 0, skill: sums.work_out, reply: That sum has no answer that I can give. }
  - { say: how many ounces in a cup, skill: sums.convert, reply: That's 8 ounces. }
  - { say: what's 200 degrees in Fahrenheit, skill: sums.convert, reply: That's 392 degrees Fahrenheit. }
  - { say: toss a coin, skill: chance.coin }
  - { say: roll two dice, skill: chance.dice }
  - { say: pick a number between 4 and 4, skill: chance.number, reply: "4." }
  - { say: what's a 15 percent tip on 60 dollars, reply: That's 9. }
  - { say: what's 60 with a 15 percent tip, reply: That's 69. }
  - { say: what's 90 quid split four ways, reply: That's 22.5. }
  - { say: what's two to the fifth power, reply: That's 32. }
  - { say: what's five foot ten in centimetres, reply: That's 177.8 centimetres. }
  - { say: how many ounces in a pound and a half, reply: That's 24 ounces. }
