print-title = 标题
print-level = 难度
print-first = 起始题号
print-count = 题数
print-per-page = 每页题数
print-paper = 纸张
print-paper-a4 = A4
print-paper-letter = 美式信纸
print-marks = 附候选数
print-work = 附我填写的内容
print-key = 附答案
print-codes = 附二维码，扫码即可在 Hence 中打开各题
print-local = 二维码指向这台电脑，手机无法打开。请从部署了 Hence 的网站打印。
print-making = 已生成 { $done }/{ $count }…
print-pages = { $count ->
        [0] 没有可打印的内容。
       *[other] 共 { $count } 页
    }
print-list-gone = 要打印的题集已不在此设备上。

print-default-title = 数独
print-number = 第 { $number } 题
print-scan = 卡住了？扫码看提示。
print-answers = 答案
print-answers-to = { $title }（答案）
print-no-answer = 这道题没有唯一解。
print-drills-title = 练习：{ $name }
print-drills-task = 在每个盘面中，找出这种技巧能填入或删去的数字：{ $name }。
