### Model-translated.

talk-keys = Charla
talk-blank-screen = Pantalla en negro
talk-jump = Ir a una escena
talk-freeze = Congelar o seguir
talk-step-back = Paso atrás
talk-step-on = Paso adelante
talk-rewind = Rebobinar
talk-play-level = Jugar el nivel
talk-pointer = Puntero

talk-next = Siguiente
talk-play = Jugar
talk-presenter-view = Vista del ponente
talk-show-slide = Mostrar la diapositiva
talk-reset-scene = Reiniciar la escena
talk-link = Copiar enlace
talk-link-with-notes = Enlace con notas
talk-end = Terminar la charla
talk-as-course = Como curso
talk-scenes = Escenas

talk-now = Ahora
talk-now-blank = Ahora: la pantalla está en negro
talk-next-slide = Después
talk-last-slide = Esta es la última diapositiva
talk-blank = En negro
talk-reset-clock = Reloj a cero
talk-click-a-scene = Haz clic en una escena de esta lista.
talk-how-to-end = Para terminar la charla, pulsa { $key }.
