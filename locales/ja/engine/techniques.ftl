technique-full-house = フルハウス
technique-hidden-single = 隠れシングル
technique-naked-single = ネイキッドシングル
technique-pointing = ポインティング
technique-claiming = クレーミング
technique-naked-pair = 2国同盟
technique-hidden-pair = 隠れ2国同盟
technique-naked-triple = 3国同盟
technique-hidden-triple = 隠れ3国同盟
technique-naked-quad = 4国同盟
technique-hidden-quad = 隠れ4国同盟
technique-x-wing = X-Wing
technique-swordfish = ソードフィッシュ
technique-jellyfish = ジェリーフィッシュ
technique-finned-x-wing = フィン付きX-Wing
technique-finned-swordfish = フィン付きソードフィッシュ
technique-finned-jellyfish = フィン付きジェリーフィッシュ
technique-franken-fish = フランケンフィッシュ
technique-mutant-fish = ミュータントフィッシュ
technique-skyscraper = スカイスクレイパー
technique-two-string-kite = 2ストリングカイト
technique-turbot-fish = ターボットフィッシュ
technique-empty-rectangle = エンプティレクタングル
technique-template = テンプレート
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-wxyz-wing = WXYZ-Wing
technique-w-wing = W-Wing
technique-remote-pair = リモートペア
technique-chute-remote-pair = シュートリモートペア
technique-simple-colouring = シンプルカラーリング
technique-multi-colouring = マルチカラーリング
technique-3d-medusa = 3Dメデューサ
technique-unique-rectangle = ユニークレクタングル
technique-hidden-rectangle = ヒドゥンレクタングル
technique-avoidable-rectangle = アボイダブルレクタングル
technique-extended-rectangle = 拡張レクタングル
technique-unique-loop = ユニークループ
technique-bug = BUG
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-aic = AIC
technique-grouped-aic = グループ化AIC
technique-als-aic = ALS-AIC
technique-x-cycle = X-Cycle
technique-y-cycle = Y-Cycle
technique-xy-cycle = XY-Cycle
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALSチェーン
technique-death-blossom = デスブロッサム
technique-sue-de-coq = Sue de Coq
technique-aligned-exclusion = アラインドエクスクルージョン
technique-fireworks = ファイアワークス
technique-exocet = ジュニアエグゾセ
technique-sk-loop = SKループ
technique-msls = マルチセクターロックセット
technique-tridagon = トリダゴン
technique-cell-forcing = セルフォーシング
technique-digit-forcing = 数字フォーシング
technique-on-off-forcing = オン／オフフォーシング
technique-contradiction = 背理法
technique-nested-forcing = 入れ子フォーシング
technique-trial-and-error = 仮置き

name-sashimi-x-wing = サシミX-Wing
name-sashimi-swordfish = サシミソードフィッシュ
name-sashimi-jellyfish = サシミジェリーフィッシュ
name-bug-plus-one = BUG+1
name-m-wing = M-Wing
name-s-wing = S-Wing
name-h-wing = H-Wing
name-h2-wing = H2-Wing
name-h3-wing = H3-Wing
name-l1-wing = X-Chain（L1-Wing）
name-l2-wing = L2-Wing
name-l3-wing = L3-Wing
name-als-w-wing = ALS-W-Wing
name-m-ring = M-Ring
name-w-ring = W-Ring
name-l2-ring = L2-Ring
name-l3-ring = L3-Ring
name-aic-ring = AICループ
name-als-ring = ALS-AICループ
name-double-als-xz = ダブルリンクALS-XZ
name-kraken-cell = クラーケンセル
name-kraken-house =
    { KIND($house) ->
        [row] クラーケン（行）
        [column] クラーケン（列）
       *[box] クラーケン（ブロック）
    }
name-type = { $name }（タイプ{ $number }）
name-form =
    { $form ->
        [chain] { $name }チェーン
        [net] { $name }ネット
        [fins] フィン付き{ $name }
        [double] { $name }（ダブル）
        [split] { $name }（分離ダブル）
        [trap] { $name }（トラップ）
        [wrap] { $name }（ラップ）
       *[grouped] グループ化{ $name }
    }
