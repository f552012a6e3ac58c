nudge-house = { $house }に注目しましょう。
nudge-squares = { $cells }に注目しましょう。
nudge-digit = { $houses }で{ $digit }が入る場所に注目しましょう。
nudge-grave = 候補が3つ以上あるマスがごくわずかなことに注目しましょう。

summary-full-house = { $house }の空きマスは1つだけです。
summary-hidden-single = { $house }で{ $digit }が入る場所は1つだけです。
summary-naked-single = 入る数字が1つしか残っていないマスがあります。
summary-locked =
    { $house }で{ $digit }が入る場所は、すべて同じ{ KIND($other) ->
        [row] 行
        [column] 列
       *[box] ブロック
    }にあります。
summary-naked-subset = { FORM($count, "word") }のマスの候補が、合わせて{ $count }種類しかありません。
summary-hidden-subset = { FORM($count, "word") }の数字の入る場所が、合わせて{ $count }マスしかありません。
summary-fish =
    { $finned ->
        [yes] { $base }で{ $digit }が入る場所が、ほぼそろっています。
       *[no] { $base }で{ $digit }が入る場所が、そろっています。
    }
summary-two-links =
    { $shape ->
        [skyscraper] { $digit }の塔が2本、同じラインの上に立っています。
        [kite] ある行と列で{ $digit }が入る場所が少なく、そのうち2つが同じブロックにあります。
       *[turbot] { $digit }が入る場所の組が2つ、片方の端でつながっています。
    }
summary-empty-rectangle = あるブロックで{ $digit }が入る場所が、1つの行と1つの列に収まっています。
summary-template = { $digit }だけに注目して、置き方を試します。
summary-wing = ピボットと{ FORM($count, "word") }のピンサーのどこかに、必ず{ $digit }が入ります。
summary-w-wing = 候補が{ LIST($digits, "pair") }だけのマスが2つあり、片方の数字は両方のマスに同時には入りません。
summary-remote-pair = 候補が{ LIST($digits, "pair") }だけのマスが{ FORM($count, "word") }連なっています。
summary-colouring = 候補のペアを{ $count }組、塗り分けます。
summary-deadly = あと少しで解が2つできてしまうマスの組があります。この問題の解が1つだけであることが前提です。
summary-chain =
    強リンク{ $count }本の{ $ring ->
        [yes] ループ
       *[no] チェーン
    }です。
summary-two-sets = 数字が1つずつ余っているマスの組が2つあり、{ FORM($count, "word") }の数字を取り合っています。
summary-blossom = 茎がどの数字でも、花のどこかに{ $digit }が入ります。
summary-locked-set = { FORM($count, "word") }のマスを埋めるのに、数字がぎりぎりの数しかありません。
summary-aligned = { FORM($count, "word") }のマスの埋め方を、組み合わせて試します。
summary-fireworks = いくつかの数字が、1つの行と1つの列で場所を限られています。
summary-exocet = 2つのマスに入る数字が、別の2つのマスにも必ず現れます。
summary-tridagon = 4つのブロックにまたがる12個のマスは、3種類の数字だけでは埋められません。
summary-contradiction = { $moves }手で矛盾が出ます。
summary-cases = { $cases }通りの場合分けで、合計{ $moves }手です。
summary-inner = そのうち{ $count }手には個別の証明があります。
summary-list = いくつかのマスと数字が、互いに制限し合っています。
summary-trial = 仮置きによるもので、証明はありません。
summary-choice = 自由に選んだもので、証明はありません。
summary-too-long = 手作業で追うには長すぎます。

view-if =
    { COUNT($cells) ->
        [1]
            { $on ->
                [yes] { $cells }が{ $digit }の場合
               *[no] { $cells }が{ $digit }でない場合
            }
       *[other]
            { $on ->
                [yes] { OR($cells) }に{ $digit }が入る場合
               *[no] { $cells }のどれにも{ $digit }が入らない場合
            }
    }
view-digit = 数字の{ $digit }
view-case = 場合{ $number }
view-pattern = パターン
view-otherwise = それ以外の場合

phrase-the = { OR($cells) }の{ $digit }
phrase-all = { $cells }の{ $digits }
phrase-any = { OR($cells) }の{ OR($digits) }

tell-place =
    { $lead ->
        [either] どちらの場合も、{ $cell }は{ $digit }に決まります。
        [every] どの場合も、{ $cell }は{ $digit }に決まります。
        [possible] ありうるどの場合も、{ $cell }は{ $digit }に決まります。
        [impossible] これは矛盾なので、{ $cell }は{ $digit }に決まります。
        [none] どれも成り立たないので、{ $cell }は{ $digit }に決まります。
        [named] { $name }により、{ $cell }は{ $digit }に決まります。
        [choice] { $cell }に{ $digit }を入れましょう。
       *[so] したがって、{ $cell }は{ $digit }に決まります。
    }
tell-remove =
    { $lead ->
        [either] どちらの場合も、{ $cells }に{ $digits }は入りません。
        [every] どの場合も、{ $cells }に{ $digits }は入りません。
        [possible] ありうるどの場合も、{ $cells }に{ $digits }は入りません。
        [impossible] これは矛盾なので、{ $cells }に{ $digits }は入りません。
        [none] どれも成り立たないので、{ $cells }に{ $digits }は入りません。
        [named] { $name }により、{ $cells }に{ $digits }は入りません。
       *[so] したがって、{ $cells }に{ $digits }は入りません。
    }
tell-remove-many =
    { $lead ->
        [either] どちらの場合も、{ LIST($candidates, "clauses") }を消せます。
        [named] { $name }により、{ LIST($candidates, "clauses") }を消せます。
       *[so] したがって、{ LIST($candidates, "clauses") }を消せます。
    }
tell-one-of =
    { COUNT($cells) ->
        [1] したがって、{ $cells }は{ $digit }です。
        [2] したがって、{ OR($cells) }に必ず{ $digit }が入ります。
       *[other] したがって、{ $cells }のどれかに必ず{ $digit }が入ります。
    }
tell-sees =
    { $cells }は{ COUNT($ends) ->
        [1] そのマス
        [2] その両方のマス
       *[other] そのすべてのマス
    }から見えるので、{ $digits }は入りません。

tell-marks =
    { COUNT($cells) ->
        [1] { $cells }の候補は{ $digits }だけです。
        [2] { LIST($cells, "pair") }の候補は、どちらも{ $digits }だけです。
       *[other] { $cells }の候補は、どれも{ $digits }だけです。
    }
tell-places =
    { COUNT($digits) ->
        [1] { $house }で{ $digits }が入る場所は、{ $cells }だけです。
       *[other] { $house }で{ $digits }が入る場所は、どの数字も{ $cells }だけです。
    }
tell-between = { $cells }の候補は、合わせて{ $digits }だけです。
tell-needs =
    { COUNT($houses) ->
        [1] { $houses }には{ $digit }が必要です。
       *[other] { $houses }には、それぞれ{ $digit }が必要です。
    }
tell-lacks = { $house }には、まだ{ $digits }がありません。

tell-last-square = { $house }の空きマスは{ $cell }だけです。
tell-last-digit = { $house }に足りない数字は{ $digit }だけです。
tell-hatch = { $house }にはすでに{ $cell }の{ $digit }があるので、{ $cells }には入りません。
tell-already-out = { $cells }の{ $digits }は、すでに候補から消えています。
tell-only-place = { $house }で残る場所は1つなので、{ $cell }は{ $digit }に決まります。
tell-cross-off = { $cell }に入らない数字を消していきましょう。
tell-has = { $house }には、すでに{ $digits }があります。
tell-only-digit = 残る数字は1つなので、{ $cell }は{ $digit }に決まります。
tell-no-proof = これは、順に追える証明ではありません。
tell-several-solutions = この問題には解が複数あるため、このマスは論理では決まりません。
tell-choice = 解にたどり着ける選び方を1つ示します。
tell-trial = ソルバーが数字を仮置きし、行き詰まるたびに戻って、盤面全体が埋まるまで試しました。

tell-locked =
    { COUNT($cells) ->
        [2] どちらのマスも{ $house }にあります。どちらに
       *[other] 3つのマスはすべて{ $house }にあります。どれに
    }{ $digit }が入っても、{ $house }のほかのマスには入れられなくなります。
tell-naked-subset = この{ FORM(COUNT($cells), "word") }のマスには別々の数字が入るので、{ $digits }はここで使い切られます。{ $houses }のほかのマスには残りません。
tell-hidden-subset = この{ FORM(COUNT($digits), "word") }の数字が入るマスは{ FORM(COUNT($cells), "word") }しかありません。{ $cells }はこれらの数字で埋まり、ほかの数字が入る余地はありません。
aside-twin = { $name }でも同じ候補を消せます。{ $house }で{ $digit }が入る場所は、すべて{ $other }にあるからです。

tell-fins = { $cells }はいったん脇に置きます。これがフィンです。
tell-fish-cover =
    { $finned ->
        [yes] 残りの場所
       *[no] これらの場所
    }はすべて{ $cover }にあり、そこには{ $digit }が合わせて{ FORM(COUNT($cover), "word") }しか入りません。
tell-fish-full = その枠は{ $base }が使い切るので、{ $cover }のほかのマスに{ $digit }は入りません。
tell-fin-false =
    { COUNT($fins) ->
        [1] フィンが{ $digit }でなければ
       *[other] どのフィンも{ $digit }でなければ
    }、その枠は{ $base }が使い切るので、{ $cells }に{ $digit }は入りません。
tell-fin-true =
    { COUNT($fins) ->
        [1] フィンが{ $digit }なら
       *[other] フィンのどれかが{ $digit }なら
    }、そこから{ $cells }が見えます。

tell-inner-ends =
    { $shape ->
        [skyscraper] { $cells }が塔の土台です。同じ{ $house }にあるので、{ $digit }が入るのは多くても1マスです。
        [kite] 2本の糸は{ $house }で結ばれています。{ $cells }のうち、{ $digit }が入るのは多くても1マスです。
       *[turbot] { $cells }は同じ{ $house }にあるので、{ $digit }が入るのは多くても1マスです。
    }
tell-outer-ends =
    { $shape ->
        [skyscraper] したがって、少なくとも一方の塔では、屋上の{ OR($cells) }に{ $digit }が入ります。
        [kite] したがって、少なくとも一方の糸では、先端の{ OR($cells) }に{ $digit }が入ります。
       *[turbot] したがって、反対側の端の{ OR($cells) }に必ず{ $digit }が入ります。
    }
tell-cross = { $house }で{ $digit }が入る場所は、すべて{ $entry }か{ $exit }にあります。
tell-cross-near = { $cell }に入るなら、{ $entry }の{ $digit }はそこで決まります。すると{ $house }の{ $digit }は、{ OR($cells) }に入るしかありません。
tell-cross-far = そうでなければ、{ $cell }が{ $digit }です。

tell-pivot = ピボット（軸）となる{ $cell }の候補は{ $digits }だけです。
tell-pincers = そこから見える{ FORM(COUNT($cells), "word") }のマスがピンサー（はさみ）です。
tell-pincer-case = ピボットが{ $option }なら、ピンサーの{ $cell }には{ $option }が入らないので、{ $digit }になります。
tell-pivot-itself = そうでなければ、ピボット自身が{ $digit }です。
tell-w-link = { $one }からは{ $near }が、{ $other }からは{ $far }が見えます。{ $one }と{ $other }が両方とも{ $digit }だと、{ $house }にその数字の入る場所がなくなります。
tell-w-ends = したがって、{ LIST($cells, "pair") }の少なくとも一方は{ $lost }ではなく、{ $digit }になります。
tell-run = { LIST($run, "commas") }の順に、各マスから次のマスが見えます。そのため、{ LIST($digits, "pair") }が交互に入ります。
tell-run-ends = マスの数が偶数なので、両端は違う数字です。{ LIST($cells, "pair") }には、{ LIST($digits, "pair") }が1つずつ入ります（どちらがどちらかは未定です）。

tell-once =
    { COUNT($digits) ->
        [1] { $house }では、これらのマスのうち{ $digits }が入るのは多くても1つです。
       *[other] { $house }では、これらのマスに{ $digits }をそれぞれ1回しか使えません。
    }
tell-just-enough = これらのマスにほかの候補はありません。{ FORM(COUNT($cells), "word") }のマスに対して数字も{ FORM(COUNT($cells), "word") }なので、すべて必要です。どの数字も、ここでの入る場所がすべて見えるマスには入りません。
tell-one-short = それらの数字で埋められるのは、{ FORM(COUNT($cells), "word") }のマスのうち多くても{ FORM($room, "word") }で、ほかの候補は{ $digit }だけです。
tell-counted-twice = 1マスで2つ分を使ってしまう置き方をする余裕はありません。{ LIST($candidates, "clauses") }がそれに当たります。
tell-core = { $line }と{ $block }が交わる{ $cells }の候補は、合わせて{ $digits }だけです。
tell-arm =
    { COUNT($cells) ->
        [1] { $house }から、候補が{ $digits }だけの{ $cells }を加えます。
       *[other] { $house }から、候補が合わせて{ $digits }だけの{ $cells }を加えます。
    }
tell-sk-loop = { $boxes }をひと回りする、色の付いた{ COUNT($cells) }個のマスを考えます。
tell-crossings = { $rows }と{ $columns }が交わる、{ COUNT($cells) }個の空きマスを考えます。

tell-set =
    { $bent ->
        [yes] { $cells }の候補は合わせて{ $digits }だけで、どれも2回は使えません。数字がマスより1つ多い組です。
       *[no] { $cells }の候補は合わせて{ $digits }だけで、数字がマスより1つ多い組です。
    }
tell-compete = 一方の組のどの{ $digit }からも、もう一方の組のすべての{ $digit }が見えるので、この数字を使えるのは片方の組だけです。
tell-goes-without = { $lost }を使えない組は残りの数字をすべて使うことになり、{ $digit }もその1つです。
tell-one-each = どちらの組も、使わずに済む数字は1つだけです。そのため{ LIST($digits, "pair") }を分け合い、それぞれ残りの数字もすべて使います。
tell-rules-out = { OR($cells) }の{ $digit }により、{ LIST($candidates, "clauses") }が消えます。
tell-stem = 茎となる{ $cell }の候補は{ $digits }だけです。どれを選んでも、花びらから数字を1つ奪います。
tell-stem-itself = 茎自身が{ $digit }になる場合もあります。
tell-petal-case = 茎が{ $option }なら、花びらの{ $petal }は{ $option }を失うので、{ OR($cells) }に{ $digit }が入ります。

tell-together = { $cells }をまとめて考えます。
tell-then-only = このとき、{ $cell }の候補は{ $digits }だけになります。
tell-starved =
    { COUNT($ways) ->
        [0] これでは{ $cells }の候補が足りなくなります。
       *[other]
            さらに{ LIST($ways, "alternatives") }を入れると、{ COUNT($cells) ->
                [1] { $cells }の候補がなくなります。
               *[other] { $cells }に使える数字がマスの数より少なくなります。
            }
    }
tell-no-way = { $cells }を埋める方法は残っていません。

colour-blue = 青
colour-orange = オレンジ
colour-gold = 金色
colour-violet = 紫
phrase-coloured = { $cell }の{ $digit }（{ $colour }）
tell-colouring =
    { $squares ->
        [yes] 数字の入る場所が2つだけのときや、マスの候補が2つだけのときは、ちょうど一方が正解です。
       *[no] 行・列・ブロックで数字の入る場所が2つだけのときは、ちょうど一方が正解です。
    }その2つを青（塗りつぶした丸）とオレンジ（輪）に塗り分け、そこから広げていきます。一方の色はすべて正しく、もう一方はすべて誤りになります。
tell-colour-again = 新しい2色、金色（四角）と紫（六角形）で、もう一度始めます。
tell-colour-first = { $from }を{ $one }に、{ $to }を{ $other }に塗ります。
tell-colour-next = { $from }が{ $one }なので、{ $to }は{ $other }です。
tell-colour-clash = { $one }と{ $other }が両方とも正しいことはありません。
tell-colour-trap = { $one }が正しければ{ LIST($candidates, "clauses") }が消えます。{ $other }が正しくても同じです。
tell-colour-empties = もし{ $wrong }が正しければ、{ LIST($culprits, "commas") }によって、これらがすべて消えてしまいます。
tell-colour-false = { $wrong }は誤りで、{ $right }が正しいとわかります。
tell-colour-either =
    { $bridged ->
        [yes] したがって、それぞれの反対の色である{ $one }と{ $other }の、少なくとも一方が正しい色です。
       *[no] { $one }か{ $other }のどちらかが正しい色です。
    }

tell-corners = { $cells }は、2つのブロックだけにまたがる長方形の四隅です。
tell-deadly-squares = 色の付いた{ FORM(COUNT($cells), "word") }のマスを考えます。
tell-not-given = { $cells }は埋まっていますが、初期数字ではありません。
tell-deadly = これらのマスに{ $digits }しか入らないとすると、数字を入れ替えて2つ目の解を作れてしまいます。これをデッドリーパターンといい、解が1つの問題には現れません。
tell-grave = もし{ LIST($candidates, "commas") }がなければ、どの空きマスも候補が2つになり、足りないどの数字も、行・列・ブロックで入る場所が2つずつになります。
tell-grave-deadly = そのような盤面には、解が2つあるか、1つもないかのどちらかです。これをデッドリーパターンといい、解が1つの問題には現れません。
tell-way-out = これを避けるには、余分な候補である{ LIST($options, "alternatives") }を使うしかありません。
tell-as-one = そこで{ $cells }を、候補が{ $digits }だけの1つのマスとみなします。
tell-as-subset = まとめたマスを含めると、{ FORM(COUNT($digits), "word") }の数字に対してマスも{ FORM(COUNT($digits), "word") }なので、{ $digits }はここで使い切られます。{ $houses }のほかのマスには残りません。
tell-other-way-out = したがって、{ LIST($cells, "pair") }の一方は{ $digit }で、もう一方には余分な候補が入ります。
tell-would-be-deadly = もし{ $cell }が{ $digit }なら、{ LIST($sides, "pair") }は{ $other }に、{ $opposite }は{ $digit }になります。これはデッドリーパターンです。

tell-chain = 「{ $first }」から「{ $last }」まで、チェーンがつながっています。たどっていくと、少なくとも一方が正しいとわかります。
tell-ring = これらのリンクはループになっています。{ $first }が正しい場合とそうでない場合で、1周ずつたどります。
tell-test =
    { $on ->
        [yes] { $cell }が{ $digit }だとどうなるか、見てみましょう。
       *[no] { $cell }が{ $digit }でないとどうなるか、見てみましょう。
    }
tell-suppose =
    { COUNT($cells) ->
        [1]
            { $on ->
                [yes] { $cells }が{ $digit }だと仮定します。
               *[no] { $cells }が{ $digit }でないと仮定します。
            }
       *[other]
            { $on ->
                [yes] { OR($cells) }に{ $digit }が入ると仮定します。
               *[no] { $cells }のどれにも{ $digit }が入らないと仮定します。
            }
    }
tell-weak =
    { $taken ->
        [yes] これで{ $cells }は埋まるので、{ $digit }は入りません。
       *[no] よって、{ $cells }に{ $digit }は入りません。
    }
tell-weak-house = よって、同じ{ $house }の{ $cells }に{ $digit }は入りません。
tell-strong-square = すると、このマスはもう1つの候補の{ $digit }になります。
tell-strong-house = すると、{ $house }の{ $digit }は{ OR($cells) }に入ります。
tell-strong-set = すると、{ $set }の候補は{ $digits }だけになり、{ $digit }は{ OR($cells) }に入ります。
tell-turns-back = これは仮定と矛盾します。
phrase-holds = { OR($cells) }に{ $digit }が入る
tell-either-end = したがって、「{ $first }」と「{ $last }」の少なくとも一方が成り立ちます。
aside-hidden-set =
    { $almost ->
        [yes] { $house }で{ $digits }が入る場所は、合わせて{ $cells }だけです。これは隠れ準同盟（AHS）です。
       *[no] { $house }で{ $digits }が入る場所は、合わせて{ $cells }だけです。これは隠れ同盟です。
    }

phrase-reasons =
    { COUNT($items) ->
        [0] { "" }
       *[other] （理由：{ LIST($items, "clauses") }）
    }
because-is =
    { $on ->
        [yes] { $cell }が{ $digit }
       *[no] { $cell }が{ $digit }でない
    }
because-sees = { $cells }から{ LIST($seen, "pair") }が見える
because-it-sees = { LIST($seen, "pair") }が見える
tell-on-or-off = { $cell }は{ $digit }であるか、そうでないかのどちらかです。両方の場合をたどります。
tell-each-case = それぞれの場合をたどります。
tell-forced-square = すると、{ $cell }は最後に残った候補の{ $digit }になります{ $reasons }。
tell-forced-house = すると、{ $house }で{ $digit }が入る場所は{ $cell }だけになり、ここに決まります{ $reasons }。
tell-places-left = { $house }で{ $digit }が入る場所は、残り{ $cells }だけです。
tell-empty-square = ところが、これでは{ $cell }の候補がなくなります{ $reasons }。
tell-empty-house = ところが、これでは{ $house }に{ $digit }の入る場所がなくなります{ $reasons }。
tell-arrive = これで{ LIST($candidates, "clauses") }が消えます{ $reasons }。
aside-kraken = 矛盾したところから逆にたどると、{ $name }になります。
tell-templates = { $digit }どうしが互いに見えないように、それぞれから場所を1つずつ選びます。その選び方をすべて試します。
tell-list = 次の条件をまとめて考えます。
tell-list-end = これらを同時に満たす方法を、すべて試します。

tell-fireworks = { $cells }へ延びるラインに沿って、いくつかの数字を追います。
tell-firework-wings = { $block }の外では、{ $lines }で{ $digits }が入る場所は{ $cells }だけです。
tell-firework = { $block }の中で両方のラインを兼ねられるのは{ $cell }だけなので、{ $digits }はどれも{ $cells }のいずれかに入ります。
tell-fireworks-fill = { FORM(COUNT($cells), "word") }のマスに対して数字も{ FORM(COUNT($digits), "word") }なので、{ $cells }に1つずつ入ります。
tell-fireworks-box = 外側の2マスの両方に入ることのできる数字はないので、どの数字もブロック内では2本のラインのどちらかに入ります。
tell-exocet = ベースの{ LIST($base, "pair") }には、{ $digits }のうち2つが入ります。ターゲットは{ LIST($targets, "pair") }です。
tell-exocet-digit =
    ベースに{ $digit }が入る場合、{ COUNT($lines) ->
        [1] { $lines }にも
       *[other] { $lines }のそれぞれにも
    }この数字が必要です。{ COUNT($cover) ->
        [0] そこで入る場所はターゲットしかありません。
       *[other] ターゲット以外には{ $cover }の{ FORM(COUNT($cover), "word") }分しか余地がないので、ターゲットのどちらかが{ $digit }です。
    }
tell-exocet-targets = { $digits }のうちどの2つがベースに入っても、同じ2つが{ LIST($targets, "pair") }に入ります。
tell-tridagon = 色の付いた12個のマスを、{ $digits }だけで埋めることはできません。理由は次のとおりです。
tell-diagonal =
    { $rises ->
        [yes] { $block }では、{ $cells }が右上がりの斜めに並びます（端は反対側につながるとみなします）。
       *[no] { $block }では、{ $cells }が右下がりの斜めに並びます（端は反対側につながるとみなします）。
    }
tell-tridagon-order = { $digits }で埋められたと仮定します。左右に並ぶブロックでは、上の行から読んだ数字の巡回順が同じになるはずです。上下に並ぶブロックでも、左の列から読んだ巡回順が同じになるはずです。
tell-tridagon-parity = 右上がりの斜めでは、この2つの読み方で順序が逆になります。それが{ FORM($count, "word") }あるので、4つのブロックを1周すると順序が逆になり、矛盾します。
