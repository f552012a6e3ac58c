working-solving = 解いています…
working-available = すべてのテクニックを試しています…
steps-list = 一覧
step-size = { $size }要素の証明

path-usual = 標準
path-usual-means = 「ヒント」と同じく、毎回いちばん易しいステップを選びます。
path-shortest = 最短
path-shortest-means = シングル、ロックされた候補、同盟より難しいステップを、Henceが見つけられる限り少なくします。
path-steps = { $count }ステップ
path-past-basics = 基本技以外は{ $count }個
path-tally = { $name } × { $count }
path-singles = シングル{ $count }個
path-basics = 基本技{ $count }個
basics-finish = 基本技だけで最後まで解けます。すべて適用しますか？
basics-none = ここにはシングルも、ロックされた候補も、同盟もありません。
path-stalls = この解き筋は途中で止まります。有効にしているテクニックでは、これ以上進めません。
path-stalls-many = この解き筋は途中で止まります。残りは、どの解を選ぶかによって変わります。
path-stalls-next = ここで止まります
path-skip = ここまで進む
path-copy = 投稿用にコピー

filter-square = マス
filter-any-square = すべてのマス
filter-digit = 数字
filter-any-digit = すべての数字
filter-technique = テクニック
filter-any-technique = すべてのテクニック
available-by-progress = よく進む順
available-count = { $count ->
        [0] ステップは見つかりませんでした。
       *[other] ステップが{ $count }個見つかりました。
    }
finishes-with-singles = あとはシングル（stte）
finishes-with-basics = あとは基本技
available-placed = { $count }マス確定
available-gave-up = { $names }の探索を打ち切ったため、ほかにもあるかもしれません。
available-more = もっと見る
available-rare = 珍しいテクニックも探す
