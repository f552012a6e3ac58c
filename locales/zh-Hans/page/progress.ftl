total-solved = 已解题数
total-unaided = 未用提示
total-streak = 每日一题连续天数

progress-times = 用时
times-level = 难度
times-solved = 已解
times-best = 最快
times-usual = 通常
times-note = 首次遇到、从头解完且未用提示的题目，才计入最快纪录。

progress-dailies = 每日一题
month = { DATETIME($when, month: "long", year: "numeric") }
month-before = 上个月
month-after = 下个月
day-open = { DATETIME($when, day: "numeric", month: "long") }：未开始
day-begun = { DATETIME($when, day: "numeric", month: "long") }：已开始
day-solved = { DATETIME($when, day: "numeric", month: "long") }：已解出

progress-techniques = 技巧
standing-met = 见过
standing-learnt = 已掌握
standing-due = 待复习
standing-drills = { $solved } 道练习，{ $unaided } 道未用提示
standing-hints = 游戏中用过 { $hints } 次提示

progress-reset = 重置…
progress-reset-question = 这会永久清除你的用时、练习记录和教程进度。你的游戏仍会保留。
progress-reset-yes = 重置我的进度
