total-solved = クリアした問題
total-unaided = ヒントなし
total-streak = 今日の問題の連続日数

progress-times = タイム
times-level = レベル
times-solved = クリア
times-best = ベスト
times-usual = ふだん
times-note = ベストタイムになるのは、初めての問題を最初からヒントなしで解いたときだけです。

progress-dailies = 今日の問題
month = { DATETIME($when, month: "long", year: "numeric") }
month-before = 前の月
month-after = 次の月
day-open = { DATETIME($when, day: "numeric", month: "long") }：未挑戦
day-begun = { DATETIME($when, day: "numeric", month: "long") }：途中
day-solved = { DATETIME($when, day: "numeric", month: "long") }：クリア

progress-techniques = テクニック
standing-met = 経験済み
standing-learnt = 習得済み
standing-due = 要復習
standing-drills = ドリル{ $solved }問（ヒントなし{ $unaided }問）
standing-hints = ゲーム中のヒント{ $hints }回

progress-reset = リセット…
progress-reset-question = タイム、ドリルの記録、講座の進み具合を消去します。元には戻せません。ゲームは残ります。
progress-reset-yes = 記録をリセット
