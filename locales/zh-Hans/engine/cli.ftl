cli-step = { $title }。{ $text }
cli-solved = 已解出。
cli-stuck = 卡住了：所选技巧都用不上。

cli-many-solutions = 题目不止一个解（加上 --allow-many-solutions 可给出其中可靠的步骤）
cli-at-line = 文本第 { $line } 行：{ $text }
cli-nothing-fits = 没有哪个解能同时符合所有数字和标记
cli-mistakes = { LIST($list, "clauses") }
cli-wrong-digit = { $cell } 的 { $digit } 填错了
cli-struck-candidate = { $cell } 的 { $digit } 不该删去

cli-unreadable =
    { $kind ->
        [missing] 无法读取：文件不存在
        [folder] 无法读取：这是文件夹，不是文件
        [forbidden] 无法读取：没有打开它的权限
       *[other] 无法读取：{ $cause }
    }
cli-picture-type = 无法读取 { $type } 文件：请把图片另存为 PNG、JPEG 或 WebP
cli-picture-damaged = 图片已损坏或不完整
cli-picture-too-large = 图片超过了 { $limit } 百万像素
cli-picture-no-grid = 图片中没有找到数独盘面
cli-picture-size = 图片中的盘面是 { $size }×{ $size } 的，只能识别 9×9
cli-picture-unsure = 不确定的格子：{ LIST($list, "commas") }
cli-picture-read-as = { $cell }（识别为 { $digit }）
cli-picture-read-as-empty = { $cell }（识别为空格）
cli-picture-givens-unknown = 无法区分已知数和后填的数字，所以全部算作已知数

cli-keyboard = 正在从键盘读取题目：按 Ctrl+D 结束，或指定一个文件
cli-unwritable = 无法写入输出：{ $cause }
cli-no-threads = 无法启动线程：{ $cause }
cli-stopped = 因上述错误而停止
cli-not-in-ladder = { $technique } 不在所选技巧之中，无从比较

cli-progress = { $percent }%，{ $count } 题，还剩 { $time }
cli-progress-open = { $count } 题，用时 { $time }

cli-verified = 题目：{ $puzzles } 题无误，{ $failed } 题失败
cli-verified-paths = 解题过程中：{ $steps } 个步骤，{ $deductions } 个结论
cli-verified-sample = 抽样的 { $positions } 个盘面中可用：{ $steps } 个步骤，{ $deductions } 个结论

cli-table-summary = 概要
cli-table-families = 用到的类别
cli-table-techniques = 用到的技巧
cli-table-follows = 哪种技巧紧接在哪种之后
cli-table-available = 步骤不是唯一数时，可用次数与实际使用次数
cli-table-stalls = 强制推理能突破的卡点，按单种情况的最多步数统计
cli-table-shapes = 链与网：实际用到的证明，以及每个卡点上最小的证明
cli-table-cases = 两种情况与三种情况：实际用到的证明，以及每个卡点上最小的证明
cli-table-squares = 卡点处的平均格数
cli-table-changes = 技巧顺序的改动
cli-table-shifts = 每项改动带来的使用次数变化
