cases-what-if = Что, если в { $cell } стоит { $digit }?
cases-what-if-not = Что, если в { $cell } не { $digit }?
cases-on-square = В { $cell } стоит { OR($digits) }
cases-on-house = В { FORM($house, "prep") } цифра { $digit } стоит в { OR($cells) }

cases-if = Если { $digit } в { $cell }
cases-if-not = Если { $digit } не в { $cell }

cases-naked = В { $cell } стоит { $digit }: это последний кандидат.
cases-hidden = В { $cell } стоит { $digit }: это последнее место для неё в { FORM($house, "prep") }.

cases-filled = В { $cell } уже стоит { $digit }.
cases-seen = В { $cell } не может стоять { $digit }: эта клетка видит { $digit } в { $holder }.
cases-ruled-out = Цифра { $digit } уже исключена из { $cell }.
cases-not-forced = Ход { $digit } в { $cell } не вынужден. Там может стоять и { OR($others) }, а для цифры { $digit } есть другое место и в строке, и в столбце, и в блоке.
cases-over = Этот случай уже привёл к противоречию, больше ходов не нужно.
cases-house-has = В { FORM($house, "prep") } уже есть { $digit }.
cases-one-option = Вариант всего один, разбирать случаи незачем: в { $cell } стоит { $digit }.

cases-start = Вводите вынужденные цифры, одну за другой.
cases-go-on-alone = Пока все ходы вынужденные. Продолжайте до противоречия.
cases-go-on = Пока все ходы вынужденные.
cases-breaks-square = Теперь в { $cell } не осталось кандидатов, значит, допущение ложно.
cases-breaks-house = Теперь в { FORM($house, "prep") } нет места для цифры { $digit }, значит, допущение ложно.
cases-solved = Поле заполнено, значит, допущение было верным.
cases-solved-one-way = Поле заполнено, значит, допущение подходит к одному из решений этой головоломки.
cases-stuck = В этом случае вынужденных ходов больше нет.
cases-stuck-alone = Вынужденных ходов больше нет, противоречия тоже, так что это ничего не доказывает. Попробуйте другое начало.
cases-stuck-right = Вынужденных ходов больше нет. На самом деле допущение верно, так что противоречия и быть не могло. Попробуйте допустить обратное.

cases-no-agreement = Общего вывода у случаев пока нет.
cases-agree =
    { $count ->
        [2] Оба случая дают один вывод: { LIST($results, "clauses") }.
       *[other] Все { FORM($count, "cases") } дают один вывод: { LIST($results, "clauses") }.
    }
cases-rest-agree = Случаи без противоречия дают один вывод: { LIST($results, "clauses") }.
cases-one-left = Остался только один случай: { LIST($results, "clauses") }.
cases-result-is = в { $cell } стоит { $digit }
cases-result-not = в { $cells } не { $digit }
