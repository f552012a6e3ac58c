proof-where = 看哪里
proof-name-it = 看技巧
proof-show-why = 看理由
proof-lesson = 讲解
proof-argument = 推理过程
proof-grids = 此证明的各个盘面
proof-previous = 上一步推理
proof-next = 下一步推理
proof-all = 全部
proof-result-place = { $square } 填 { $digit }
proof-result-remove = 从 { $squares } 删去 { $digits }
proof-result-count = 删去 { $count } 个候选数
proof-why = 为什么？
proof-open-inner = 打开第 { $move } 步的证明
proof-outer = 返回外层证明
proof-premise = 仍然有效的前提：{ $premise }
proof-too-long = 这个证明有 { $size } 个部分：每一部分都可以验证，但数量太多，难以手工推演。
proof-eureka = Eureka 记法
proof-use-trial = 改用试数

proof-run-summary =
    { $count ->
        [2] 两步可推出一个数字：{ $names }。
        [3] 三步可推出一个数字：{ $names }。
        [4] 四步可推出一个数字：{ $names }。
       *[other] { $count } 步可推出一个数字：{ $names }。
    }
proof-grounds = 这些标记从何而来
proof-part = 第 { $step }/{ $steps } 步
proof-next-part = 下一步
proof-previous-part = 上一步
proof-run-too-long = 下一个数字要用到很多候选数
proof-run-anyway = 不标候选数，直接看
