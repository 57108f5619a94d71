### Model-translated.

font-missing = ninguna fuente de este equipo tiene { $letters }.
font-install = Instala { $font } (en Debian o Ubuntu: `apt install { $package }`).
font-not-standard = Un carácter que Unicode no define necesita la fuente con la que se escribió: instálala o quita el carácter.

scene-is-cut = { $part ->
    [title] el título
    [caption] el pie
   *[text] el texto
} de esta escena no cabe ni con la letra más pequeña; acórtalo o divide la escena
scene-qr-needs-site = fuera de la web, el código QR de esta escena solo aparece con `site` al principio de la presentación, o con MAZE_RESCUE_SITE

labels-expanded = expandidas
labels-frontier = frontera
labels-route = ruta
labels-paths = { $paths ->
    [one] { $paths } camino
   *[other] { $paths } caminos
}
labels-visited = visitas: { $visited }
labels-cost = coste { $cost }
