### Model-translated.

font-missing = ни в одном из установленных шрифтов нет { $letters }.
font-install = Установите { $font } (в Debian или Ubuntu: `apt install { $package }`).
font-not-standard = Символу, которого нет в Юникоде, нужен шрифт, которым он набран: установите его или уберите символ.

scene-is-cut = { $part ->
    [title] заголовок
    [caption] подпись
   *[text] текст
} этой сцены не помещается даже самым мелким шрифтом; сократите или разделите сцену
scene-qr-needs-site = вне браузера QR-код этой сцены появится, только если в начале презентации есть `site` или задана MAZE_RESCUE_SITE

labels-expanded = раскрыты
labels-frontier = фронт
labels-route = путь
labels-paths = { $paths ->
    [one] { $paths } путь
    [few] { $paths } пути
   *[many] { $paths } путей
}
labels-visited = посещено { $visited }
labels-cost = стоимость { $cost }
