# Numbers in words depend on the counter that follows them, so they are read in numerals.ts.

numbers:
  ordinal: "{n} 번째"
  ordinals:
    1: 첫 번째 | 첫째
    2: 두 번째 | 둘째
    3: 세 번째 | 셋째
    4: 네 번째 | 넷째
    5: 다섯 번째 | 다섯째
    6: 여섯 번째 | 여섯째
    7: 일곱 번째 | 일곱째
    8: 여덟 번째 | 여덟째
    9: 아홉 번째 | 아홉째
    10: 열 번째 | 열째
