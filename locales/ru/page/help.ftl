help-rules = Заполните поле так, чтобы в каждой строке, столбце и блоке цифры от 1 до 9 встречались по одному разу. В подсказках r3c5 — это клетка в строке 3, столбце 5.
help-private = Hence работает на вашем устройстве. Ваши судоку и фото никуда не отправляются, а после первого посещения интернет не нужен.
help-article = Статья с живыми доказательствами

help-touch = Касание или мышь
help-square-input = Клетка, затем кнопка
help-square-effect = Вписать. Повторное нажатие стирает
help-key-input = Кнопка, затем клетки
help-key-effect = Вписать в каждую. Если клетка выбрана, удерживайте кнопку
help-drag-input = Провести по клеткам или Shift и стрелки
help-drag-effect = Выбрать несколько клеток
help-double-input = Двойное касание
help-double-effect = Вписать последнего кандидата клетки
help-none-input = Касание вне поля или Esc
help-none-effect = Снять выбор
help-keyboard = Клавиатура
help-arrows-input = Стрелки, 1–9, Delete
help-arrows-effect = Перейти, вписать, стереть
help-mark-input = Shift и цифра
help-mark-effect = Вписать кандидата
help-note-input = Ctrl или Alt и цифра
help-note-effect = Сделать заметку в углу
help-tool-input = M
help-tool-effect = Следующий инструмент
help-hint-input = H
help-hint-effect = Подсказка: где, что, почему, затем применить
help-proof-input = Запятая и точка
help-proof-effect = Листать доказательство назад и вперёд
help-undo-input = Ctrl+Z, Ctrl+Y
help-undo-effect = Отменить, вернуть
help-copy-input = Ctrl+C, Ctrl+V
help-copy-effect = Скопировать поле, открыть судоку
help-pause-input = P
help-pause-effect = Пауза

rating-title = Насколько это трудно?
rating-level = Уровень определяется самым трудным шагом. Типично для этого уровня: { $needs }.
rating-explainer = Самый трудный шаг: { NUMBER($explainer, minimumFractionDigits: 1) }
rating-explainer-means = По шкале Sudoku Explainer, принятой на форумах. Одиночки — до 2,3, пары — около 3, цепочки — от 6,5, а самые трудные из известных головоломок — почти 12.
rating-gave-up = Поиск был прерван, так что оценка может быть выше.
rating-effort = Трудоёмкость: { $score }
rating-effort-means = { $steps ->
        [1] Баллы за единственный шаг.
        [one] Сумма баллов за { $steps } шаг.
        [few] Сумма баллов за { $steps } шага.
       *[other] Сумма баллов за { $steps } шагов.
    } Чем труднее шаг, тем больше баллов.
rating-chart = График
rating-chart-means = По столбику на каждый шаг решения Hence, от первого до последнего. На высоких вы скорее всего застрянете.
rating-hardest = Показать самый трудный шаг
