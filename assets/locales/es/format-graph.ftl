### Model-translated.

graph-file-not-text = esto no es texto; se esperaba un grafo guardado como UTF-8
graph-file-empty = el grafo está vacío; se esperaba al menos un nodo
graph-file-unclosed = esto no se cierra; se esperaba `{ $mark }`
graph-file-too-large = el grafo es demasiado grande; el límite de { $of ->
    [nodes] nodos
    [edges] aristas
    [fields] campos en una línea
    [values] valores para un nodo
    [brackets] niveles de anidamiento
    [chain-edges] aristas en una cadena
    [attributes] atributos en una lista
    [label-bytes] bytes en una etiqueta compartida
   *[matrix-nodes] nodos en una matriz
} es { $limit }
graph-file-bad-weight = { $found } no es un peso; { $why }
graph-file-bad-estimate = { $found } no es una estimación; { $why }
graph-file-unclear-comma = esta coma puede separar decimales o miles; escribe el número con punto o sin la coma
graph-file-repeated-node = { $name } aparece aquí por segunda vez; se esperaba cada nodo una sola vez
graph-file-unclear-space = este espacio puede formar parte de un nombre o terminarlo; pon entre comillas los nombres con espacios y usa un solo tipo de separador


graph-file-undirected-dot = este `graph` tiene aristas en ambos sentidos, así que --directed no se aplica; escribe `digraph` y `->` para un solo sentido
graph-file-repeated-role = un segundo nodo tiene `role={ $role }`; se esperaba solo uno
graph-file-bad-label = esta etiqueta es el peso de la arista; { $why }
graph-file-label-with-unit = esta etiqueta no es un simple número, así que su arista cuesta 1; dale un `weight` a la arista
graph-file-position = esta posición se ignora; se esperaba `pos="x,y"`


graph-file-unclear-weight-column = varias columnas pueden contener el peso; llama `weight` a una de ellas
graph-file-unclear-heading = esta línea puede ser un encabezado o una arista; escribe `from to` si es un encabezado, o añade el peso 1 si es una arista
graph-file-wrong-counts = estos recuentos no cuadran: debajo hay { $edges ->
    [one] { $edges } arista
   *[other] { $edges } aristas
}; corrígelos o quítalos, o añade un peso si esto es una arista
graph-file-unclear-counts = esta línea puede ser una arista, o recuentos y un inicio; quítala, o pon encima el encabezado `from to weight`
graph-file-unclear-dash = este guion puede formar parte de un nombre o unir dos; ponlo entre espacios, o pon el nombre entre comillas
graph-file-mixed-arrows = unas aristas van en un sentido y otras en ambos; se esperaba un solo tipo, con dos líneas para ambos sentidos
graph-file-matrix-market = esto es un archivo Matrix Market; quita su primera línea y su línea de tamaños para leerlo como aristas


graph-file-unclear-number = este número puede ser un peso o un nodo; escribe `B(3)` si es un peso, o ponlo entre comillas si es un nombre
graph-file-unclear-chain = una segunda flecha puede continuar una cadena o una lista; se esperaban los vecinos de un nodo, como `A -> B, C`
graph-file-node-link = aquí los nodos y las aristas van por separado; se esperaba cada nodo con sus vecinos, como { "{" }"A": ["B"]{ "}" }


graph-file-not-square = esta fila tiene { $found ->
    [one] { $found } peso
   *[other] { $found } pesos
}; debería tener { $rows }, ya que la matriz tiene { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
}
graph-file-wrong-heading = el encabezado tiene { $found ->
    [one] { $found } nombre
   *[other] { $found } nombres
}; debería tener { $rows }, uno por fila
graph-file-unknown-row = ninguna columna se llama { $name }; se esperaban los mismos nombres en filas y columnas
graph-file-unclear-corner = la primera fila y la primera columna pueden ser nombres o pesos; escribe `node` en la esquina si son nombres, o 0 si son pesos


graph-file-expected-mark = se esperaba `{ $mark }`
graph-file-expected-name = se esperaba el nombre de un nodo
graph-file-expected-weight = se esperaba un peso
graph-file-expected-weight-key = se esperaba un peso, como { "{" }'weight': 3{ "}" }
graph-file-expected-nothing = no se esperaba nada tras el cierre
graph-file-expected-comma = se esperaba `,` o el signo de cierre
graph-file-expected-item = se esperaba un nombre, un número, un corchete, una llave o un paréntesis
graph-file-expected-escape = se esperaba una secuencia de escape como \" o \u00f6
graph-file-expected-neighbours = se esperaban vecinos, como ["B", "C"] o { "{" }"B": 3{ "}" }
graph-file-expected-pair = se esperaban un nombre y un peso, como ("B", 3)
graph-file-expected-line = se esperaba un nodo con sus vecinos, como `A: B C`
graph-file-expected-dot-name = se esperaba el nombre de un nodo; una palabra clave o un nombre con signos necesita comillas
graph-file-expected-end-of-file = se esperaba el final del archivo, que contiene un solo grafo
graph-file-expected-graph = se esperaba `graph` o `digraph`
graph-file-expected-value = se esperaba un valor
graph-file-expected-arrow = se esperaba `->`, ya que esto es un `digraph`
graph-file-expected-dashes = se esperaba `--`, ya que esto es un `graph` y no un `digraph`
graph-file-expected-port = se esperaba un puerto
graph-file-expected-attribute = se esperaba un atributo como `weight=3`, o `]`
graph-file-expected-quoted = se esperaba un texto entre comillas
graph-file-expected-edge = se esperaban dos nombres y quizá un peso, como `A B 3`
graph-file-expected-end-of-edge = se esperaba el final de la arista; un nombre con espacio o coma necesita comillas
graph-file-expected-bare-edge = se esperaba una arista sin paréntesis ni corchetes, como `A B 3`
graph-file-expected-link = se esperaba `->` para un sentido, o `--` para ambos
