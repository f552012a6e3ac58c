working-solving = 正在求解…
working-available = 正在尝试各种技巧…
steps-list = 返回列表
step-size = 证明含 { $size } 个部分

path-usual = 常规解法
path-usual-means = 每次都走最简单的一步，与“提示”给出的相同。
path-shortest = 最短解法
path-shortest-means = Hence 会尽量少用唯一数、区块排除和数组以外的步骤。
path-steps = { $count } 步
path-past-basics = { $count } 步超出基础技巧
path-tally = { $name } × { $count }
path-singles = { $count } 个唯一数
path-basics = { $count } 步基础技巧
basics-finish = 只用基础技巧就能解完这道题。要全部应用吗？
basics-none = 这里没有唯一数、区块排除或数组可用。
path-stalls = 这条路径没能解完：已启用的技巧只能推到这里。
path-stalls-many = 这条路径没能解完：剩下的部分取决于你要哪一个解。
path-stalls-next = 到此为止
path-skip = 跳到这里
path-copy = 复制为论坛帖子

filter-square = 格子
filter-any-square = 任意格子
filter-digit = 数字
filter-any-digit = 任意数字
filter-technique = 技巧
filter-any-technique = 任意技巧
available-by-progress = 进展最大的优先
available-count = { $count ->
        [0] 没有找到可用步骤。
       *[other] 找到 { $count } 个步骤。
    }
finishes-with-singles = 唯一数收尾（stte）
finishes-with-basics = 基础技巧收尾
available-placed = 可推出 { $count } 个数字
available-gave-up = 对“{ $names }”的搜索提前结束，可能还有更多步骤。
available-more = 显示更多
available-rare = 也搜索少见的技巧
