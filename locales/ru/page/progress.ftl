total-solved = судоку решено
total-unaided = без подсказок
total-streak = { $count ->
        [one] день подряд
        [few] дня подряд
       *[other] дней подряд
    }

progress-times = Время
times-level = Уровень
times-solved = Решено
times-best = Лучшее
times-usual = Обычное
times-note = Для рекорда нужно решить головоломку целиком, впервые и без подсказок.

progress-dailies = Судоку дня
month = { DATETIME($when, month: "long", year: "numeric") }
month-before = Предыдущий месяц
month-after = Следующий месяц
day-open = { DATETIME($when, day: "numeric", month: "long") }: не начато
day-begun = { DATETIME($when, day: "numeric", month: "long") }: начато
day-solved = { DATETIME($when, day: "numeric", month: "long") }: решено

progress-techniques = Приёмы
standing-met = Знаком
standing-learnt = Освоен
standing-due = Повторить
standing-drills = { $solved ->
        [one] { $solved } упражнение
        [few] { $solved } упражнения
       *[other] { $solved } упражнений
    }, { $unaided } без подсказок
standing-hints = { $hints ->
        [one] { $hints } подсказка
        [few] { $hints } подсказки
       *[other] { $hints } подсказок
    } в партиях

progress-reset = Сбросить…
progress-reset-question = Ваше время, упражнения и место в курсе будут стёрты навсегда. Партии сохранятся.
progress-reset-yes = Сбросить мои успехи
