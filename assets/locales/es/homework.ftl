### Model-translated.

homework-untitled = Tarea
homework-about = Tarea, sin pistas ni correcciones
homework-pick-pushed = { $subject ->
    [maze] Elige cada casilla cuando se apila y, al final, al rehén.
   *[graph] Elige cada nodo cuando se apila y, al final, la meta.
}
homework-pick-taken = { $subject ->
    [maze] Elige cada casilla cuando se saca. Cuando la búsqueda pare, elige al rehén.
   *[graph] Elige cada nodo cuando se saca. Cuando la búsqueda pare, elige la meta.
}
homework-neighbour-order = Orden de los vecinos: { $order }.
homework-mud-cost = Un paso cuesta 1, o { $mud } si entra en el barro.
homework-first-pick = La elección 1 es el inicio, { $node }.
homework-last-pick = La elección { $pick } es { $node }.
homework-finished = Terminado, con { $picks ->
    [one] { $picks } elección
   *[other] { $picks } elecciones
}.
homework-hand-in = Entregar
homework-restart = Reiniciar esta búsqueda
homework-next-search = Siguiente
homework-code-title = Entrega este código
homework-code-about = Contiene tus elecciones. Si cambias alguna, entrega el código nuevo.
homework-unfinished = No has terminado { $searches }.
homework-copy-code = Copiar el código
homework-code-copied = Código copiado. Pégalo donde te lo pida tu profesor.

homework-marking-rule = Cada búsqueda vale { $marks } puntos, según la parte que esté bien antes de la primera elección errónea.
homework-wrong-pick = Elección { $pick }: { $why }
homework-right-before = Hasta ahí, llevabas bien { $right } de { $picks ->
    [one] { $picks } elección
   *[other] { $picks } elecciones
} tras el inicio.

homework-sheets-title = Búsquedas a mano
homework-key-title = Búsquedas: soluciones
homework-sheet-heading = { $student }: { $search } a mano
homework-key-heading = { $student }: { $search }, soluciones
homework-table-heading = { $student }: { $search }
homework-qr-label = Hazlo en pantalla
homework-qr-caption = O hazlo en tu teléfono
homework-graph-ends = Busca desde <b>{ $start }</b> hasta la meta, <b>{ $goal }</b>. Cada arista cuesta lo que indica su número, en ambos sentidos.
homework-graph-order = Prueba los vecinos de cada nodo en <b>orden alfabético</b>.
homework-maze-ends = Una casilla se escribe <b>fila,columna</b>. Busca desde el robot, en <b>{ $start }</b>, hasta el rehén, en <b>{ $hostage }</b>.
homework-maze-order = Prueba los vecinos de cada casilla en este orden: <b>{ $ways }</b>.
homework-sheet-mud-cost = Un paso cuesta 1, o <b>{ $mud }</b> si entra en el barro.
homework-spare-rows = Puede que no necesites todas las filas de la tabla.
homework-questions = { $subject ->
    [maze] La ruta tiene { $steps } pasos y cuesta { $cost }. La búsqueda visitó { $visited } casillas.
   *[graph] La ruta tiene { $steps } pasos y cuesta { $cost }. La búsqueda visitó { $visited } nodos.
}
homework-route = La ruta: { $route }
