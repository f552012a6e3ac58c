cli-step = { $title }。{ $text }
cli-solved = 解けました。
cli-stuck = 行き詰まりました。選んだテクニックはどれも使えません。

cli-many-solutions = この問題には解が複数あります（--allow-many-solutions で確実なステップを表示します）
cli-at-line = { $line }行目：{ $text }
cli-nothing-fits = すべての数字と候補に同時に合う解がありません
cli-mistakes = { LIST($list, "stops") }
cli-wrong-digit = { $cell }の{ $digit }は間違いです
cli-struck-candidate = { $cell }の{ $digit }は消してはいけない候補です

cli-unreadable =
    { $kind ->
        [missing] 読み込めません：ファイルがありません
        [folder] 読み込めません：ファイルではなくフォルダーです
        [forbidden] 読み込めません：開く権限がありません
       *[other] 読み込めません：{ $cause }
    }
cli-picture-type = { $type }ファイルは読み込めません。画像をPNG、JPEG、WebPのいずれかで保存してください
cli-picture-damaged = 画像が壊れているか、途中で切れています
cli-picture-too-large = 画像が{ $limit }メガピクセルを超えています
cli-picture-no-grid = 画像に数独の盤面が見つかりません
cli-picture-size = 画像の盤面は{ $size }×{ $size }です。読み取れるのは9×9だけです
cli-picture-unsure = { LIST($list, "commas") }は不確かです
cli-picture-read-as = { $cell }（{ $digit }と認識）
cli-picture-read-as-empty = { $cell }（空きマスと認識）
cli-picture-givens-unknown = 初期数字と書き込んだ数字を区別できないため、すべて初期数字として扱います

cli-keyboard = キーボードから問題を読み込みます。Ctrl+Dで終了するか、ファイルを指定してください
cli-unwritable = 出力を書き込めません：{ $cause }
cli-no-threads = スレッドを開始できません：{ $cause }
cli-stopped = 上のエラーにより停止しました
cli-not-in-ladder = { $technique }は選んだテクニックに含まれていないため、比較できません

cli-progress = { $percent }%、{ $count }問、残り{ $time }
cli-progress-open = { $time }で{ $count }問

cli-verified = 問題：正常{ $puzzles }問、失敗{ $failed }問
cli-verified-paths = 解き筋：{ $steps }ステップ、結論{ $deductions }件
cli-verified-sample = 抽出した{ $positions }局面で使える手：{ $steps }ステップ、結論{ $deductions }件

cli-table-summary = 概要
cli-table-families = 使われた系統
cli-table-techniques = 使われたテクニック
cli-table-follows = どのテクニックの直後にどれが続くか
cli-table-available = ステップがシングルでない局面で、使えた回数と使われた回数
cli-table-stalls = フォーシングで抜けられる行き詰まり（1つの場合の最大手数別）
cli-table-shapes = チェーンとネット：使われた証明と、各行き詰まりでの最小の証明
cli-table-cases = 場合が2つか3つか：使われた証明と、各行き詰まりでの最小の証明
cli-table-squares = 行き詰まりでの平均マス数
cli-table-changes = テクニックの順序の変更
cli-table-shifts = 各変更による使用回数の増減
