### Model-translated.

page-loading = Cargando… { $percent } %
page-starting = Iniciando…
page-download = Descarga
page-reload = Recargar
page-licences = Licencias
page-no-webgl = Maze Rescue necesita WebGL2, que este navegador no tiene o ha desactivado. Activa la aceleración por hardware o prueba con un Firefox, Chrome o Safari reciente.
page-no-download = No se ha podido descargar el juego. Comprueba la conexión y recarga.
page-context-lost = El navegador ha retirado los gráficos al juego. Recarga para seguir.
page-graphics-failed = Los gráficos del juego han fallado. Recarga para seguir.
page-crashed = El juego se ha detenido. Recarga para seguir.

page-pick = Abre un laberinto, un paquete, una presentación o una copia de seguridad de este dispositivo.
page-choose = Elegir un archivo
page-close = Cerrar
page-too-large = { $name } supera 1 GiB, el máximo que se puede abrir.
page-unreadable = { $name } no se puede leer como archivo.
page-paste-here = Pega aquí:
page-not-copied = No se ha copiado nada: el navegador lo ha impedido. Puedes copiarlo desde aquí.
page-text-to-copy = Texto para copiar
page-field = Campo de texto

page-presenter = Vista del ponente
page-presenter-blocked = El navegador ha bloqueado la vista del ponente. Permite las ventanas emergentes de este sitio y vuelve a intentarlo.
page-waiting = Esperando la charla
page-this-slide = Esta diapositiva
page-next-slide = La diapositiva siguiente
page-scenes = Escenas
