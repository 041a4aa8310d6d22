# Answers from documents, the repository and the web. They also need research-vocabulary.ts, so leave this file out of a
# new language. Lines are written as in phrases.yaml.

research:
  next_step: |
    /\?\s+(?:그리고 )?|[,.]\s+(?:그리고 )?|\s그리고 |(?<=(?:이|[했었았됐였있]|누구|언제|어디|얼마|뭐)고)\s/
  pronoun: |
    /(?:^| )(?:그|그녀|그것|그거|그곳|거기|그분)[은는이가의을를]? |(?:^| )그[건게] /
  summary: |
    /요약\S*|간추려\S*|줄거리\S*|(?:무슨|어떤|주요|핵심) 내용\S*/
  personal: |
    /(?:^| )(?:우리|저희|내|제|집)(?: |집|에)|비밀번호|비번/
  everyday: |
    /엄마|아빠|할머니|할아버지|남편|아내|아기|애들|아이들/
    /타이머|알람|알림|일정|약속|예약|택배|우편|쓰레기|빨래|초인종|라고 알려/
    /지금|아직|벌써|남았|남은|오늘|내일|어제|어젯밤|방금|아까|이번 ?[주달]/
    /누가 (?:왔|있)|누구 (?:왔|있)|몇 ?시(?!간)|(?:^| )(?:내가|제가|나)(?: |$)/
  worldly: |
    /발명|발견|창립|설립|태어|수도[는가]|인구|어느 (?:나라|도시)|세계에서|지구에서|[금화목토]성|태양의|빛의 속도|끓는점|녹는점/
  documents: |
    /(?:사용 ?)?설명서\S*|매뉴얼\S*|문서\S*|메모(?!리)\S*|pdf\S*/
  web: |
    /(?:인터넷|웹|온라인)(?:에서|으로)|웹 ?검색\S*|위키\S*/
  wikipedia: |
    /wiki|위키/
  git: |
    /(?:git|깃(?![발털])|저장소|리포지토리|레포|커밋|스테이[징지]|홈 ?어시스턴트|설정에서|설정의|구성에서)\S*/
  unstaged: |
    /스테이[징지]\S* ?(?:안 ?\S*|(?:[되하]지 )?않\S*)|언스테이\S*|unstaged\S*|작업 ?(?:트리|디렉터리)\S*/
  staged: |
    /스테이[징지]\S*|staged\S*/
  uncommitted: |
    /커밋\S* ?(?:안 ?\S*|(?:[되하]지 )?않\S*)/
  history: |
    /커밋|(?:누가|언제|마지막|최근).*(?:수정|변경|바꿨|바꾼|바뀌|고쳤|고친|편집|추가)/
  oldest: |
    /(?:첫 ?번째|첫|최초|처음)\S*/
  files: |
    /(?:어떤|무슨|어느) 파일|파일[은이들]+ (?:뭐|무엇)/
  branch: |
    /브랜치\S*/
  commit_count: |
    /커밋\S* (?:\S+ )?몇 ?[개번건]\S*/
  git_filler: |
    /(?:^| )(?:수정|변경|바꿨|바꾼|바뀌|바뀐|고쳤|고친|편집|추가|작성|메시지|내용|날짜|최근|최신|마지막|가장|사항|차이|사람|현재|(?<!설정 )파일)\S*/

replies:
  source_name: { documents: 집 문서, git: 저장소, searxng: 웹, wikipedia: 위키백과, pages: 그 페이지 }
  source_quote: "{source}에 따르면, {text}"
  source_summary: "{source} 요약이에요. {text}"
  source_setting: "{file}에서 {name} 값은 {value}입니다."
  source_commit: "{which|source_which_commit} 커밋은 {day.year}년 {day.month}월 {day.date}일에 {author} 님이 한 “{subject}”입니다.[ 바뀐 파일은 {files|list:5}입니다.]"
  source_which_commit:
    first: "[{to}의 ]첫"
    last: "[{to}의 ]마지막"
    found: ["{to}의 마지막", 그]
  source_changes:
    by: files
    0: "{scope|source_scope} 변경은 없어요."
    other: "{files|list:5}에 {scope|source_scope} 변경이 있어요.[ {settings|source_change|list:3}입니다.]"
  source_scope: { staged: 스테이징된, unstaged: 스테이징되지 않은, uncommitted: 커밋되지 않은 }
  source_change: ["{name} [{from}에서 ]{to|particle:으로/로} 변경", "{name} 삭제"]
  source_branch: ["저장소는 지금 {name} 브랜치에 있어요.", 저장소는 지금 어느 브랜치에도 있지 않아요.]
  source_commit_count: 저장소에 커밋이 {count}개 있어요.
  no_support: "{sources|source_name|list}에서 찾아봤지만 답을 찾지 못했어요."
  source_failed: 지금은 {source|source_name|particle:을/를} 읽을 수 없어요.
  partly_answered: 나머지는 답하지 못했어요.
  secret: 비밀 정보라서 읽어 드릴 수 없어요.
  address_refused: 공개된 웹 페이지만 읽을 수 있어요.
