drill-nothing = まだ何も答えていません。
drill-clash = { $house }にはすでに{ $other }の{ $digit }があるので、{ $cell }に{ $digit }は入りません。
drill-other-digits = まだ{ $digit }とは決まりません。{ $cell }は{ OR($digits) }の可能性もあります。
drill-other-places = まだ{ $cell }とは決まりません。{ $house }の{ $digit }は、{ OR($cells) }に入る可能性もあります。
drill-does-not-place = このドリルのテクニック「{ $technique }」では、{ $cell }は{ $digit }に決まりません。
drill-does-not-remove = このドリルのテクニック「{ $technique }」では、{ $cell }の{ $digit }は消せません。
drill-removes-solution = { $cell }の{ $digit }は、そのマスの答えなので消せません。
drill-placed-by-another = 確かに{ $cell }は{ $digit }ですが、それは別のテクニック「{ $other }」によるものです。「{ $technique }」を探しましょう。
drill-removed-by-another = 確かに{ $cell }に{ $digit }は入りませんが、それは別のテクニック「{ $other }」によるものです。「{ $technique }」を探しましょう。
drill-part-of-pattern = パターンは見つかりましたが、{ $cell }の{ $digit }はその一部なので残ります。パターンで消える候補だけを消しましょう。
drill-out-of-reach = パターンは見つかりましたが、{ $cell }の{ $digit }には効きません。
drill-nearly-a-pattern = 表示のパターンが成り立てば{ $cell }の{ $digit }を消せますが、あと一歩で成り立ちません。

drill-seems-to-place = これで{ $cell }は{ $digit }に決まるように見えます。
drill-seems-to-remove = これで{ $cell }の{ $digit }を消せるように見えます。
drill-another-digit = { $cell }が{ $digit }になる可能性を見落としています。
drill-another-place = { $house }では{ $cell }にも{ $digit }が入りうる点を見落としています。

practice-backwards = 難易度の下限は上限以下にしてください
practice-no-technique = 「{ $technique }」の問題が見つかりませんでした
practice-no-rating = その難易度の範囲では問題が見つかりませんでした。範囲を広げてください
