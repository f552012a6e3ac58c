page-title = Hence: судоку с доказательствами
tagline = Судоку без догадок
needs-script = Для Hence нужен JavaScript: решатель работает на вашем устройстве.
tools = Опции
pause = Пауза
new-game = Новая игра
details = Подробнее
part-not-loaded = Не удалось загрузить эту часть Hence. Проверьте соединение и обновите страницу.

welcome-title = Решите это судоку или своё
welcome-text = Нажмите клетку, затем цифру. Застряли? «Подсказка» покажет, где искать и почему.
tip-hint = Застряли? «Подсказка» покажет, где искать и почему.
tip-mark = Кандидаты — цифры, которые ещё могут стоять в клетке.
tip-note = Заметки — мелкие цифры в углах клетки, вам на память.
tip-colour = Красьте клетки или кандидатов, чтобы проследить цепочку.
fill-all = Вписать всех кандидатов
holding-digit = Выбрана { $digit }. Нажимайте клетки, а для отмены — её кнопку.
holding-colour = Выбран цвет. Нажимайте клетки, а для отмены — его кнопку.
holding-eraser = Выбран ластик. Нажимайте клетки, а для отмены — его кнопку.

saved = Сохранено
saving = Запись…
not-saved = Не сохранено
update = Обновить
update-ready = Готова новая версия. Когда будет удобно, нажмите «Обновить» вверху.
storage-full = Хранилище заполнено, ходы не сохраняются.
storage-blocked = Браузер не разрешает Hence сохранять данные.
unreadable-found = Часть сохранённых данных не удалось прочитать. Они не удалены и попадают в резервные копии.
storage-unread = Сейчас не удалось прочитать сохранённые партии. Ничего не изменено: попробуйте снова или обновите страницу.
copy-made = Одну партию продолжили в двух вкладках, и теперь их две. Обе — в разделе «Партии».
saved-as-copy = Эту партию продолжили в другой вкладке, поэтому ваша стала копией. Обе — в разделе «Партии».

earlier-begun = Вы уже начинали эту головоломку: вот ваша партия.
earlier-afresh = Начать заново
earlier-solved = Вы уже решили эту головоломку.
earlier-again = Сыграть ещё раз
earlier-kept = Это поле в том виде, в каком вы его загрузили. У вас есть и более ранняя партия с ним.
earlier-open = Открыть её

title-sample = Пример судоку
title-generated = { $level }, № { $seed }
title-daily = Судоку дня, { DATETIME($when, day: "numeric", month: "long", year: "numeric") }
title-typed = Введено { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-pasted = Вставлено { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-picture = С фото, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-shared = По ссылке, { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }
title-unknown = Судоку от { DATETIME($when, day: "numeric", month: "short", hour: "numeric", minute: "numeric") }

level-easy = Лёгкий
level-easy-needs = Скрытые одиночки
level-medium = Средний
level-medium-needs = Все одиночки
level-hard = Сложный
level-hard-needs = Запертые кандидаты
level-tough = Крепкий
level-tough-needs = Пары, тройки или рыбы
level-tricky = Хитрый
level-tricky-needs = Крылья или уникальность
level-severe = Суровый
level-severe-needs = Сильные связи
level-fiendish = Коварный
level-fiendish-needs = Цепочки
level-diabolical = Адский
level-diabolical-needs = Длинные цепочки или группы
level-nightmare = Кошмар
level-nightmare-needs = Форсинг
level-monster = Монстр
level-monster-needs = Цепочки в цепочках
level-expert = Эксперт
level-evil = Злой
level-extreme = Экстрим

rating-line = { $level } · труднейший шаг { NUMBER($explainer, minimumFractionDigits: 1) } из 12
rating-line-at-least = { $level } · труднейший шаг не ниже { NUMBER($explainer, minimumFractionDigits: 1) } из 12
chart-help = Каждый столбик — шаг решения. Нажмите, чтобы увидеть его.

finish-timed = { $title }: решено за { $time } { $hints ->
        [0] без подсказок
        [one] с { $hints } подсказкой
        [few] с { $hints } подсказками
       *[other] с { $hints } подсказками
    }.
finish-untimed = { $title }: решено { $hints ->
        [0] без подсказок
        [one] с { $hints } подсказкой
        [few] с { $hints } подсказками
       *[other] с { $hints } подсказками
    }.
finish-best = Это ваше лучшее время на уровне «{ $level }».
finish-best-is = Ваше лучшее время на уровне «{ $level }» — { $time }.
finish-helped = Понадобилась помощь:
finish-next = Следующее в списке
finish-course = Продолжить курс
