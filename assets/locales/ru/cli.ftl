### Model-translated.

cli-time-left = осталось { $time }
cli-waiting-for-maze = { $windows ->
    [true] Ожидается лабиринт: введите или вставьте его и нажмите Ctrl+Z и Enter.
   *[false] Ожидается лабиринт: введите или вставьте его и нажмите Ctrl+D.
}


cli-check-tally = { $files ->
    [one] проверен { $files } файл, с ошибками: { $failed }
    [few] проверено { $files } файла, с ошибками: { $failed }
   *[many] проверено { $files } файлов, с ошибками: { $failed }
}
cli-check-unreadable = { cli-check-tally }, из них не прочитано: { $unreadable }
cli-check-deck = { $scenes ->
    [one] презентация из { $scenes } сцены
    [few] презентация из { $scenes } сцен
   *[many] презентация из { $scenes } сцен
}
cli-check-graph = граф из { $nodes ->
    [one] { $nodes } вершины
    [few] { $nodes } вершин
   *[many] { $nodes } вершин
} и { $edges ->
    [one] { $edges } ребра
    [few] { $edges } рёбер
   *[many] { $edges } рёбер
}
cli-check-winnable = проходим, эталон { $par }
cli-check-detour = эталон { $par }, { design-count-walls }


cli-convert-loss = при записи в { $file } теряется следующее: { $loss }
cli-convert-more-losses = { $more ->
    [one] в { $file } не сохранится ещё { $more } такой элемент
    [few] в { $file } не сохранится ещё { $more } таких элемента
   *[many] в { $file } не сохранится ещё { $more } таких элементов
}
cli-convert-left-out = пропущено, так как не входит в набор: { $file }
cli-convert-more-left-out = { $more ->
    [one] пропущено, так как не входит в набор: ещё { $more } файл
    [few] пропущено, так как не входит в набор: ещё { $more } файла
   *[many] пропущено, так как не входит в набор: ещё { $more } файлов
}
cli-convert-notes-left-out = пропущены заметки и комментарии презентаций; чтобы оставить их, добавьте --notes


cli-climb-found-none = проходимый уровень не найден; увеличьте --rounds или смените --seed
cli-climb-found-none-with-motifs = не найден проходимый уровень, который отвечает --want, --need и --avoid; увеличьте --rounds или смените --seed
cli-trim-failed = уровень непроходим, или его проверка идёт слишком долго
cli-invent-found-none = задача такой сложности не найдена; увеличьте --tries
cli-scatter-found-none = нет поля, где нужны все стены, а жадный способ не справляется; увеличьте --tries или измените --walls


cli-homework-written = { $subject ->
    [graph] В { $folder } записаны графы (seed { $seed }): { $students }. Распечатайте sheets.html, а key.html и key.csv оставьте себе.
   *[maze] В { $folder } записаны лабиринты (seed { $seed }): { $students }. Распечатайте sheets.html, а key.html и key.csv оставьте себе.
}
cli-homework-links = В links.csv есть ссылка для каждого ученика, чтобы решить задание на экране и сдать код.
cli-homework-share-codes = В links.csv есть код задания для каждого ученика. Чтобы получить ссылки и QR-коды, добавьте --site.
cli-homework-no-links = Такие лабиринты слишком велики для экрана, поэтому ссылок нет.


cli-render-cut-short = поиск { $search } нарисован только до пометки номер { $marks }
cli-render-too-small = рисунок слишком мелкий для чисел; увеличьте --size или возьмите лабиринт или граф поменьше
cli-render-skin-unused = скин не используется: { $why }
cli-replay-wall-refused = стена { $wall } отклонена: { $why }
cli-skin-written = { $files ->
    [one] В { $folder } записан { $files } файл.
    [few] В { $folder } записано { $files } файла.
   *[many] В { $folder } записано { $files } файлов.
}
cli-skin-partly-written = { $files ->
    [one] В { $folder } записан { $files } файл; прежние ({ $kept }) оставлены как есть.
    [few] В { $folder } записано { $files } файла; прежние ({ $kept }) оставлены как есть.
   *[many] В { $folder } записано { $files } файлов; прежние ({ $kept }) оставлены как есть.
}
