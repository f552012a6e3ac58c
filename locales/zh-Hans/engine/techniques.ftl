### `.inside` follows Chinese, so a Latin name brings a space. `.stem` stands before 链 or 网.

technique-full-house = 同区剩余
technique-hidden-single = 排除法
technique-naked-single = 唯余法
technique-pointing = 宫区块
technique-claiming = 行列区块
technique-naked-pair = 显性数对
technique-hidden-pair = 隐性数对
technique-naked-triple = 显性三数组
technique-hidden-triple = 隐性三数组
technique-naked-quad = 显性四数组
technique-hidden-quad = 隐性四数组
technique-x-wing = X-Wing
    .inside = { " " }X-Wing
technique-swordfish = 剑鱼
technique-jellyfish = 水母
technique-finned-x-wing = 带鳍 X-Wing
technique-finned-swordfish = 带鳍剑鱼
technique-finned-jellyfish = 带鳍水母
technique-franken-fish = 宫内鱼
technique-mutant-fish = 交叉鱼
technique-skyscraper = 摩天楼
technique-two-string-kite = 双线风筝
technique-turbot-fish = 多宝鱼
technique-empty-rectangle = 空矩形
technique-template = 模板法
technique-xy-wing = XY-Wing
    .inside = { " " }XY-Wing
technique-xyz-wing = XYZ-Wing
technique-wxyz-wing = WXYZ-Wing
technique-w-wing = W-Wing
    .inside = { " " }W-Wing
technique-remote-pair = 远程数对
technique-chute-remote-pair = 大行列远程数对
technique-simple-colouring = 简单染色
technique-multi-colouring = 多重染色
technique-3d-medusa = 三维美杜莎
technique-unique-rectangle = 唯一矩形
technique-hidden-rectangle = 隐性唯一矩形
technique-avoidable-rectangle = 可规避矩形
technique-extended-rectangle = 拓展矩形
technique-unique-loop = 唯一环
technique-bug = BUG
technique-x-chain = X-Chain
    .inside = { " " }X-Chain
technique-xy-chain = XY-Chain
    .inside = { " " }XY-Chain
technique-aic = AIC
    .inside = { " " }AIC
technique-grouped-aic = 区块 AIC
technique-als-aic = ALS-AIC
    .inside = { " " }ALS-AIC
technique-x-cycle = X-Cycle
    .inside = { " " }X-Cycle
technique-y-cycle = Y-Cycle
    .inside = { " " }Y-Cycle
technique-xy-cycle = XY-Cycle
    .inside = { " " }XY-Cycle
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS 链
technique-death-blossom = 死亡绽放
technique-sue-de-coq = 融合待定数组
technique-aligned-exclusion = 均衡数组
technique-fireworks = 烟花数组
technique-exocet = 初级飞鱼
technique-sk-loop = 多米诺环
technique-msls = 多区域数组
technique-tridagon = 三值死环
technique-cell-forcing = 单元格强制法
    .stem = 单元格强制
technique-digit-forcing = 区域强制法
    .stem = 区域强制
technique-on-off-forcing = 真假强制法
    .stem = 真假强制
technique-contradiction = 矛盾法
    .stem = 矛盾强制
technique-nested-forcing = 嵌套强制法
    .stem = 嵌套强制
technique-trial-and-error = 试数

name-sashimi-x-wing = 退化 X-Wing
name-sashimi-swordfish = 退化剑鱼
name-sashimi-jellyfish = 退化水母
name-bug-plus-one = BUG+1
name-m-wing = M-Wing
    .inside = { " " }M-Wing
name-s-wing = S-Wing
    .inside = { " " }S-Wing
name-h-wing = H-Wing
    .inside = { " " }H-Wing
name-h2-wing = H2-Wing
    .inside = { " " }H2-Wing
name-h3-wing = H3-Wing
    .inside = { " " }H3-Wing
name-l1-wing = X-Chain（L1-Wing）
    .inside = { " " }X-Chain（L1-Wing）
name-l2-wing = L2-Wing
    .inside = { " " }L2-Wing
name-l3-wing = L3-Wing
    .inside = { " " }L3-Wing
name-als-w-wing = ALS-W-Wing
    .inside = { " " }ALS-W-Wing
name-m-ring = M-Ring
    .inside = { " " }M-Ring
name-w-ring = W-Ring
    .inside = { " " }W-Ring
name-l2-ring = L2-Ring
    .inside = { " " }L2-Ring
name-l3-ring = L3-Ring
    .inside = { " " }L3-Ring
name-aic-ring = AIC 环
    .inside = { " " }AIC 环
name-als-ring = ALS-AIC 环
    .inside = { " " }ALS-AIC 环
name-double-als-xz = 双链 ALS-XZ
name-kraken-cell = Kraken 单元格
name-kraken-house =
    { KIND($house) ->
        [row] Kraken 行
        [column] Kraken 列
       *[box] Kraken 宫
    }
name-type = { $name }（类型 { $number }）
name-form =
    { $form ->
        [chain] { FORM($name, "stem") }链
        [net] { FORM($name, "stem") }网
        [fins] 带鳍{ FORM($name, "inside") }
        [double] 双重{ FORM($name, "inside") }
        [split] 分离式双重{ FORM($name, "inside") }
        [trap] { $name }（异色夹击）
        [wrap] { $name }（同色矛盾）
       *[grouped] 区块{ FORM($name, "inside") }
    }
