# Units that can be converted. A number before a unit's name makes a multiple of it, as "500 gram" is half a kilo.

parts:
  sum_unit.milligram: 밀리그램
  sum_unit.gram: 그램 | g
  sum_unit.kilogram: 킬로그램 | kg
  sum_unit.tonne: 톤
  sum_unit.ounce: 온스
  sum_unit.pound: 파운드
  sum_unit.stone: 스톤
  sum_unit.600 gram: 근
  sum_unit.3.75 gram: 돈
  sum_unit.milliliter: 밀리리터 | ml | cc | 씨씨
  sum_unit.centiliter: 센티리터
  sum_unit.deciliter: 데시리터
  sum_unit.liter: 리터
  sum_unit.teaspoon: 티스푼 | 작은술
  sum_unit.tablespoon: 테이블스푼 | 큰술
  sum_unit.US fluid ounce: 액량 온스
  sum_unit.200 milliliter: 컵
  sum_unit.pint: 파인트
  sum_unit.quart: 쿼트
  sum_unit.gallon: 갤런
  sum_unit.cubic meter: 세제곱미터
  sum_unit.millimeter: 밀리미터 | 밀리 | mm
  sum_unit.centimeter: 센티[미터] | 센치[미터] | cm
  sum_unit.meter: 미터 | m
  sum_unit.kilometer: 킬로미터 | km
  sum_unit.inch: 인치
  sum_unit.foot: 피트
  sum_unit.yard: 야드
  sum_unit.mile: 마일
  sum_unit.nautical mile: 해리
  sum_unit.kilo: 킬로 | 키로
  sum_unit.square meter: 제곱미터 | 평방미터
  sum_unit.square foot: 제곱피트
  sum_unit.square kilometer: 제곱킬로미터
  sum_unit.square mile: 제곱마일
  sum_unit.acre: 에이커
  sum_unit.hectare: 헥타르
  sum_unit.3.305785 square meter: 평
  sum_unit.celsius: 섭씨 [[몇] 도] | 도씨
  sum_unit.fahrenheit: 화씨 [[몇] 도]
  sum_unit.kelvin: 켈빈
  sum_unit.degree: 도
  sum_unit.second: 초
  sum_unit.minute: 분
  sum_unit.hour: 시간
  sum_unit.day: 일
  sum_unit.week: 주[일]
  sum_unit.0.0833333333333333 year: 개월 | 달
  sum_unit.year: 년
  sum_unit.mile per hour: mph
  sum_unit.kilometer per hour: km h
  sum_unit.meter per second: m s
  sum_unit.nautical mile per hour: 노트
  sum_unit.watt: 와트
  sum_unit.kilowatt: 킬로와트
  sum_unit.horsepower: 마력
  sum_unit.kilowatt-hour: 킬로와트시
  sum_unit.watt-hour: 와트시
  sum_unit.kilojoule: 킬로줄
  sum_unit.4184 joule: "[킬로]칼로리"
  sum_unit.bar: 바
  sum_unit.psi: psi
  sum_unit.megabyte: 메가[바이트]
  sum_unit.gigabyte: 기가[바이트]
  sum_unit.terabyte: 테라[바이트]
