# Answers to a question. A yes can open a door, so list nothing that may also be a no.

phrases:
  yes: "(はい|うん|ええ)[お願い[します]] | お願い[します] | おねがい[します] | 実行して[ください] | オーケー | ok"
  no: いいえ | いえ | いや | ううん | だめ | ダメ | やめて[ください] | キャンセル[して] | 中止[して] | 結構です | 待って
  answer_padding: ありがとう[ございます]
