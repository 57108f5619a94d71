### Model-translated.

title-motto = Siempre va por lo más corto. Aprovéchalo.
title-continue = Continuar
title-play = Jugar
title-daily-detour = Desvío diario
title-world-map = Mapa del mundo
title-world-map-about = Haz que la ruta segura sea la más corta
title-stars-won = Llevas { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
title-endless-escort = Escolta sin fin
title-endless-escort-about = Retos probados, de Fácil a Diabólico
title-sandbox = Modo libre
title-sandbox-about = Pinta muros y mira cómo recalcula
title-mazes = Laberintos
title-editor = Editor
title-compare = Comparar
title-learn = Busca tú
title-talk = Charla
title-race = Carrera
title-settings = Ajustes
title-open-file = Abrir archivo
title-quit = Salir

title-detour-new = { $date }: alarga la ruta
title-detour-streak = Mantén tu racha de { $streak }
title-escort-new = { $weekday }. Se complica hasta el domingo
title-escort-streak = { $weekday }. Mantén tu racha de { $streak }
title-daily-won = { $stars } hoy · racha de { $streak }

title-daily-escort = Escolta diaria
title-grade = { $grade ->
    [easy] Fácil
    [medium] Medio
    [hard] Difícil
   *[fiendish] Diabólico
}
title-puzzle-number = Reto { $number }

title-race-rules = Los dos se mueven en cada turno. Puedes romper algunos muros, pero el rescatador también usará los huecos.
title-race-endless = Sin fin
title-race-endless-about = Cada ronda es más difícil
title-race-record = Tu récord: { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
title-race-daily = Diaria
title-race-daily-about = El laberinto de hoy, igual para todos
title-race-daily-won = Hoy ganaste en { $turns ->
    [one] { $turns } turno
   *[other] { $turns } turnos
}
title-fog = Niebla
title-on = Sí
title-off = No

title-theme-name = { $theme ->
    [dark] oscuro
    [light] claro
   *[projector] proyector
}
title-reduced-motion = Menos animación
title-keys = Teclas
title-sounds = Sonidos
title-music = Música
title-quieter = { $dial }: bajar
title-louder = { $dial }: subir
title-no-sound = Esta versión no tiene sonido: mira la página de instalación del manual.

title-backups = Tu progreso y tus niveles en un archivo, para otro equipo o la web.
title-backups-web = El navegador puede borrar sus datos. Exporta tu progreso y tus niveles para no perderlos.
title-export = Exportar
title-not-exported = No se exportó nada: { $why }.
title-import = Importar
title-import-how = Escribe la ruta de la copia de seguridad o suéltala en esta ventana. Sus victorias y niveles se suman a los de aquí.
title-backup-field = Copia

title-site = Dirección de enlaces
title-site-how = Dónde está el juego en la web. Con ella, un enlace se abre en cualquier navegador; sin ella, el juego copia un código.
title-site-field = Dirección
title-site-set = Aceptar
title-site-has-space = Una dirección no lleva espacios.
title-site-not-http = Una dirección empieza por https:// o http://.

title-language = Idioma
title-language-of-system = El del sistema
title-model-translated = Salvo el inglés, los idiomas los ha traducido un modelo. Se agradecen correcciones.
title-text-size = Texto: { $percent } %
