command-menu = メニュー
command-new = 新規
command-back-to-game = ゲームに戻る
command-course = 講座
command-course-note = レッスンとドリル
command-continue-course = 講座を続ける
command-learn = 学ぶ
command-games = ゲーム一覧
command-progress = 記録
command-settings = 設定
command-help = ヘルプ

command-photo = 写真
command-photo-note = 紙や画面から
command-type = 手入力
command-type-note = 1マス1タップ
command-open = 貼り付け
command-open-note = テキスト・リンク・ファイル
command-daily = 今日の問題
command-daily-note = みんな同じ問題
command-famous = 有名な問題
command-famous-note = 世界最難関クラス

command-print = 印刷
command-print-new = 問題を印刷
command-print-new-note = 1ページに6問まで

command-next-digit = 次の数字まで進む
command-why = 入る？入らない？なぜ？
command-what-if = 仮定してみる
command-available = 使えるステップ
command-path = 解き筋
command-trial = 仮置き
command-check-square = このマスをチェック
command-check-grid = 盤面をチェック
command-find-mistake = 間違いを探す
command-chain = チェーンをチェック

command-fill-marks = 候補を記入
command-clear-marks = 候補を消去
command-basics = 基本技を進める
command-aids = 強調表示
command-bookmark = しおりをはさむ
command-return = しおりに戻る
command-correct = 初期数字を修正
command-start-again = 最初から

command-share = 共有
command-share-note = リンク・画像・埋め込み・書き出し
