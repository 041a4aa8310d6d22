import { wordsIn } from "../../core/research/patterns.ts";
import type { Vocabulary } from "../../core/research/words.ts";
import { kinds } from "./research-kinds.ts";

const EMPTY =
  /^(?:뭐|뭔|뭘|무엇|무슨|누구|누가|언제|어디|어느|어떤|어떻|어때|얼마|알려|말해|찾아|검색|궁금|설명해|대해|대한|관해|따르면|우리|저희|혹시|그녀|그것|그거|그게|그건|그곳|거기|그분|그리고|지금|있|없|해야|하나요|하면|하는|할까|했|합니|돼|되[나는어니지죠]|됩니|됐|주세|시[켜키]|그래|그러|그런|이래|어떡|건가|거야|거예|건지|뜨|떠|떴|나오|나와|자꾸|계속|갑자기|도대체|대략|정확히)|^(?:[그이저내제나좀수것거게건때왜몇줘해할한된될안뭐]|그[는가의]|해요|하지|하니|[은는이가을를의에로와과도]|에서|에는|으로)$/;

const LOOSE = new Set(
  wordsIn(`사용 설정 필요 권장 추천 적정 적당 정상 보통 평소 총 모두 전부 집 이름 명칭 위치 보관 파일 간단히 짧게 확인 내용 페이지 글 기사 링크 사이트 값 뜻 의미
  표시 종류 정도 기간 시간 날 다음 지난번 마지막 최근 현재 가능 유지 사람 번 한번 동안 경우 후 전 연락 담당 하루 문제 이유 원인 상태 곳 데 뜻이 주로 대체 완전히 제일 처음 yaml yml`),
);

/** A verb that the table does not know changes its stem too freely to be required. */
const VERB =
  /(?:[아어여워와봐줘춰려겨쳐라써가와사내둬]야|[았었였랐렸웠왔갔났썼샀졌쳤봤냈뒀]\S*|[으르리기이우오가뜨나]면|려면|[아어워려]요?|나요|[을릴]까요?|[습입]니까|[는은던]데요?|더라)$/;

const SYNONYMS = [
  "청소, 세척, 씻 > 헹, 닦",
  "교체, 교환, 갈아, 바꿔, 바꾸, 바꿨, 갈았",
  "구입, 구매, 샀",
  "가격, 비용, 요금 > 원",
  "보증, 무상, 워런티, 품질보증",
  "점검, 정비, 검사",
  "수리, 고치, 고쳐, 고쳤",
  "만료, 만기, 끝나, 종료 > 까지, 갱신",
  "시작, 개시 > 부터",
  "완공, 준공, 건설, 건립, 지어, 지었, 지은, 세워, 세웠 > 창건, 완성",
  "설립, 창립, 창업, 설립자",
  "저자, 작가, 썼, 쓴, 지은이 > 집필",
  "만들, 만든, 창제, 개발, 발명, 제작",
  "출시, 발표, 출간, 개봉, 발매",
  "태어, 출생, 생일, 생년월일",
  "사망, 죽었, 죽은, 별세, 서거",
  "영업, 운영, 열어, 여나, 개장, 개관",
  "수거, 배출, 버려, 버리, 버립, 내놓, 내놔",
  "초기화, 리셋",
  "재시작, 재부팅",
  "오류, 에러, 고장, 오류 코드, 에러 코드 > 코드, 표시",
  "비밀번호, 비번, 암호, 패스워드 > password",
  "와이파이, wifi, wi fi, 무선",
  "손님, 게스트, 방문객, 손님용",
  "사료, 밥, 먹이, 급여",
  "강아지, 개, 반려견",
  "고양이, 반려묘",
  "자동차, 차, 차량",
  "필터, 거름망",
  "차단기, 두꺼비집, 분전반",
  "모드, 코스, 프로그램",
  "깜빡, 깜박, 점멸",
  "아이, 어린이",
  "최대, 최고 > 까지, 이하",
  "최소, 최저 > 이상",
  "용량 > 리터, kg, l",
  "면적, 넓이, 크기 > 제곱",
  "높이, 높아, 높은, 해발, 고도",
  "깊이, 깊어, 깊은, 수심",
  "길이, 길어, 총연장 > 연장",
  "무게, 무거, 중량, 몸무게, 체중 > kg",
  "속도, 빨라, 빠른, 시속",
  "나이, 연령",
  "소음 > db, 데시벨",
  "온도 > c, temperature",
  "압력, 수압, 공기압 > bar, psi",
  "전력, 소비전력 > w",
  "인구, 주민",
  "주소 > 위치, host, ip, broker",
  "납부, 내야, 결제, 이체",
  "여분, 예비, 스페어, 여벌",
  "열쇠, 키",
  "불, 불빛, 표시등, 램프",
  "빨간, 빨간색, 빨강, 적색",
  "파란, 파란색, 파랑, 청색",
  "초록, 초록색, 녹색",
  "노란, 노란색, 노랑, 황색",
  "여름, 여름철",
  "겨울, 겨울철",
  "영수증, 구매 내역",
  "선생님, 담임, 교사",
  "예방 접종, 접종, 백신",
  "복용, 약 > 알",
  "발견, 발견자",
  "설계, 건축가, 설계자",
  "유명, 알려진",
  // A configuration's keys are English whatever its owner speaks.
  "시간대, 타임존 > time zone",
  "포트, 포트 번호 > port",
  "위도 > latitude",
  "경도 > longitude",
  "고도, 해발 > elevation",
  "통화, 화폐 > currency",
  "단위, 단위계 > unit system",
  "로그, 로거 > logger, log",
  "레벨, 수준 > level, default",
  "레코더, 기록 > recorder",
  "보관, 보존 > keep",
  "데이터베이스 > db",
  "자동화 > automation",
  "스크립트 > script",
  "밝기 > brightness",
  "간격 > interval",
  "토큰 > token",
  "설정 파일 > configuration",
  "이름 > name",
];

const KNOWN = [...LOOSE, ...SYNONYMS.flatMap((line) => line.replace(/ >.*/, "").split(", "))];
/** What turns a noun into a verb or a predicate, with whatever ending follows. */
const PREDICATE =
  /(?<=..)(?:[하해했합한할되돼됐됩된될]|시[켜키]|받[아았으])\S*$|(?<=.)(?:이야|이에요|예요|인가요?|입니까|이었\S*|였\S*|이고|인지|이지|이니)$/;
const PARTICLE =
  /(?<=.)(?:에서|에게|으로|까지|부터|마다|이랑|[에])[은는도의]?$|(?<=.)[은는을를이가의]$|(?<=..)[로와과도만랑]$/;

function stemOf(word: string): string {
  if (KNOWN.includes(word) || EMPTY.test(word)) return word;
  const stem = PREDICATE.test(word) ? word.replace(PREDICATE, "") : word.replace(PARTICLE, "");
  if (KNOWN.includes(stem)) return stem;
  const verb =
    VERB.test(word) || /[는고지]$/.test(word)
      ? KNOWN.find((known) => word.startsWith(known) && isVerbStem(known, word))
      : undefined;
  return verb ?? (VERB.test(stem) ? stem : stem.replace(/(?<=..)야$/, ""));
}

/** Only an ending may follow, or 보증금 would be read as 보증. */
function isVerbStem(known: string, word: string): boolean {
  return /^(?:[아어야요나났난니는고지면려습졌진을까죠이여데거리]|으면)+$/.test(word.slice(known.length));
}

export const vocabulary: Vocabulary = {
  kinds,
  split: (sentence) => (sentence.match(/[a-z\d]+(?:[.:]\d+)*|\p{L}+/gu) ?? []).map(stemOf),
  isEmpty: (word) => EMPTY.test(word),
  isLoose: (word) => LOOSE.has(word) || (VERB.test(word) && !KNOWN.includes(word)),
  synonyms: SYNONYMS,
  name: /(?<![가-힣])[가-힣]{2,5}(?=이다|입니다|이에요|예요| ?[님씨]|[이가] )/,
  refersBack: /^(?:그|이것|이곳|이는|거기|여기)/,
  subject: /^(?:\S+ ){0,3}?\S+?(?=[은는:] )/,
  nextFact: /; /,
  and: /및|[와과] |[,·]/,
  negation: /않|없|아니|못|말[고라아]|마세요|(?:^| )안 |지만|경우|면 /,
};
