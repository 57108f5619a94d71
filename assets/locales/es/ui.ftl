### Model-translated.

key-up = Ir arriba
key-left = Ir a la izquierda
key-down = Ir abajo
key-right = Ir a la derecha
key-pause = Seguir o pausar
key-slower = Más lento
key-faster = Más rápido
key-paint = Pintar muro o barro
key-edit = Editar el nivel
key-zoom-in = Acercar
key-zoom-out = Alejar
key-fit = Ver todo
key-theme = Tema
key-space = Espacio
key-wheel = Rueda

ui-pause = Pausa
ui-play = Seguir
ui-paint-walls = Pintar: muros
ui-paint-mud = Pintar: barro
ui-full-screen = Pantalla completa
ui-copy-link = Copiar enlace
ui-wheel-tip = zoom; el botón central o { $ctrl }flechas desplaza
ui-open-link = Abrir { $address }
ui-title-by-author = { $title }, de { $author }

ui-last-good = Esta es la última versión correcta. Corrige el archivo y guárdalo.
ui-last-good-but-unclear = Esta es la última versión correcta. Corrige el archivo o ábrelo otra vez para aclarar qué significa.
ui-partly-read = Esto es todo lo que se pudo leer. El archivo no cambia hasta que guardes.
ui-not-read = No se pudo leer nada. El archivo no cambia hasta que guardes.
ui-no-full-screen = Este navegador no tiene pantalla completa para una página.
