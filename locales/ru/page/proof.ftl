proof-where = Где искать
proof-name-it = Назвать
proof-show-why = Объяснить
proof-lesson = Урок
proof-argument = Рассуждение
proof-grids = Поля этого доказательства
proof-previous = Предыдущий ход
proof-next = Следующий ход
proof-all = Все
proof-result-place = Ставит { $digit } в { $square }
proof-result-remove = Исключает { $digits } из { $squares }
proof-result-count = { $count ->
        [one] Исключает { $count } кандидата
        [few] Исключает { $count } кандидатов
        [many] Исключает { $count } кандидатов
       *[other] Исключает { $count } кандидата
    }
proof-why = Почему?
proof-open-inner = Открыть доказательство хода { $move }
proof-outer = К внешнему доказательству
proof-premise = Остаётся в силе: { $premise }
proof-too-long = В этом доказательстве { $size ->
        [one] { $size } часть
        [few] { $size } части
       *[other] { $size } частей
    }: вручную столько не проследить, хотя каждую можно проверить.
proof-eureka = В нотации Eureka
proof-use-trial = Использовать перебор

proof-run-summary =
    { $count ->
        [2] К цифре ведут два шага: { $names }.
        [3] К цифре ведут три шага: { $names }.
        [4] К цифре ведут четыре шага: { $names }.
        [one] К цифре ведёт { $count } шаг: { $names }.
        [few] К цифре ведут { $count } шага: { $names }.
       *[other] К цифре ведут { $count } шагов: { $names }.
    }
proof-grounds = Откуда эти пометки
proof-part = Шаг { $step } из { $steps }
proof-next-part = Далее
proof-previous-part = Предыдущий шаг
proof-run-too-long = Для следующей цифры нужно много кандидатов
proof-run-anyway = Показать без них
