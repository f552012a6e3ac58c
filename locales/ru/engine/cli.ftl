cli-step = { $title }. { $text }
cli-solved = Решено.
cli-stuck = Тупик: ни один из выбранных приёмов не подходит.

cli-many-solutions = у головоломки больше одного решения (--allow-many-solutions покажет её обоснованные шаги)
cli-at-line = строка { $line }: { $text }
cli-nothing-fits = ни одно решение не согласуется сразу со всеми цифрами и пометками
cli-mistakes = { LIST($list, "clauses") }
cli-wrong-digit = цифра { $digit } в { $cell } неверна
cli-struck-candidate = цифру { $digit } в { $cell } нельзя вычёркивать

cli-unreadable =
    { $kind ->
        [missing] не удаётся прочитать: такого файла нет
        [folder] не удаётся прочитать: это папка, а не файл
        [forbidden] не удаётся прочитать: нет прав на его открытие
       *[other] не удаётся прочитать: { $cause }
    }
cli-picture-type = файлы { $type } не читаются: сохраните изображение в PNG, JPEG или WebP
cli-picture-damaged = изображение повреждено или обрывается
cli-picture-too-large = изображение больше { $limit } Мп
cli-picture-no-grid = на изображении не найдено поле судоку
cli-picture-size = на изображении поле { $size } на { $size }, а читается только 9 на 9
cli-picture-unsure = под сомнением: { LIST($list, "commas") }
cli-picture-read-as = { $cell } (распознана как { $digit })
cli-picture-read-as-empty = { $cell } (распознана как пустая)
cli-picture-givens-unknown = исходные цифры не отличить от вписанных, поэтому все считаются исходными

cli-keyboard = головоломки читаются с клавиатуры: завершите ввод клавишами Ctrl+D или укажите файл
cli-unwritable = не удаётся записать вывод: { $cause }
cli-no-threads = не удаётся запустить потоки: { $cause }
cli-stopped = работа остановлена из-за ошибки выше
cli-not-in-ladder = приёма { $technique } нет среди выбранных, поэтому сравнивать нечего

cli-progress = { $percent }%, головоломок: { $count }, осталось { $time }
cli-progress-open = головоломок за { $time }: { $count }

cli-verified = Головоломки: без ошибок — { $puzzles }, с ошибками — { $failed }
cli-verified-paths = В их решениях: шагов — { $steps }, выводов — { $deductions }
cli-verified-sample = Доступно в выборке позиций ({ $positions }): шагов — { $steps }, выводов — { $deductions }

cli-table-summary = Сводка
cli-table-families = Использованные семейства
cli-table-techniques = Использованные приёмы
cli-table-follows = Какой приём идёт сразу за каким
cli-table-available = Доступно и использовано там, где шаг — не одиночка
cli-table-stalls = Тупики, из которых выводит форсинг, по наибольшему числу ходов в случае
cli-table-shapes = Цепочки и сети: использованные доказательства и наименьшие в каждом тупике
cli-table-cases = Два случая или три: использованные доказательства и наименьшие в каждом тупике
cli-table-squares = Среднее число клеток в тупике
cli-table-changes = Изменения в порядке приёмов
cli-table-shifts = Как каждое изменение сдвигает число применений
