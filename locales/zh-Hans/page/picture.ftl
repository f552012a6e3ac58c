working-picture = 正在识别图片…
picture-label = 校正后的图片

picture-clean = 每一格都很清楚。点任意一格可修改。
picture-clean-no-givens = 每一格都很清楚，但全都算作已知数。你自己填的，点两下即可注明。
picture-doubts = 有 { $count } 格存疑，请点圆圈确认。
picture-ask = { $digit ->
        [0] 是空格吗？不是就按正确的数字。（还剩 { $count } 格）
       *[other] 是 { $digit } 吗？不是就按正确的数字。（还剩 { $count } 格）
    }
picture-correct = { $square } 若识别有误，请按正确数字。
picture-right = 是
picture-make-mine = 是我填的
picture-make-given = 是已知数
picture-play = 开始
picture-no-solution = 有数字识别错了，或你填错的数字被当成了已知数。
picture-look = 去核对
picture-caught-up = 这道题的进度已按图片更新。
picture-replaced = 你填写的部分内容已被替换，按“撤销”可以恢复。

corners-title = 设定四角
corners-help = 把四个圆圈拖到盘面的四个角上。
corners-read = 识别
corners-retake = 重新拍照
corner-top-left = 左上角。可用方向键移动。
corner-top-right = 右上角。可用方向键移动。
corner-bottom-right = 右下角。可用方向键移动。
corner-bottom-left = 左下角。可用方向键移动。

picture-missing = 图片已经不在了。请按“拍照”重新选择。
picture-no-grid = 这张图片中没有找到数独盘面。
picture-no-grid-within = 这四个角之内没有找到 9×9 的盘面。
picture-failed = Hence 识别这张图片时发生内部错误。请换一张试试。
picture-size = 这个盘面看起来是 { $size }×{ $size } 的，Hence 只能识别 9×9。
picture-damaged = 这张图片已损坏，或者不是图片。
picture-type = 此浏览器无法打开 { $type } 图片。请另存为 JPEG 或 PNG，或改用截图。
picture-too-large = 这张图片太大：上限为 { $limit } 百万像素。
picture-file-too-large = 这张图片的文件太大：上限为 { $limit } MB。
