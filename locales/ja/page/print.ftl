print-title = タイトル
print-level = レベル
print-first = 開始番号
print-count = 問題数
print-per-page = 1ページあたり
print-paper = 用紙
print-paper-a4 = A4
print-paper-letter = USレター
print-marks = 候補を付ける
print-work = 自分の書き込みを含める
print-key = 解答を付ける
print-codes = 各盤面をHenceで開くQRコードを付ける
print-local = コードはこのコンピューターを指すため、スマートフォンでは開けません。Henceを公開しているサイトから印刷してください。
print-making = { $count }問中{ $done }問を作成…
print-pages = { $count ->
        [0] 印刷するものがありません。
       *[other] { $count }ページ
    }
print-list-gone = 印刷するリストは、もうこの端末にありません。

print-default-title = 数独
print-number = 第{ $number }問
print-scan = 困ったらスキャンしてヒント
print-answers = 解答
print-answers-to = { $title }（解答）
print-no-answer = この問題は解が1つに定まりません。
print-drills-title = ドリル：{ $name }
print-drills-task = 各盤面で、「{ $name }」によって確定する数字や消せる候補を見つけましょう。
