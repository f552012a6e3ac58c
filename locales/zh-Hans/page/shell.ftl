page-title = Hence：步步有证明的数独
tagline = 步步有证明的数独
needs-script = Hence 需要 JavaScript：求解器在你的设备上运行。
tools = 工具
pause = 暂停
new-game = 新游戏
details = 详情
part-not-loaded = Hence 的这部分内容下载失败。请检查网络后刷新页面。

welcome-title = 试试这道，或导入你的题
welcome-text = 先点格子，再点数字。卡住时，“提示”会告诉你看哪里、为什么。
tip-hint = 卡住了？“提示”会告诉你看哪里、为什么。
tip-mark = 候选数是一个格子还可能填的数字。
tip-note = 角标是写在角上的小数字，想记什么都可以。
tip-colour = 可以给整格涂色，也可以涂单个候选数来追踪链。
fill-all = 标出全部候选数
holding-digit = 已选定 { $digit }。点格子使用，再点该键取消。
holding-colour = 已选定颜色。点格子使用，再点该键取消。
holding-eraser = 已选定橡皮。点格子使用，再点该键取消。

saved = 已保存
saving = 保存中…
not-saved = 未保存
update = 更新
update-ready = 新版本已就绪。方便时请点顶部的“更新”。
storage-full = 存储空间已满，你的操作无法保存。
storage-blocked = 此浏览器不允许 Hence 保存数据。
unreadable-found = 部分已保存的数据无法读取。它们仍会保留，并写入你的备份。
storage-unread = 暂时无法读取你保存的游戏。数据没有任何改动：请重试，或刷新页面。
copy-made = 两个标签页各自接着玩了同一局，所以它现在成了两局。两局都在“我的游戏”中。
saved-as-copy = 这局游戏在另一个标签页中有了新进展，所以你这局已存为副本。两局都在“我的游戏”中。

earlier-begun = 这道题你之前做过一部分，已为你打开那一局。
earlier-afresh = 从头开始
earlier-solved = 这道题你已经解出过。
earlier-again = 再做一遍
earlier-kept = 这是你导入的盘面。这道题你之前还有一局。
earlier-open = 打开那一局

title-sample = 示例题目
title-generated = { $level }第 { $seed } 题
title-daily = 每日一题，{ DATETIME($when, day: "numeric", month: "long", year: "numeric") }
title-typed = 手动输入，{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-pasted = 粘贴，{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-picture = 来自图片，{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-shared = 来自链接，{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-unknown = { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") } 的题目

level-easy = 简单
level-easy-needs = 排除法
level-medium = 中等
level-medium-needs = 排除法和唯余法
level-hard = 困难
level-hard-needs = 区块排除
level-tough = 棘手
level-tough-needs = 数对、三数组或鱼
level-tricky = 刁钻
level-tricky-needs = Wing 或唯一性
level-severe = 严酷
level-severe-needs = 强链
level-fiendish = 骨灰
level-fiendish-needs = 链
level-diabolical = 地狱
level-diabolical-needs = 长链或带区块的链
level-nightmare = 噩梦
level-nightmare-needs = 强制推理
level-monster = 怪兽
level-monster-needs = 链中套链
level-expert = 专家
level-evil = 魔鬼
level-extreme = 极限

rating-line = { $level } · 最难一步 { NUMBER($explainer, minimumFractionDigits: 1) }（满分 12）
rating-line-at-least = { $level } · 最难一步至少 { NUMBER($explainer, minimumFractionDigits: 1) }（满分 12）
chart-help = 每根柱子是解法中的一步，点一下即可查看。

finish-timed = { $hints ->
        [0] { $title }：已完成，用时 { $time }，没有使用提示。
       *[other] { $title }：已完成，用时 { $time }，用了 { $hints } 次提示。
    }
finish-untimed = { $hints ->
        [0] { $title }：已完成，没有使用提示。
       *[other] { $title }：已完成，用了 { $hints } 次提示。
    }
finish-best = 这是你在“{ $level }”难度的最快纪录。
finish-best-is = 你在“{ $level }”难度的最快纪录是 { $time }。
finish-helped = 你借助了提示的技巧：
finish-next = 题集的下一题
finish-course = 继续学习教程
