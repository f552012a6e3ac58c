working-picture = 画像を読み取っています…
picture-label = 傾きを補正した画像

picture-clean = 全マス読み取れました。直すマスがあればタップ。
picture-clean-no-givens = 全マス読み取れましたが、すべて初期数字扱いです。自分の数字は2回タップ。
picture-doubts = 要確認が{ $count }マスあります。丸印をタップ。
picture-ask = { $digit ->
        [0] 空きマスですか？違えば数字を押します（残り{ $count }）
       *[other] { $digit }ですか？違えば数字を押します（残り{ $count }）
    }
picture-correct = { $square }が違えば、正しい数字を押します。
picture-right = はい
picture-make-mine = 自分の数字
picture-make-given = 初期数字
picture-play = 解く
picture-no-solution = 読み違いがあるか、間違えて書いた数字が初期数字扱いになっています。
picture-look = 確認する
picture-caught-up = この問題のゲームを画像に合わせて更新しました。
picture-replaced = 書き込みの一部が置き換わりました。「戻す」で元に戻せます。

corners-title = 四隅を指定
corners-help = 4つの丸を盤面の四隅までドラッグしてください。
corners-read = 読み取る
corners-retake = 撮り直す
corner-top-left = 左上の角。矢印キーで動かせます。
corner-top-right = 右上の角。矢印キーで動かせます。
corner-bottom-right = 右下の角。矢印キーで動かせます。
corner-bottom-left = 左下の角。矢印キーで動かせます。

picture-missing = 画像がなくなりました。「写真」を押して選び直してください。
picture-no-grid = この画像に数独の盤面は見つかりませんでした。
picture-no-grid-within = 指定した四隅の中に、9×9の盤面は見つかりませんでした。
picture-failed = この画像の読み取り中にHenceの内部エラーが起きました。別の画像をお試しください。
picture-size = この盤面は{ $size }×{ $size }のようです。Henceで読み取れるのは9×9だけです。
picture-damaged = この画像は壊れているか、画像ではありません。
picture-type = このブラウザでは{ $type }形式の画像を開けません。JPEGかPNGで保存するか、スクリーンショットを撮ってください。
picture-too-large = この画像は大きすぎます。上限は{ $limit }メガピクセルです。
picture-file-too-large = この画像ファイルは大きすぎます。上限は{ $limit } MBです。
