keypad = キーパッド
tool-digit = 数字
tool-mark = 候補
tool-note = メモ
tool-colour = 色
tool-draw = 描画
key-digit = { $digit }、残り{ $left }個
key-erase = 消去
colour-target = 色を塗る対象
colour-on-squares = マス
colour-on-touched = タップした候補
colour-on-candidate = 候補{ $digit }
undo = 戻す
redo = やり直す
share = 共有
hint = ヒント
apply = 適用
messages = メッセージ
two-sentences = { $first }{ $second }
two-phrases = { $first }、{ $second }

working-loading = 読み込み中…
working-hint = いちばん易しいステップを探しています…
working-trial = 数字を試しています…
working-step = 証明を開いています…
working-checking = チェック中…

paused-title = 一時停止中
paused-text = 盤面を隠し、タイマーを止めています。
resume = 再開
solved-title = クリア
review-title = 振り返り
review-text = 解き終えたゲームの、全{ $moves }手中{ $move }手目です。「戻す」と「やり直す」で前後に動けます。
review-play-on = ここから解く
review-to-finish = 最後へ
full-title = 埋まりましたが、未完成です
full-text = 行・列・ブロックのどこかで数字が重複しています。「ヒント」で間違いを探せます。

marks-offer-title = このステップには候補が必要です
marks-offer-none = 候補とは、各マスにまだ入る可能性のある小さな数字です。Henceが記入し、自動で更新できます。
marks-offer-own = Henceがすべて記入し直せます。書き込んだ各マスに、入る可能性のある数字がもれなくあるなら、そのまま使うこともできます。
marks-offer-trust = 自分の候補を使う
marks-offer-fill = 記入する
nothing-left-title = もう探すものはありません
nothing-left-text = この問題は解けています。
stuck-title = ステップが見つかりません
stuck-text = 有効にしているテクニックは、ここではどれも使えません。「仮置き」なら1マス埋められます。
stuck-many = 残りは、どの解を選ぶかによって変わります。「仮置き」で1つ選べます。
trial = 仮置き
outcome-is = { $square }は{ $digit }
outcome-is-not = { $square }は{ $digit }ではない

form-cases = 場合分けで見る
form-contradiction = 背理法で見る

run-previous = 前のステップ
run-next = 次のステップ
run-place = ステップ{ $step } / { $steps }
run-continue = 続ける
run-apply-all = すべて適用

mistake-title = { $count ->
        [1] { $kind ->
            [digit] 数字の間違い
           *[mark] 候補の間違い
        }
       *[other] 間違いが{ $count }か所
    }
mistake-digit = { $square }の{ $digit }は間違いです。
mistake-digits = { $squares }の数字は間違いです。
mistake-struck = { $squares }の候補から、正解の数字が消されています。
mistake-go-back = { $count }手戻る
mistake-why = なぜ？
mistake-mend = { $count ->
        [1] { $kind ->
            [digit] 取り消す
           *[mark] 候補を戻す
        }
       *[other] すべて直す
    }

few-givens-title = 初期数字が足りません
few-givens-text = 初期数字が{ $fewest }個未満の問題は、解が1つに定まりません。この問題は{ $count }個です。
many-solutions-title = 解が複数あります
many-solutions-text = 初期数字が抜けているようです。色の付いたマスが、解によって異なります。
clash-title = 初期数字が重複しています
clash-text = { $squares }で数字が重複しています。
no-solution-title = 解がありません
no-solution-text = 初期数字に入力ミスがあるようです。
mend-given = { $square }は{ $instead }ではありませんか？
mend-blank = 空白
mend-none = 1か所の変更では直りません。初期数字を元の問題と見比べてください。
dead-end-title = ここからは解けません
dead-end-text = この問題には解が複数ありますが、これまでの手すべてに合うものはありません。
correct-puzzle = 問題を修正
go-on-anyway = このまま続ける

said-solved = クリアしました。
said-resumed = ゲームを再開しました。
said-undone = { $move }手目を戻しました。
said-redone = { $move }手目をやり直しました。
said-tool = ツール：{ $tool }。
said-given = { $square }は初期数字なので、変更できません。
said-changed = { $count }マスを変更しました。
said-applied = 適用しました：{ $outcome }。
said-mended = 直しました。
said-went-back = { $count }手戻りました。
