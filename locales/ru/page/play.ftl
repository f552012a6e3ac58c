keypad = Клавиатура
tool-digit = Цифра
tool-mark = Кандидат
tool-note = Заметка
tool-colour = Цвет
tool-draw = Рисунок
key-digit = { $digit }, осталось { $left }
key-erase = Стереть
colour-target = Что красить
colour-on-squares = Клетки
colour-on-touched = Нажатый кандидат
colour-on-candidate = Кандидат { $digit }
undo = Отмена
redo = Вернуть
share = Поделиться
hint = Подсказка
apply = Применить
messages = Сообщения
two-sentences = { $first } { $second }
two-phrases = { $first }, { $second }

working-loading = Загрузка…
working-hint = Ищем самый простой шаг…
working-trial = Перебираем цифры…
working-step = Открываем доказательство…
working-checking = Проверяем…

paused-title = Пауза
paused-text = Поле скрыто, время остановлено.
resume = Продолжить
solved-title = Решено
review-title = Просмотр партии
review-text = Это ход { $move } из { $moves } в законченной партии. Листайте её кнопками «Отмена» и «Вернуть».
review-play-on = Играть отсюда
review-to-finish = В конец
full-title = Заполнено, но не решено
full-text = В строке, столбце или блоке повторяется цифра. «Подсказка» найдёт неверную.

marks-offer-title = Здесь нужны кандидаты
marks-offer-none = Это мелкие цифры, которые ещё могут стоять в клетке. Hence может вписать их и сам обновлять.
marks-offer-own = Hence может вписать их все заново. А если в каждой клетке с вашими пометками указаны все возможные цифры, он может взять ваши.
marks-offer-trust = Взять мои
marks-offer-fill = Вписать
nothing-left-title = Искать больше нечего
nothing-left-text = Головоломка решена.
stuck-title = Шаг не найден
stuck-text = Ни один из включённых приёмов здесь не подходит. «Перебор» всё же может открыть одну клетку.
stuck-many = Остальное зависит от того, какое из решений вы имеете в виду. «Перебор» выберет одно.
trial = Перебор
outcome-is = в { $square } стоит { $digit }
outcome-is-not = в { $square } не { $digit }

form-cases = Показать по случаям
form-contradiction = Показать от противного

run-previous = Предыдущий шаг
run-next = Следующий шаг
run-place = Шаг { $step } из { $steps }
run-continue = Далее
run-apply-all = Применить все

mistake-title = { $count ->
        [1] { $kind ->
            [digit] Неверная цифра
           *[mark] Неверная пометка
        }
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
mistake-digit = Цифра { $digit } в { $square } неверна.
mistake-digits = Цифры в { $squares } неверны.
mistake-struck = Из кандидатов в { $squares } вычеркнута верная цифра.
mistake-go-back = Назад на { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
mistake-why = Почему?
mistake-mend = { $count ->
        [1] { $kind ->
            [digit] Убрать её
           *[mark] Вернуть её
        }
       *[other] Исправить
    }

few-givens-title = Слишком мало исходных цифр
few-givens-text = Если исходных цифр меньше { $fewest }, единственного решения не бывает, а здесь их { $count }.
many-solutions-title = Больше одного решения
many-solutions-text = Вероятно, пропущена исходная цифра. Решения различаются в выделенных клетках.
clash-title = Противоречие в условии
clash-text = Цифра повторяется в { $squares }.
no-solution-title = Решения нет
no-solution-text = Вероятно, в исходных цифрах опечатка.
mend-given = Заменить { $square } на { $instead }?
mend-blank = пустую клетку
mend-none = Одной заменой это не исправить. Сверьте исходные цифры с источником.
dead-end-title = Отсюда решения нет
dead-end-text = У головоломки несколько решений, но ни одно не согласуется сразу со всеми вашими ходами.
correct-puzzle = Исправить условие
go-on-anyway = Играть так

said-solved = Решено.
said-resumed = Игра продолжается.
said-undone = Ход { $move } отменён.
said-redone = Ход { $move } возвращён.
said-tool = Инструмент: { $tool }.
said-given = В { $square } исходная цифра, её нельзя изменить.
said-changed = { $count ->
        [one] Изменена { $count } клетка.
        [few] Изменены { $count } клетки.
       *[other] Изменено { $count } клеток.
    }
said-applied = Применено: { $outcome }.
said-mended = Исправлено.
said-went-back = Вы вернулись на { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    } назад.
