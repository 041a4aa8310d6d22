# Answers from documents, the repository and the web. They also need research-vocabulary.ts, so leave this file out of a
# new language. Lines are written as in phrases.yaml.

research:
  next_step: |
    /[，,；;。]\s*(?:还有|然后|另外|以及)?|[？?]\s*(?![!-~])(?:还有|然后|另外)?/
  pronoun: |
    /(?<!其)[他她它]|那里|那儿|那个|这个/
  summary: |
    /总结|概括|摘要|概述|概要|(?:主要|大概|大致)(?:内容是?|[讲说写][了的]?是?)(?:什么|啥)?|讲[了的]是?(?:什么|啥)/
  personal: |
    /我们|咱们|我家|我的|家里|家中|密码/
  everyday: |
    /爸爸?|妈妈?|爷爷|奶奶|外公|外婆|姥姥|姥爷|老公|老婆|孩子|宝宝/
    /计时|定时|闹钟|提醒|日程|预约|快递|垃圾|门铃|衣服/
    /现在|还剩|还有多|还在|今[天晚早]|明[天晚早]|昨[天晚]|刚才|这周|本周|这个月/
    /有人|几点|了[吗没]|(?<!告诉|帮|给|替)我(?!国|想)/
  worldly: |
    /发明|发现|创立|创办|建立|出生|首都|哪个?(?:省|国|城市)|人口|世界上|地球上|[金火木土]星|月球|太阳的|光速|沸点|熔点/
  documents: |
    /说明书|手册|文档|笔记(?!本)|备忘录|pdf/
  web: |
    /[上在]网上?(?:查|搜索?)|网上|联网(?:查|搜索?)|维基(?:百科)?/
  wikipedia: |
    /wiki|维基/
  git: |
    /git|仓库|代码库|版本库|提交|commit(?! interval)|暂存区?|工作区|配置(?!文件)|home assistant/
  unstaged: |
    /(?:未|没有?)(?:被|加入)?暂存|工作区|unstaged/
  staged: |
    /暂存区?|staged/
  uncommitted: |
    /(?:未|没有?)提交/
  history: |
    /提交|commit(?! interval)|(?:谁|什么时候|哪天|最近|最后|上次).*(?:改|编辑|更新|添加|加的)/
  oldest: |
    /第一[次个]|最早|最初|首次/
  files: |
    /(?:哪些|哪个|什么|几个)文件/
  branch: |
    /分支/
  commit_count: |
    /(?:多少|几)[次个条]?提交|提交了?(?:多少|几)[次个]/
  git_filler: |
    /修改|改动|更改|变更|变化|改了|改过|改的|编辑|更新|添加|加的|作者|信息|说明|消息|内容|日期|时间|最近|最后|最新|上一?次|一次|一个人?|差异|(?<!配置)文件|当前|一共|总共|改/

replies:
  source_name: { documents: 家里的文档, git: 配置仓库, searxng: 网上的资料, wikipedia: 维基百科, pages: 这个网页 }
  source_quote: 根据{source}：{text}
  source_summary: "{source}的要点：{text}"
  source_setting: 在{file}里，{name}是{value}。
  source_commit: "{which|source_which_commit}提交是“{subject}”，由{author}在{day.year}年{day.month}月{day.date}日提交。[改动了{files|list:5}。]"
  source_which_commit:
    first: "[{to}的]第一次"
    last: "[{to}的]最近一次"
    found: ["{to}的最近一次", 那次]
  source_changes:
    by: files
    0: 没有{scope|source_scope}的改动。
    other: "{files|list:5}有{scope|source_scope}的改动。[{settings|source_change|list:3}。]"
  source_scope: { staged: 已暂存, unstaged: 未暂存, uncommitted: 未提交 }
  source_change: ["{name}从{from}改为{to}", "{name}设为{to}", "删除了{name}"]
  source_branch: ["仓库现在在{name}分支。", 仓库现在不在任何分支上。]
  source_commit_count: 仓库里有{count}次提交。
  no_support: 我查了{sources|source_name|list}，没有找到答案。
  source_failed: 现在读不到{source|source_name}。
  partly_answered: 其余的我答不上来。
  secret: 这是机密信息，我不会读出来。
  address_refused: 我只能读公开的网页。
