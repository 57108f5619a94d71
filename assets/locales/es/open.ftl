### Model-translated.

open-title = Abrir
open-up = Subir
open-home = Inicio
open-downloads = Descargas
open-my-packs = Mis paquetes
open-type-path = Escribir ruta
open-path = Ruta
open-go = Ir
open-empty = Aquí no hay laberintos, paquetes ni presentaciones.
open-previous = Anterior
open-next = Siguiente
open-this-folder = Esta carpeta
open-nothing-at = No hay nada en { $path }.

open-error = Aún no se puede abrir este archivo
open-error-mend = Corregir en el editor
open-error-draw = Dibujar uno nuevo
open-error-save = Corrige el archivo y guárdalo, y se abrirá aquí.
open-error-reopen = Corrígelo y ábrelo otra vez.

open-the-end = El final
open-next-level = Otro nivel
open-next-round = Otra ronda
open-next-puzzle = Otro reto
open-to-editor = Al editor
open-to-talk = A la charla
open-done = Listo

open-back-to-editor = Volver al editor
open-in-editor = Abrir en el editor
