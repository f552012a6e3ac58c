keypad = 数字键盘
tool-digit = 数字
tool-mark = 候选数
tool-note = 角标
tool-colour = 涂色
tool-draw = 绘图
key-digit = { $digit }，还剩 { $left } 个
key-erase = 擦除
colour-target = 涂色对象
colour-on-squares = 格子
colour-on-touched = 点到的候选数
colour-on-candidate = 候选数 { $digit }
undo = 撤销
redo = 重做
share = 分享
hint = 提示
apply = 应用
messages = 消息
two-sentences = { $first }{ $second }
two-phrases = { $first }，{ $second }

working-loading = 正在加载…
working-hint = 正在寻找最简单的一步…
working-trial = 正在试数…
working-step = 正在打开证明…
working-checking = 正在检查…

paused-title = 已暂停
paused-text = 盘面已隐藏，计时已停止。
resume = 继续
solved-title = 已解出
review-title = 复盘
review-text = 这是已完成游戏的第 { $move } 步，共 { $moves } 步。用“撤销”和“重做”逐步查看。
review-play-on = 从这里接着玩
review-to-finish = 跳到终局
full-title = 填满了，但还不对
full-text = 某行、列或宫里有重复的数字。“提示”能找出填错的那个。

marks-offer-title = 这一步需要候选数
marks-offer-none = 候选数就是每一格还可能填的小数字。Hence 可以替你标出，并随时更新。
marks-offer-own = Hence 可以全部重新标出。如果你标过的每一格都列全了可能的数字，也可以沿用你的标记。
marks-offer-trust = 用我的标记
marks-offer-fill = 帮我标出
nothing-left-title = 没有要找的了
nothing-left-text = 题目已经解完。
stuck-title = 没有找到可用步骤
stuck-text = 已启用的技巧在这里都用不上。“试数”仍可以帮你填出一格。
stuck-many = 剩下的部分取决于你要哪一个解。“试数”会替你选一个。
trial = 试数
outcome-is = { $square } 是 { $digit }
outcome-is-not = { $square } 不是 { $digit }

form-cases = 改为分情况说明
form-contradiction = 改用反证法说明

run-previous = 上一步
run-next = 下一步
run-place = 第 { $step }/{ $steps } 步
run-continue = 继续
run-apply-all = 全部应用

mistake-title = { $count ->
        [1] { $kind ->
            [digit] 有一个数字填错了
           *[mark] 有一处标记错了
        }
       *[other] 有 { $count } 处错误
    }
mistake-digit = { $square } 的 { $digit } 填错了。
mistake-digits = { $squares } 的数字填错了。
mistake-struck = { $squares } 的正确数字被从候选数中删掉了。
mistake-go-back = 退回 { $count } 步
mistake-why = 为什么？
mistake-mend = { $count ->
        [1] { $kind ->
            [digit] 擦掉它
           *[mark] 恢复它
        }
       *[other] 全部改正
    }

few-givens-title = 已知数太少
few-givens-text = 已知数少于 { $fewest } 个的题目不可能有唯一解，而这道题只有 { $count } 个。
many-solutions-title = 不止一个解
many-solutions-text = 可能漏了一个已知数。各个解在带底色的格子上不同。
clash-title = 已知数冲突
clash-text = { $squares } 中有重复的数字。
no-solution-title = 无解
no-solution-text = 可能有已知数输错了。
mend-given = { $square } 是否应为：{ $instead }？
mend-blank = 空格
mend-none = 只改一处无法修正，请对照原题核对已知数。
dead-end-title = 从这里往下无解
dead-end-text = 这道题有多个解，但没有一个能同时符合你的所有操作。
correct-puzzle = 修改题目
go-on-anyway = 仍然继续

said-solved = 已解出。
said-resumed = 游戏继续。
said-undone = 已撤销第 { $move } 步。
said-redone = 已重做第 { $move } 步。
said-tool = 工具：{ $tool }。
said-given = { $square } 是已知数，不能修改。
said-changed = 已修改 { $count } 格。
said-applied = 已应用：{ $outcome }。
said-mended = 已改正。
said-went-back = 已退回 { $count } 步。
