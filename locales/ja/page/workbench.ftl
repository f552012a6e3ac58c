draw-key-strong = 強リンク
draw-key-weak = 弱リンク
draw-key-group = グループ
draw-key-set = 枠
draw-key-ring = 丸印
draw-key-label = ラベル
draw-key-aids = 強調表示
draw-key-text = Eureka
draw-key-erase = 消去
draw-key-clear = 全消去

draw-help-link = 候補を順にタップしてリンクします。強と弱が交互になり、1本ずつチェックされます。ドラッグでグループを作れます。
draw-help-group = グループのほかのマスをタップし、もう一度「グループ」を押します。
draw-help-set = 囲むマスをタップかドラッグします。もう一度「枠」を押すと、別の組を始めます。
draw-help-ring = 候補をタップすると丸印が付きます。
draw-help-label = マスをタップするとラベルを付けられます。
draw-help-erase = 候補をタップするとそのリンクが、マスをタップするとそこの描画が消えます。
draw-help-keys = キー操作：矢印で移動、数字で候補を選択、Shift＋数字でグループに追加。SとWで次のリンクを選び、Enterで線を終え、Hでメインボタンを押します。
draw-from-strong = { $squares }の{ $digit }から、強リンクのもう一方の端を選んでください。
draw-from-weak = { $squares }の{ $digit }から、弱リンクのもう一方の端を選んでください。
draw-no-mark = { $square }に候補{ $digit }はありません。

draw-failing = { $count ->
        [1] 成り立たないリンクがあります
       *[other] { $count }本のリンクが成り立ちません
    }
draw-link = { $squares }の{ $digit }から{ $others }の{ $other }へ
draw-result = 結論：{ $outcome }。
draw-explain = 解説
draw-copy = Eurekaでコピー
draw-copied = チェーンをコピーしました。
draw-changed = 描画を変更しました。
draw-cleared = 描画を消去しました。

label-title = { $square }のラベル
label-help = { $most }文字までです。空欄にするとラベルを外します。

chain-help = チェーンをEureka記法で入力するか、貼り付けてください。Henceが盤面に描き、リンクを1本ずつチェックします。
chain-field = チェーン
chain-draw = 描いてチェック
chain-not-here = チェーンのようです。プレイ中の問題でのみチェックできます。

aids-help = 見たい数字を押してください。
aids-help-no-marks = 見たい数字を押してください。候補を記入すると、候補が2つのマスや強リンクも表示できます。
aids-pairs = 候補が2つ
aids-links = 強リンク

what-if-choose = これは試し書き用のコピーです。出発点のマスを選んでください。候補が2つのマスがおすすめです。
what-if-square = { $square }の候補をそれぞれ別の盤面でたどるか、数字を押してその候補から始めます。
what-if-candidate = { $square }が{ $digit }である、またはそうでないと仮定します。同じ行・列・ブロックの{ $digit }を1つずつたどることもできます。
what-if-each-candidate = 候補ごとにたどる
what-if-suppose = { $digit }と仮定
what-if-suppose-not = { $digit }でない
what-if-row = 行
what-if-column = 列
what-if-box = ブロック
what-if-tab = { $option }なら
what-if-broken-case = { $title }：矛盾
what-if-suggest = 1手見る
what-if-play-out = 最後まで見る
what-if-next-case = 次の場合
what-if-make-step = ステップにする
what-if-adopt = { $digit }を入れる
what-if-restart = 最初から
