course-title = Курс
course-progress = Пройдено уроков: { $done } из { $total }
course-start = Начать: { $lesson }
course-continue = Продолжить: { $lesson }
course-finished = Вы прошли курс. Более редкие приёмы есть в справочнике.
course-chapter = { $number }. { $title }
course-chapter-progress = { $done } из { $total }
course-chapter-skipped = Пропущена
course-reference = Справочник
course-reference-note = Редкие приёмы с примерами и упражнениями
course-done = Пройден
course-drills-solved = Решено { $solved ->
        [one] { $solved } упражнение
        [few] { $solved } упражнения
       *[other] { $solved } упражнений
    }, { $unaided } без помощи

chapter-first-steps = Первые шаги
chapter-locked = Запертые кандидаты
chapter-subsets = Пары и тройки
chapter-strong-links = Сильные связи
chapter-wings = Крылья
chapter-uniqueness = Уникальность
chapter-fish = Рыбы и раскраска
chapter-chains = Цепочки
chapter-forcing = Форсинг

course-why = Почему это работает
course-how = Как искать
course-hint-name = В подсказках приём из этого урока называется «{ $technique }».
course-square-names = { $square } — это клетка в строке { $row }, столбце { $column }. Блоки нумеруются от 1 до 9 слева направо и сверху вниз.
course-practise = Практика
course-example = Разбор примера
course-near-miss = Обманка
course-drills = Упражнения
course-drills-count = Решено { $done } из { $total }
course-puzzle = Целое судоку
course-print = Печать упражнений
course-go-example = Разобрать по шагам
course-go-near-miss = Раскусить обманку
course-go-drills = К упражнениям
course-go-puzzle = Решить целое судоку
course-go-next = Следующий урок
course-all = Все уроки
course-puzzle-title = Практика: { $lesson }
course-leave = Выйти
course-lesson = Урок
course-working = Ищем позицию…

course-frame = { $lesson }, { $number } из { $total }
course-frame-next = Далее
course-frame-back = Назад

near-miss-ask-square = Это не так. Выберите клетку, которая всё портит.
near-miss-ask-place = Это преждевременно. Выберите в обведённой области другую клетку, куда подходит эта цифра.
near-miss-ask-digit = Это не так. Какая ещё цифра туда подходит?
near-miss-not-square = Не { $square }. Ищите кандидата, которого фигура не учитывает.
near-miss-not-place = Не { $square }. Где ещё в обведённой области может стоять эта цифра?
near-miss-not-digit = Не { $digit }. Посмотрите на строку, столбец и блок этой клетки.
near-miss-show = Показать
near-miss-found = Верно подмечено
near-miss-shown = Вот в чём дело
near-miss-another = Ещё

drill-title = № { $number } из { $total }
drill-title-more = Задание
drill-title-test = Вопрос { $number }
drill-task-place = { $technique }: найдите этот приём и введите цифру, которую он даёт.
drill-task-full-house = Найдите область с одной пустой клеткой и введите её цифру.
drill-task-hidden-single = Найдите цифру, у которой только одно место в области, и введите её.
drill-task-remove = { $technique }: найдите этот приём и вычеркните то, что он исключает.
drill-task-remove-how = { $technique }: вычеркните лишнее (клетка, затем цифра).
drill-check = Проверить
drill-skip = Пропуск
drill-next = Следующее
drill-show-why = Объяснить
drill-try-again = Ещё раз
drill-right = Верно
drill-wrong = Не совсем
drill-partial = Почти
drill-partial-text = Пока всё верно, но эта же фигура даёт больше.
drill-lesson-done = Урок пройден. Теперь найдите этот приём в целом судоку или идите дальше.

drill-task-marks = Отметьте всех кандидатов выделенной клетки { $square }.
drill-marks-extra = В { $square } не может стоять { $digit }: эта клетка видит { $digit } в { $other }.
drill-marks-missing = { $count ->
        [one] Туда подходит ещё одна цифра.
        [few] Туда подходят ещё { $count } цифры.
       *[other] Туда подходят ещё { $count } цифр.
    }
drill-marks-hint = Выделенные клетки исключают все цифры, кроме { $digits }.
drill-task-link = Найдите сильную связь по цифре { $digit }: выберите две её клетки.
drill-link-two = Выберите две клетки, в каждой из которых есть кандидат { $digit }.
drill-link-apart = У этих клеток нет общей области, так что они никак не связаны.
drill-link-weak = Эта связь только слабая: в каждой их общей области у цифры { $digit } есть и другие места.
drill-link-hint = Сосчитайте места для цифры { $digit } в обведённой области.

review-due = Повторение
review-due-note = Понадобилась помощь: { $lessons }
review-cleared = Решено без помощи, и приём больше не нужно повторять.
review-kept = Решите одно упражнение без помощи, и приём уйдёт из повторения.
review-drop = Скрыть

placement-title = Тест на уровень
placement-note = Уже кое-что знаете? Несколько вопросов покажут, с чего начать
placement-pass = Не знаю
placement-next = Далее
placement-result = Вам стоит начать с главы { $number }: «{ $title }».
placement-result-note = Открыты все уроки, и до этой главы, и после неё.

family-subsets = Пары, тройки и четвёрки
family-fish = Рыбы
family-one-digit = Фигуры на одной цифре
family-wings = Крылья
family-colouring = Раскраска
family-uniqueness = Уникальность
family-chains = Цепочки
family-cycles = Циклы
family-sets = Почти запертые наборы
family-exotic = Экзотические фигуры
family-forcing = Форсинг
family-last-resort = Крайнее средство
