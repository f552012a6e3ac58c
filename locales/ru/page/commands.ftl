command-menu = Меню
command-new = Новая
command-back-to-game = Вернуться к игре
command-course = Курс
command-course-note = Уроки и упражнения
command-continue-course = Продолжить курс
command-learn = Учёба
command-games = Партии
command-progress = Успехи
command-settings = Настройки
command-help = Справка

command-photo = Фото
command-photo-note = С бумаги или экрана
command-type = Ввести
command-type-note = По касанию на клетку
command-open = Вставить
command-open-note = Текст, ссылку или файл
command-daily = Судоку дня
command-daily-note = Одно для всех
command-famous = Знаменитые судоку
command-famous-note = Самые трудные

command-print = Печать
command-print-new = Печать судоку
command-print-new-note = До шести на странице

command-next-digit = Довести до следующей цифры
command-why = Почему да или нет?
command-what-if = Что, если?
command-available = Доступные шаги
command-path = Ход решения
command-trial = Перебор
command-check-square = Проверить клетку
command-check-grid = Проверить поле
command-find-mistake = Найти ошибку
command-chain = Проверить цепочку

command-fill-marks = Вписать кандидатов
command-clear-marks = Стереть кандидатов
command-basics = Сделать простые шаги
command-aids = Подсветка
command-bookmark = Поставить закладку
command-return = Вернуться к закладке
command-correct = Исправить условие
command-start-again = Начать заново

command-share = Поделиться
command-share-note = Ссылка, картинка, код или экспорт
