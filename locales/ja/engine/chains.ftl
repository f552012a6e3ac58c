chain-at = { $place }文字目の「{ $quote }」：{ $cause }
chain-at-end = テキストが途中で終わっています。{ $cause }

chain-no-text = チェーンがありません。(4=7)r5c5 - (7)r6c4 = (7)r6c8 のように書きます。
chain-too-long = テキストが{ $most }文字を超えています。
chain-too-many-links = チェーンのリンクが{ $most }本を超えています。
chain-bad-square = これはマスではありません。マスはr4c7、グループはr4c78、ブロック内の位置はb5p19のように書きます。
chain-expected-term = 次には、(4)r2c1のように数字とマスが必要です。
chain-expected-squares = 次には、r4c7のようにマスが必要です。
chain-expected-digit = 次には、1から9の数字が必要です。
chain-expected-link = 次にはリンクが必要です。強リンクは「=」、弱リンクは「-」です。
chain-expected-result = 結論はr1c2<>5やr1c2=5のように書きます。
chain-no-digit = 最初のマスには、(4)r2c1のように数字が必要です。
chain-unclosed = かっこが閉じていません。

chain-weak-square = { $cell }に入る数字は1つだけです。
chain-weak-house = { $house }に{ $digit }は1つしか入りません。
chain-weak-holds = 両端が同時に真になることはありません。
chain-strong-square = { $cell }の候補は{ $digits }だけです。
chain-strong-house = { $house }には、{ $digit }の入る場所がほかにありません。
chain-strong-set = { $cells }はALS（準同盟）なので、両端を同時に失うことはできません。
chain-strong-rectangle = 両端がともに偽だと、{ $cells }には{ $digits }しか入らず、入れ替えができてしまいます。
chain-strong-grave = 両端がともに偽だと、どの空きマスも候補が2つになり、解がちょうど1つにはなりません。
chain-strong-holds = 両端の少なくとも一方は真です。

chain-no-candidate = { $cells }に候補{ $digits }はありません。
chain-weak-unseen = { $cell }から{ $other }は見えません。
chain-weak-overlap = { $cell }の{ $digit }が両端に含まれているので、両端とも真になることがあります。
chain-weak-digits = 両端とも真になることがあります。違う数字どうしの弱リンクは、同じマスの中でしか成り立ちません。
chain-strong-same = 両端が同じです。
chain-strong-third = { $house }には、{ $cell }に3つ目の{ $digit }があります。
chain-strong-other-places = { $house }では、{ $cells }にも{ $digit }が入りえます。
chain-strong-other-digits = { $cell }は{ OR($digits) }の可能性もあります。
chain-strong-no-house = { $cells }をすべて含む行・列・ブロックはありません。
chain-strong-not-set = { $cells }の候補は{ $digits }で、両端がなくても埋められます。ALS（準同盟）ではありません。
chain-strong-digits = 両端とも偽になることがあります。違う数字どうしの強リンクには、1つのマスかALS（準同盟）が必要です。
chain-not-alternating = ここには強リンクが必要です。強リンクと弱リンクは交互に並べます。
chain-also-weak = 強リンクの次なので、このリンクは弱リンクとして働く必要があります。{ $cause }

chain-name-kraken = グループ化クラーケン

chain-empty = リンクがまだ描かれていません。
chain-no-squares = リンクの端にマスがありません。
chain-fork = { $cells }の{ $digit }でリンクが枝分かれしています。チェーンは一本道にしてください。
chain-no-strong-link = チェーンには強リンクが必要です。
chain-removes-nothing = リンクはすべて成り立ちますが、両端が見える候補はまだありません。
chain-does-not-remove = リンクはすべて成り立ちますが、このチェーンでは{ $cell }の{ $digit }は消せません。
chain-does-not-place = リンクはすべて成り立ちますが、このチェーンでは{ $cell }が{ $digit }だとは言えません。
chain-kraken-options = 枝は、1つのマスのすべての候補か、行・列・ブロックで1つの数字が入るすべての場所から始める必要があります。
chain-two-patterns = 1つのチェーンで使えるデッドリーパターンは1つだけです。
chain-not-unique = このチェーンは解が1つであることを前提にしていますが、この初期数字では解がちょうど1つになりません。
chain-too-large = この種類のチェーンで使えるマスと強リンクは、合わせて{ $most }個までです。
chain-too-hard = チェーンが複雑すぎて確認できません。
