draw-key-strong = 强链
draw-key-weak = 弱链
draw-key-group = 区块
draw-key-set = 框出
draw-key-ring = 圈出
draw-key-label = 标签
draw-key-aids = 高亮
draw-key-text = Eureka
draw-key-erase = 擦除
draw-key-clear = 清空

draw-help-link = 依次点候选数，把它们连起来。强链和弱链交替出现，每一条都会检查。拖动可组成区块。
draw-help-group = 点区块中的其他格子，再按一次“区块”。
draw-help-set = 点击或拖过要框出的格子。再按一次“框出”可另起一组。
draw-help-ring = 点一个候选数，把它圈出。
draw-help-label = 点一个格子，给它加标签。
draw-help-erase = 点候选数可擦除它的连线，点格子可擦除画在那里的内容。
draw-help-keys = 按键：方向键移动，数字键选候选数，Shift 加数字加入区块。S 和 W 选择下一条是强链还是弱链，Enter 结束连线，H 相当于按主按钮。
draw-from-strong = 从 { $squares } 的 { $digit } 出发，选择强链的另一端。
draw-from-weak = 从 { $squares } 的 { $digit } 出发，选择弱链的另一端。
draw-no-mark = { $square } 没有候选数 { $digit }。

draw-failing = 有 { $count } 条连线不成立
draw-link = 从 { $squares } 的 { $digit } 到 { $others } 的 { $other }
draw-result = 所以 { $outcome }。
draw-explain = 解释
draw-copy = 复制为 Eureka
draw-copied = 已复制这条链。
draw-changed = 绘图已更改。
draw-cleared = 绘图已清空。

label-title = { $square } 的标签
label-help = 最多 { $most } 个字符。留空即可去掉标签。

chain-help = 输入或粘贴用 Eureka 记法写的链。Hence 会把它画在盘面上，并逐条检查连线。
chain-field = 链
chain-draw = 绘制并检查
chain-not-here = 这看起来是一条链。它只能在正在做的题目上检查。

aids-help = 按下你想查看的数字。
aids-help-no-marks = 按下你想查看的数字。标出候选数后，还能显示双值格和强链。
aids-pairs = 双值格
aids-links = 强链

what-if-choose = 这是一份草稿。请选一个格子作为起点，最好是只有两个候选数的。
what-if-square = 在单独的盘面上分别推演 { $square } 的每个候选数，或按一个数字，从它开始。
what-if-candidate = 假设 { $square } 是或不是 { $digit }。也可以分别推演它所在行、列或宫的每个 { $digit }。
what-if-each-candidate = 推演每个候选数
what-if-suppose = 假设是 { $digit }
what-if-suppose-not = 不是 { $digit }
what-if-row = 行
what-if-column = 列
what-if-box = 宫
what-if-tab = 若 { $option }
what-if-broken-case = { $title }：不可能
what-if-suggest = 提示一步
what-if-play-out = 一直推下去
what-if-next-case = 下一种情况
what-if-make-step = 转为步骤
what-if-adopt = 填入 { $digit }
what-if-restart = 重来
