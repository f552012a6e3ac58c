print-title = Заголовок
print-level = Уровень
print-first = С номера
print-count = Сколько
print-per-page = На странице
print-paper = Бумага
print-paper-a4 = A4
print-paper-letter = US Letter
print-marks = С кандидатами
print-work = С моими записями
print-key = С ответами
print-codes = С QR-кодами, открывающими каждое поле в Hence
print-local = Коды ведут на этот компьютер, и телефон их не откроет. Печатайте с сайта, где размещён Hence.
print-making = Готово { $done } из { $count }…
print-pages = { $count ->
        [0] Печатать нечего.
        [one] { $count } страница
        [few] { $count } страницы
       *[other] { $count } страниц
    }
print-list-gone = Списка для печати больше нет на устройстве.

print-default-title = Судоку
print-number = № { $number }
print-scan = Застряли? Подсказка по коду.
print-answers = Ответы
print-answers-to = { $title } (ответы)
print-no-answer = У этой головоломки нет единственного решения.
print-drills-title = Упражнения: { $name }
print-drills-task = На каждом поле найдите, что ставит или исключает приём «{ $name }».
