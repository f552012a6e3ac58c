command-menu = 菜单
command-new = 新题
command-back-to-game = 返回游戏
command-course = 教程
command-course-note = 讲解与练习
command-continue-course = 继续学习教程
command-learn = 学习
command-games = 我的游戏
command-progress = 进度
command-settings = 设置
command-help = 帮助

command-photo = 拍照
command-photo-note = 纸上或屏幕上的题
command-type = 手动输入
command-type-note = 每格点一下
command-open = 粘贴
command-open-note = 文本、链接或文件
command-daily = 每日一题
command-daily-note = 人人同一题
command-famous = 名题
command-famous-note = 已知最难的题

command-print = 打印
command-print-new = 打印题目
command-print-new-note = 每页最多六题

command-next-digit = 带我填出下一个数字
command-why = 为什么能填、不能填？
command-what-if = 假设推演
command-available = 可用步骤
command-path = 解题路径
command-trial = 试数
command-check-square = 检查这一格
command-check-grid = 检查盘面
command-find-mistake = 找出我的错误
command-chain = 检查一条链

command-fill-marks = 标出候选数
command-clear-marks = 清除候选数
command-basics = 做完基础技巧
command-aids = 高亮
command-bookmark = 设置书签
command-return = 回到书签
command-correct = 修改已知数
command-start-again = 重新开始

command-share = 分享
command-share-note = 链接、图片、嵌入或导出
