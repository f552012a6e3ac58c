editor-title = Ввод судоку
editor-givens = { $count ->
        [one] { $count } цифра
        [few] { $count } цифры
       *[other] { $count } цифр
    }
editor-tool-given = Исходные
editor-tool-own = Мои цифры
editor-tool-mark = Пометки
editor-blank = Пусто
editor-help-given = Вводите по строкам, ␣ — пустая клетка.
editor-help-correct = Нажмите клетку, затем верную цифру.
editor-help-own = Нажмите клетку, затем вашу цифру.
editor-help-mark = Нажмите клетку, затем ваши пометки.
editor-insert = Сдвиг →
editor-remove = ← Сдвиг
editor-clear = Очистить
editor-marks-reset = Кандидаты были рассчитаны для прежнего поля, поэтому они сброшены.
editor-at-end = Все клетки (81) введены. Нажмите любую, чтобы изменить.
editor-no-room = Нет места: последняя клетка вышла бы за край поля.
editor-play = Играть
editor-correct = Исправить
editor-anyway = Играть так
