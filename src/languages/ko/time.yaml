# How a time is said. en/time.yaml explains the parts and their slots.

parts:
  time.phrase: |
    <time.clock> [쯤|경] [에|[이|가] 되면]
    (<time.day>|<time.part_of_day>) [에]
    <time.sun>
    <time.repeat> [에|에는|에만]
    (<time.clock>|<time.part_of_day>) 마다 {repeats=true}
    {delay} [쯤|정도|만] (뒤|후|이후|있다[가]|이따[가]|지나서|지나면|지나고) [에]
    {duration} [쯤|정도] ((동안|간) [만]|만)
    {duration} {bare=true}
    {fade} (에 걸쳐[서]|동안 (서서히|천천히|점점))
    {ago} 전 [에]
    (지난|최근) {duration} [동안] {back=true}
    {until} 까지 [만]
    {from} (부터|에서) {until} 까지 [만]
    (잠깐|잠시|한) 동안 [만] {vague=true}

  time.alone: |
    (<time.clock>|{duration}) (로|으로|짜리)
    {hour} {bare=true}

  time.moment: |
    <time.clock> | <time.day> | <time.part_of_day> | <time.sun_event>

  time.clock: |
    {digital}
    {hour} 시 [정각|반 {minute=30}|{minute} 분|{minutes_to} 분 전]
    정오 {hour=12} {daypart=noon} | 자정 {hour=24}

  time.part_of_day: |
    (아침|오전|새벽) {daypart=am} | (낮|점심) {daypart=noon} | (오후|저녁) {daypart=pm} | 밤 {daypart=night}

  time.sun: |
    <time.sun_event> [에|마다 {repeats=true}]
    (해[가] (지면|지고 나면|떨어지면)|어두워지면) {sun=sunset} | (해[가] (뜨면|뜨고 나면)|날[이] 밝으면) {sun=sunrise}
    ((일몰|해[가] (지기|지고)) {sun=sunset}|(일출|해[가] (뜨기|뜨고)) {sun=sunrise}) ({before} 전|{after} (후|뒤)) [에]
  time.sun_event: |
    (일몰 [때|시간|시]|해[가] 질 (때|무렵|녘)) {sun=sunset}
    (일출 [때|시간|시]|해[가] 뜰 (때|무렵)) {sun=sunrise}

  time.day: |
    오늘 {day=0} | (내일|낼) {day=1} | [내일|낼] 모레 {day=2} | 글피 {day=3}
    (어제 {day=-1}|(어젯밤|지난밤|간밤) {day=-1} {daypart=night}|(그제|그저께) {day=-2}) {back=true}
    [이번|오는|다음 {coming=true}|지난 {back=true}] <time.weekday> [날]
    <time.which> 주 [말 {weekend=true}]
    (이번 {months=0}|다음 {months=1}|지난 {months=-1} {back=true}) 달 [<time.date>]
    <time.month> <time.date>
  time.which: 이번 {week=0} | (다음|담) {week=1} | 다다음 {week=2} | (지난|저번) {week=-1} {back=true}
  time.weekday: <time.short_day> 요일
  time.short_day: 일 {weekday=0} | 월 {weekday=1} | 화 {weekday=2} | 수 {weekday=3} | 목 {weekday=4} | 금 {weekday=5} | 토 {weekday=6}
  time.month: |
    {month} 월 | 일월 {month=1} | 이월 {month=2} | 삼월 {month=3} | 사월 {month=4} | 오월 {month=5} | 유월 {month=6}
    칠월 {month=7} | 팔월 {month=8} | 구월 {month=9} | 시월 {month=10}
  time.date: |
    {date} 일
    (일 {date=1}|이 {date=2}|삼 {date=3}|사 {date=4}|오 {date=5}|육 {date=6}|칠 {date=7}|팔 {date=8}|구 {date=9}) 일
    (십 {date=10}|이십 {date=20}|삼십 {date=30}) 일

  time.repeat: |
    (매일|날마다|맨날) {repeats=true}
    매주 {days} [마다] | {days} 마다 | {several_days}
    {except} (빼고|제외하고) 매일 {repeats=true}
  time.listed_day: |
    <time.weekday> [부터] | (평일|주중) {days=12345} | 주말 {days=67}
    월수금 {days=135} | 화목 {days=24} | 화목토 {days=246} | 토일 {days=67}
    월요일 (부터|에서) (금요일 {days=12345}|토요일 {days=123456}|목요일 {days=1234}) 까지
  time.through: 에서
  time.and: 하고 | 이랑 | 랑 | 과 | 와 | ,

  time.length: |
    {count} <time.unit> [반 {count=0.5}]
    반 시간 {count=30} {unit=60000}
    (하루 {count=1}|이틀 {count=2}|사흘 {count=3}|나흘 {count=4}|일주일 {count=7}) {unit=86400000}
  time.unit: 초 {unit=1000} | 분 {unit=60000} | 시간 {unit=3600000} | 일 {unit=86400000} | 주[일] {unit=604800000}
