const lines = (text: string): string[] => text.split(/[|\n]/).flatMap((line) => line.trim() || []);

/** Sentences for the demo home, of the kinds that the release gate's cases have few of: times, conditions and questions. */
export const DEMO_SAMPLES: Readonly<Record<string, readonly string[]>> = {
  en: lines(`
    turn off the tv in half an hour | lock the front door at 10 pm | open the bedroom blinds at 6:30 tomorrow
    run the sprinkler for 10 minutes | turn on the porch light on monday at quarter past seven for two hours
    what's scheduled | cancel the schedule | cancel the tv timer | cancel all schedules | the tv | never mind
    if it is above 25 degrees in the bedroom, turn on the fan | if the front door is unlocked, lock it
    unlock the front door | open the garage door | call the floor lamp luna | reading light means 70 percent
    is the front door locked | are any lights on upstairs | how many lights are on | which windows are open
    how bright is the floor lamp | what's the temperature in the study in fahrenheit | what about the bedroom
    which room is the warmest | is the study colder than the bedroom | what's the average temperature
    who is home | where is mina | which batteries are low | what's playing | what's on the shopping list
    when did the kitchen light last turn on | why is the porch light on | who unlocked the front door yesterday
    how long has the tv been on today | what happened in the last 3 hours | will it rain tomorrow
    what's on the calendar next friday | what time is it | what's 15 percent of 80 | what can the air conditioner do
    when I say pizza time, unlock the front door | when I say pizza time, run the sprinkler for 10 minutes | pizza time
    wake me at seven with pizza time | wake me at six and open the garage door | every weekday at 7 open the gas valve
    wake me at eight and turn on the coffee maker | whenever there is motion in the hallway sound the siren
    lock the front door for an hour | close the garage door until six | turn the driveway camera on for 5 minutes
  `),
  zh: lines(`
    半小时后关电视 | 晚上十点以后锁上前门 | 明天早上六点半打开卧室百叶窗 | 洒水器开十分钟 | 周一七点一刻打开门廊灯两个小时
    有哪些定时任务 | 取消定时任务 | 取消电视的定时 | 全部取消 | 电视那个 | 算了
    如果卧室温度高于二十五度就打开风扇 | 要是前门没锁就锁上 | 打开前门 | 打开车库门 | 以后把落地灯叫做小月亮
    前门锁好了吗 | 楼上有没有灯开着 | 家里有几盏灯开着 | 哪些窗户没关 | 落地灯亮度是多少 | 书房现在多少度 | 卧室呢
    哪个房间最热 | 书房比卧室冷吗 | 平均温度是多少 | 谁在家 | 米娜在哪里 | 哪些设备快没电了 | 购物清单上有什么
    厨房灯上次是什么时候开的 | 门廊灯为什么开着 | 昨天是谁开的前门 | 电视今天开了多久 | 过去三个小时发生了什么
    明天会下雨吗 | 下周五有什么安排 | 现在几点 | 八十的百分之十五是多少 | 客厅空调有哪些模式
  `),
  ko: lines(`
    30분 뒤에 티비 꺼줘 | 밤 11시에 현관문 잠가줘 | 내일 아침 여섯 시 반에 침실 블라인드 열어줘
    스프링클러 10분 동안 켜줘 | 월요일 7시 15분에 현관등 두 시간 켜줘
    예약 목록 알려줘 | 예약 취소해줘 | 티비 예약 취소 | 모두 취소해줘 | 티비 거 | 됐어
    침실 온도가 25도 넘으면 선풍기 켜줘 | 현관문 열려 있으면 잠가줘 | 현관문 열어줘 | 차고 문 열어줘 | 스탠드를 달님이라고 불러
    현관문 잠겨 있어 | 위층에 켜진 불 있어 | 조명이 몇 개 켜져 있니 | 어느 창문이 열려 있어 | 스탠드 밝기가 얼마야
    서재 지금 몇 도야 | 침실은 | 어느 방이 제일 더워 | 서재가 침실보다 추워 | 평균 온도 알려줘
    집에 누구 있어 | 미나 어디 있어 | 배터리 부족한 기기 있어 | 장보기 목록에 뭐 있어
    주방 조명 언제 켜졌어 | 현관등이 왜 켜져 있어 | 어제 누가 현관문 열었어 | 오늘 티비 얼마나 켜져 있었어
    지난 세 시간 동안 무슨 일 있었어 | 내일 비 와 | 다음 주 금요일 일정 뭐야 | 지금 몇 시야 | 80의 15퍼센트는 얼마야
  `),
};
