page-title = Hence：証明でわかる数独
tagline = 証明でわかる数独
needs-script = HenceにはJavaScriptが必要です。ソルバーはこの端末の中で動きます。
tools = ツール
pause = 一時停止
new-game = 新しいゲーム
details = 詳細
part-not-loaded = Henceのこの部分をダウンロードできませんでした。接続を確認して、ページを再読み込みしてください。

welcome-title = この問題も、手持ちの問題も
welcome-text = マス、数字の順にタップ。困ったら「ヒント」で、見る場所と理由がわかります。
tip-hint = 困ったら「ヒント」で、見る場所と理由がわかります。
tip-mark = 候補は、マスにまだ入る可能性のある数字です。
tip-note = メモは隅に書く小さな数字です。覚え書きに自由に使えます。
tip-colour = マス全体に色を塗れます。候補に塗ればチェーンも追えます。
fill-all = 候補をすべて記入
holding-digit = { $digit }を選択中。マスのタップで入力、同じキーで解除します。
holding-colour = 色を選択中。マスのタップで塗り、同じキーで解除します。
holding-eraser = 消去を選択中。マスのタップで消し、同じキーで解除します。

saved = 保存済み
saving = 保存中…
not-saved = 未保存
update = 更新
update-ready = 新しいバージョンがあります。都合のよいときに、上の「更新」を押してください。
storage-full = ストレージがいっぱいで、途中経過が保存されていません。
storage-blocked = このブラウザではHenceのデータを保存できません。
unreadable-found = 保存データの一部を読み込めませんでした。データは残してあり、バックアップにも含まれます。
storage-unread = 保存したゲームを読み込めませんでした。データは変更していません。もう一度試すか、ページを再読み込みしてください。
copy-made = 2つのタブで同じゲームを進めたため、2つのゲームに分かれました。どちらも「ゲーム一覧」にあります。
saved-as-copy = このゲームは別のタブで進んでいるため、こちらはコピーになりました。どちらも「ゲーム一覧」にあります。

earlier-begun = この問題は途中まで解いていたので、その続きを開きました。
earlier-afresh = 最初から
earlier-solved = この問題はクリア済みです。
earlier-again = もう一度解く
earlier-kept = 読み込んだままの盤面です。同じ問題の以前のゲームもあります。
earlier-open = そちらを開く

title-sample = サンプル問題
title-generated = { $level } No.{ $seed }
title-daily = { DATETIME($when, day: "numeric", month: "long", year: "numeric") }の問題
title-typed = 手入力（{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }）
title-pasted = 貼り付け（{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }）
title-picture = 画像から（{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }）
title-shared = リンクから（{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }）
title-unknown = 問題（{ DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }）

level-easy = 初級
level-easy-needs = 隠れシングル
level-medium = 中級
level-medium-needs = シングル全般
level-hard = 上級
level-hard-needs = ロックされた候補
level-tough = 超上級
level-tough-needs = 同盟やフィッシュ
level-tricky = 難問
level-tricky-needs = ウィングや唯一解
level-severe = 超難問
level-severe-needs = 強リンク
level-fiendish = 鬼
level-fiendish-needs = チェーン
level-diabolical = 悪魔
level-diabolical-needs = 長いチェーンやグループ化
level-nightmare = 悪夢
level-nightmare-needs = フォーシング
level-monster = 怪物
level-monster-needs = 入れ子のチェーン
level-expert = エキスパート
level-evil = 極悪
level-extreme = 極限

rating-line = { $level } · 最難ステップ{ NUMBER($explainer, minimumFractionDigits: 1) } / 12
rating-line-at-least = { $level } · 最難ステップ{ NUMBER($explainer, minimumFractionDigits: 1) }以上 / 12
chart-help = 棒1本が解き筋の1ステップです。押すと表示します。

finish-timed = { $hints ->
        [0] { $title }：ヒントなし、{ $time }でクリアしました。
       *[other] { $title }：ヒント{ $hints }回、{ $time }でクリアしました。
    }
finish-untimed = { $hints ->
        [0] { $title }：ヒントなしでクリアしました。
       *[other] { $title }：ヒント{ $hints }回でクリアしました。
    }
finish-best = レベル「{ $level }」の自己ベストです。
finish-best-is = レベル「{ $level }」の自己ベストは{ $time }です。
finish-helped = ヒントを使ったもの：
finish-next = リストの次の問題
finish-course = 講座を続ける
